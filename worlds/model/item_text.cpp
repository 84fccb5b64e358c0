#include "worlds/model/item_text.hpp"

#include <algorithm>
#include <array>

namespace orrery {
namespace {

using namespace std::string_view_literals;

constexpr std::array color_names{
    "black"sv,     "dark_blue"sv, "dark_green"sv, "dark_aqua"sv, "dark_red"sv, "dark_purple"sv,  "gold"sv,   "gray"sv,
    "dark_gray"sv, "blue"sv,      "green"sv,      "aqua"sv,      "red"sv,      "light_purple"sv, "yellow"sv, "white"sv};
constexpr std::array string_fields{"text"sv, "translate"sv, "fallback"sv, "insertion"sv};
constexpr std::array style_fields{"bold"sv, "italic"sv, "underlined"sv, "strikethrough"sv, "obfuscated"sv};

bool is_among(const auto& names, std::string_view name) {
  return std::ranges::find(names, name) != names.end();
}

bool is_color(std::string_view color) {
  const bool is_hex = color.size() == "#rrggbb"sv.size() && color.starts_with('#') &&
                      color.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string_view::npos;
  return is_hex || is_among(color_names, color);
}

bool is_text_field(const nbt::Entry& field) {
  const auto* string = field.tag.as<std::string>();
  if (field.name == "color") {
    return string != nullptr && is_color(*string);
  }
  if (field.name == "extra") {
    return field.tag.as<nbt::List>() != nullptr && is_item_text(field.tag);
  }
  if (is_among(style_fields, field.name)) {
    return field.tag.as<std::int8_t>() != nullptr;
  }
  return string != nullptr && is_among(string_fields, field.name);
}

}  // namespace

bool is_item_text(const nbt::Tag& tag) {
  if (const auto* parts = tag.as<nbt::List>()) {
    return !parts->empty() && std::ranges::all_of(*parts, is_item_text);
  }
  if (const auto* fields = tag.as<nbt::Compound>()) {
    const bool has_content = fields->find("text") != nullptr || fields->find("translate") != nullptr;
    return has_content && std::ranges::all_of(fields->entries(), is_text_field);
  }
  return tag.as<std::string>() != nullptr;
}

Result<nbt::Tag> canonical_text_part(TextPart part, const nbt::Tag& tag) {
  const auto* name = tag.as<std::string>();
  const bool fits = part == TextPart::color    ? name != nullptr && is_color(*name)
                    : part == TextPart::font   ? name != nullptr
                    : part == TextPart::shadow ? tag.as<std::int32_t>() != nullptr
                                               : tag.as<nbt::Compound>() != nullptr;
  return fits ? Result<nbt::Tag>(tag) : Error{"a style is of the wrong form"};
}

}  // namespace orrery
