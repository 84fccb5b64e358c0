#include "net/admin/api/saved_json.hpp"

#include <concepts>
#include <variant>

#include "runtime/base/overloaded.hpp"
#include "worlds/format/saved_form.hpp"

namespace orrery::net {
namespace {

json::value tag_json(const nbt::Tag& tag) {
  const auto element_json = Overloaded{[](const nbt::Tag& element) { return tag_json(element); },
                                       [](std::integral auto number) { return json::value(number); }};
  return std::visit(Overloaded{
                        [](const nbt::Compound& compound) -> json::value {
                          json::object object;
                          for (const nbt::Entry& entry : compound.entries()) {
                            object[entry.name] = tag_json(entry.tag);
                          }
                          return object;
                        },
                        [&]<class Element>(const std::vector<Element>& list) -> json::value {
                          return json_array(list, element_json);
                        },
                        [](const auto& plain) { return json::value(plain); },
                    },
                    tag.value);
}

template <class Saved>
json::value through_saved_form(const Saved& value) {
  const Bytes body = saved::to_body(value);
  ByteReader reader(body);
  const nbt::Type type = nbt::read_type(reader);
  return tag_json(nbt::read_payload(reader, type));
}

}  // namespace

json::value saved_json(const EntityData& entity) {
  json::value shown = through_saved_form(entity);
  // As two numbers, JavaScript would round it.
  shown.at("identity").at("uuid") = to_string(entity.identity->uuid);
  return shown;
}

json::value saved_json(const BlockEntity& block_entity) {
  return through_saved_form(block_entity);
}

}  // namespace orrery::net
