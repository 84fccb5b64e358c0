#include "worlds/format/text_codec.hpp"

#include <charconv>

#include <fmt/core.h>

#include "worlds/data/language.hpp"
#include "worlds/format/nbt_codec.hpp"
#include "worlds/format/utf8.hpp"

namespace orrery {
namespace {

/// Removes from `rest` as many whole characters as are sure to fit an NBT string, and gives them as valid UTF-8.
nbt::Tag take_string(std::string_view& rest) {
  constexpr std::size_t longest_character_bytes = 4;
  std::string piece;
  while (!rest.empty() && piece.size() + longest_character_bytes <= nbt::always_fitting_string_bytes) {
    append_code_point(piece, take_code_point(rest).value_or(replacement_character));
  }
  return {std::move(piece)};
}

nbt::Tag cut_to_fit(std::string_view text) {
  return take_string(text);
}

void append_all(nbt::List& list, const std::vector<Text>& texts) {
  for (const Text& text : texts) {
    list.push_back(to_nbt(text));
  }
}

void set_unless_empty(nbt::Compound& compound, std::string name, std::string_view value) {
  if (!value.empty()) {
    compound.set(std::move(name), cut_to_fit(value));
  }
}

void set_style(nbt::Compound& compound, const Text& text) {
  set_unless_empty(compound, "color", text.color);
  set_unless_empty(compound, "insertion", text.insertion);
  for (const auto& [name, member] : text_flags) {
    if (const std::optional<bool> on = text.*member) {
      compound.set(std::string(name), {static_cast<std::int8_t>(*on)});
    }
  }
  const TextDetails& details = details_of(text);
  set_unless_empty(compound, "font", details.font);
  if (details.shadow_color) {
    compound.set("shadow_color", {*details.shadow_color});
  }
  if (details.click) {
    compound.set("click_event", {*details.click});
  }
  if (details.hover_text) {
    compound.set("hover_event", {nbt::Compound({{"action", {"show_text"}}, {"value", to_nbt(*details.hover_text)}})});
  } else if (details.hover_subject) {
    compound.set("hover_event", {*details.hover_subject});
  }
}

/// What does not fit one string goes into `children`.
nbt::Compound content_of(const Text& text, nbt::List& children) {
  const TextDetails& details = details_of(text);
  nbt::Compound compound;
  std::string_view rest = text.content;
  switch (text.kind) {
    case Text::Kind::literal:
      compound.set("text", take_string(rest));
      while (!rest.empty()) {
        children.push_back(take_string(rest));
      }
      break;
    case Text::Kind::translated:
      compound.set("translate", take_string(rest));
      if (details.fallback) {
        compound.set("fallback", cut_to_fit(*details.fallback));
      }
      if (!text.arguments.empty()) {
        nbt::List arguments;
        append_all(arguments, text.arguments);
        compound.set("with", {std::move(arguments)});
      }
      break;
    case Text::Kind::keybind:
      compound.set("keybind", take_string(rest));
      break;
    case Text::Kind::selector:
      compound.set("selector", take_string(rest));
      if (details.separator) {
        compound.set("separator", to_nbt(*details.separator));
      }
      break;
    case Text::Kind::score:
      compound.set("score",
                   {nbt::Compound({{"name", take_string(rest)}, {"objective", cut_to_fit(details.objective)}})});
      break;
    case Text::Kind::object:
      return details.object ? *details.object : nbt::Compound({{"text", {std::string()}}});
  }
  return compound;
}

/// Fills in "%s", "%2$s" and "%%". None if the pattern has anything else, or names an argument that is missing.
std::optional<std::string> fill_in(std::string_view pattern, const std::vector<Text>& arguments) {
  std::string filled;
  std::size_t last_unnumbered = 0;
  for (auto mark = pattern.find('%'); mark != std::string_view::npos; mark = pattern.find('%')) {
    filled += pattern.substr(0, mark);
    pattern.remove_prefix(mark + 1);
    if (pattern.starts_with('%')) {
      filled += '%';
      pattern.remove_prefix(1);
      continue;
    }
    std::size_t number = 0;
    const auto digits = std::from_chars(pattern.data(), pattern.data() + pattern.size(), number).ptr - pattern.data();
    const std::string_view ending = digits > 0 ? "$s" : "s";
    number = digits > 0 ? number : ++last_unnumbered;
    if (!pattern.substr(digits).starts_with(ending) || number == 0 || number > arguments.size()) {
      return std::nullopt;
    }
    filled += plain_text(arguments[number - 1]);
    pattern.remove_prefix(digits + ending.size());
  }
  return filled.append(pattern);
}

/// Beyond ASCII: the C1 controls, the line and paragraph separators, and the marks that reorder a line.
bool disturbs_a_line(char32_t value) {
  return (value >= 0x80 && value <= 0x9f) || value == 0x61c || value == 0x200e || value == 0x200f ||
         (value >= 0x2028 && value <= 0x202e) || (value >= 0x2066 && value <= 0x2069);
}

}  // namespace

nbt::Tag to_nbt(const Text& text) {
  nbt::List children;
  nbt::Compound compound = content_of(text, children);
  append_all(children, text.children);
  if (!children.empty()) {
    compound.set("extra", {std::move(children)});
  }
  set_style(compound, text);
  const bool bare_literal = text.kind == Text::Kind::literal && compound.entries().size() == 1;
  return bare_literal ? compound.entries().front().tag : nbt::Tag{std::move(compound)};
}

std::string_view english_pattern(const Text& text) {
  const std::optional<std::string>& fallback = details_of(text).fallback;
  return data::english(text.content).value_or(fallback ? *fallback : text.content);
}

std::string plain_text(const Text& text) {
  std::string plain = text.content;
  if (text.kind == Text::Kind::translated) {
    const std::string_view pattern = english_pattern(text);
    plain = fill_in(pattern, text.arguments).value_or(std::string(pattern));
  }
  for (const Text& child : text.children) {
    plain += plain_text(child);
  }
  return plain;
}

std::string printable(std::string_view text) {
  std::string line;
  while (!text.empty()) {
    const auto byte = static_cast<unsigned char>(text.front());
    const auto value = take_code_point(text);
    if (byte == '\n') {
      line += "\\n";
    } else if (!value || byte < ' ' || byte == '\x7f') {
      line += fmt::format("\\x{:02x}", byte);
    } else if (disturbs_a_line(*value)) {
      line += fmt::format("\\u{:04x}", static_cast<unsigned>(*value));
    } else {
      append_code_point(line, *value);
    }
  }
  return line;
}

}  // namespace orrery
