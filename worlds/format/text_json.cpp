#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>

#include "worlds/format/text_codec.hpp"

namespace orrery {
namespace {

/// Takes the tags that `to_nbt` makes, in which a byte is a flag.
boost::json::value json_of(const nbt::Tag& tag) {
  if (const auto* text = tag.as<std::string>()) {
    return boost::json::string(*text);
  }
  if (const auto* list = tag.as<nbt::List>()) {
    boost::json::array array;
    for (const nbt::Tag& element : *list) {
      array.push_back(json_of(element));
    }
    return array;
  }
  if (const auto* compound = tag.as<nbt::Compound>()) {
    boost::json::object object;
    for (const auto& [name, member] : compound->entries()) {
      object[name] = json_of(member);
    }
    return object;
  }
  if (const auto* flag = tag.as<std::int8_t>()) {
    return *flag != 0;
  }
  if (const auto* numbers = tag.as<nbt::IntArray>()) {
    return boost::json::array(numbers->begin(), numbers->end());
  }
  return nbt::number(tag).value_or(0);
}

}  // namespace

std::string to_json(const Text& text) {
  boost::json::value json = json_of(to_nbt(text));
  // The game takes a bare string too, but many server-list tools expect an object.
  if (json.is_string()) {
    json = boost::json::object{{"text", json}};
  }
  return boost::json::serialize(json);
}

}  // namespace orrery
