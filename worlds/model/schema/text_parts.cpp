#include "worlds/model/schema/text_parts.hpp"

#include <algorithm>
#include <array>

#include "worlds/model/schema/builders.hpp"

namespace orrery::schema {
namespace {

constexpr std::string_view hex_digits = "0123456789ABCDEFabcdef";

bool is_hex(std::string_view digits, std::size_t count) {
  return digits.size() == count && digits.find_first_not_of(hex_digits) == std::string_view::npos;
}

nbt::Tag hex_in_upper_case(const nbt::Tag& value) {
  const auto* given = value.as<std::string>();
  if (given == nullptr || !given->starts_with('#')) {
    return value;
  }
  std::string color = *given;
  for (char& digit : color) {
    digit = digit >= 'a' && digit <= 'f' ? static_cast<char>(digit - 'a' + 'A') : digit;
  }
  return {std::move(color)};
}

bool is_text_color(const nbt::Tag& value) {
  static const Shape names = choice(
      "black dark_blue dark_green dark_aqua dark_red dark_purple gold gray dark_gray blue green aqua red light_purple "
      "yellow white");
  const std::string_view color = *value.as<std::string>();
  return color.starts_with('#') ? is_hex(color.substr(1), 6)
                                : std::ranges::count(names.fields, color, &Field::name) > 0;
}

/// A little stricter than the client, which leaves the server over an address that it cannot parse.
bool is_web_address(const nbt::Tag& value) {
  constexpr std::string_view marks = "-._~:/?#@!$&'()*+,;=";
  const std::string_view url = *value.as<std::string>();
  for (std::size_t index = 0; index < url.size(); ++index) {
    const char letter = url[index];
    const bool plain_letter =
        (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9');
    if (letter == '%' ? !is_hex(url.substr(index + 1, 2), 2)
                      : !plain_letter && marks.find(letter) == std::string_view::npos) {
      return false;
    }
  }
  return (url.starts_with("http://") || url.starts_with("https://")) && url.size() > url.find("//") + 2 &&
         std::ranges::count(url, '#') <= 1;
}

bool is_fit_for_chat(const nbt::Tag& value) {
  const std::string_view line = *value.as<std::string>();
  return line.find("§") == std::string_view::npos &&
         std::ranges::none_of(line, [](unsigned char byte) { return byte < ' ' || byte == '\x7f'; });
}

Shape click_event() {
  const Shape command =
      record({required("command", tested(string(), is_fit_for_chat, "free of control characters and section signs"))});
  return variant(
      "action",
      {required("open_url", record({required("url", tested(string(), is_web_address, "an http or https address"))})),
       required("run_command", command), required("suggest_command", command),
       required("change_page", record({required("page", whole(1))})),
       required("copy_to_clipboard", record({required("value", string())})),
       required("show_dialog", record({required("dialog", entry("dialog"))})),
       required("custom", record({required("id", plain(Kind::identifier)),
                                  maybe("payload", pair_of(Kind::either, string(), plain(Kind::data)))}))});
}

Shape hover_event() {
  return variant("action",
                 {required("show_item", plain(Kind::stack)),
                  required("show_entity", record({required("id", entry("entity_type")), required("uuid", uuid()),
                                                  maybe("name", plain(Kind::text))}))});
}

/// In the order of TextPart.
const auto& text_parts() {
  static const std::array parts{
      required("color", tested(respelt(string(), hex_in_upper_case), is_text_color, "a colour's name or #RRGGBB")),
      required("font", plain(Kind::identifier)),
      required("shadow_color", packed_color()),
      required("click_event", click_event()),
      required("hover_event", hover_event()),
      required("object", record({defaulted("atlas", plain(Kind::identifier), {"blocks"}),
                                 required("sprite", plain(Kind::identifier))})),
      required("object", record({required("player", profile()), flag_field("hat", true)})),
  };
  return parts;
}

}  // namespace
}  // namespace orrery::schema

namespace orrery {

Result<nbt::Tag> canonical_text_part(TextPart part, const nbt::Tag& tag) {
  const schema::Field& field = schema::text_parts()[static_cast<std::size_t>(part)];
  try {
    return schema::canonical(field.shape, tag);
  } catch (const schema::Misfit& misfit) {
    return Error{std::string(field.name) + misfit.what()};
  }
}

}  // namespace orrery
