#include "worlds/model/schema/builders.hpp"

#include <algorithm>
#include <charconv>

#include "runtime/base/uuid.hpp"
#include "runtime/base/words.hpp"

namespace orrery::schema {
namespace {

nbt::Tag pack_channels(const nbt::Tag& value) {
  const auto* channels = value.as<nbt::List>();
  if (channels == nullptr || (channels->size() != 3 && channels->size() != 4)) {
    return value;
  }
  const auto level = [&](std::size_t index) {
    const double share = index < channels->size() ? nbt::number((*channels)[index]).value_or(0) : 1;
    return static_cast<std::uint32_t>(share > 0 ? std::min(share, 1.0) * 255 : 0);
  };
  return {static_cast<std::int32_t>(level(3) << 24U | level(0) << 16U | level(1) << 8U | level(2))};
}

nbt::Tag uuid_from_string(const nbt::Tag& value) {
  const auto* text = value.as<std::string>();
  const auto parsed = text != nullptr ? parse_uuid(*text) : std::nullopt;
  if (!parsed) {
    return value;
  }
  const auto word = [](std::uint64_t bits) { return static_cast<std::int32_t>(bits); };
  return {nbt::IntArray{word(parsed->high >> 32U), word(parsed->high), word(parsed->low >> 32U), word(parsed->low)}};
}

nbt::Tag profile_from_name(const nbt::Tag& value) {
  return value.as<std::string>() != nullptr ? nbt::Tag{nbt::Compound({{"name", value}})} : value;
}

bool is_player_name(const nbt::Tag& name) {
  return std::ranges::all_of(*name.as<std::string>(), [](char letter) { return letter > ' ' && letter <= '~'; });
}

}  // namespace

Shape choice(std::string_view names) {
  Shape shape{Kind::choice};
  while (!names.empty()) {
    const std::string_view word = take_word(names);
    Field& field = shape.fields.emplace_back(Field{word.substr(0, word.find('='))});
    if (field.name.size() < word.size()) {
      std::from_chars(word.data() + field.name.size() + 1, word.data() + word.size(), field.number.emplace());
    }
  }
  return shape;
}

Shape sound() {
  return holder("sound_event", record({required("sound_id", plain(Kind::identifier)), maybe("range", real())}));
}

Shape dye() {
  return choice(
      "white orange magenta light_blue yellow lime pink gray light_gray cyan purple blue brown green red black");
}

Shape packed_color() {
  return respelt(plain(Kind::color), pack_channels);
}

Shape uuid() {
  return respelt({Kind::integers, 4, 4}, uuid_from_string);
}

Shape profile() {
  const Shape property =
      record({required("name", string(64)), required("value", string()), maybe("signature", string(1024))});
  Shape shape = record({
      maybe("name", tested(string(16), is_player_name, "a player's name")),
      maybe("id", uuid()),
      list_field("properties", property, 16),
      maybe("texture", plain(Kind::identifier)),
      maybe("cape", plain(Kind::identifier)),
      maybe("elytra", plain(Kind::identifier)),
      maybe("model", choice("wide slim")),
  });
  shape.kind = Kind::profile;
  return respelt(std::move(shape), profile_from_name);
}

}  // namespace orrery::schema
