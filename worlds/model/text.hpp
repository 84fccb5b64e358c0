#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "runtime/base/fields.hpp"

namespace orrery {

namespace nbt {
class Compound;
}
struct TextDetails;

/// A chat component. Users' text only ever goes in as a literal. A style that is empty or absent is inherited.
struct Text {
  /// A command must turn a selector or a score into other text before a client can show it.
  enum class Kind : std::uint8_t { literal, translated, keybind, selector, score, object };

  /// The text itself, the translation key, the key's name, the selector or the score's holder.
  std::string content;
  Kind kind = Kind::literal;
  std::vector<Text> arguments;
  /// Shown after this one, inheriting its style.
  std::vector<Text> children;
  /// One of the game's colour names, or "#RRGGBB".
  std::string color;
  std::optional<bool> bold;
  std::optional<bool> italic;
  std::optional<bool> underlined;
  std::optional<bool> strikethrough;
  std::optional<bool> obfuscated;
  /// What a shift-click puts into the chat box.
  std::string insertion;
  /// Null, never blank, for none. Go through `details_of` and `with_details`.
  std::shared_ptr<const TextDetails> details;

  ORRERY_FIELDS(content, kind, arguments, children, color, bold, italic, underlined, strikethrough, obfuscated,
                insertion, details)
  bool operator==(const Text& other) const;
};

constexpr std::array<std::string_view, 6> names_of(Text::Kind /*any*/) {
  return {"literal", "translated", "keybind", "selector", "score", "object"};
}

/// What few texts have. The compounds are as the game saves them.
struct TextDetails {
  /// For a translation that the client lacks.
  std::optional<std::string> fallback;
  /// Of a score.
  std::string objective;
  /// Between the names that a selector finds.
  std::optional<Text> separator;
  /// Of an object: the fields that name its sprite or head.
  std::shared_ptr<const nbt::Compound> object;
  std::string font;
  std::optional<std::int32_t> shadow_color;
  std::shared_ptr<const nbt::Compound> click;
  /// What hovering shows: a text, or else an item or an entity.
  std::optional<Text> hover_text;
  std::shared_ptr<const nbt::Compound> hover_subject;

  ORRERY_FIELDS(fallback, objective, separator, object, font, shadow_color, click, hover_text, hover_subject)
  bool operator==(const TextDetails& other) const;
};

/// Blank ones if it has none.
const TextDetails& details_of(const Text& text);
Text with_details(Text text, TextDetails details);

Text with_hover(Text text, Text shown);
/// A click puts `line` into the chat box. It must be fit for chat: no control character and no section sign.
Text with_suggestion(Text text, std::string line);
/// A click copies `value` to the clipboard.
Text with_copy(Text text, std::string value);

inline Text literal(std::string text) {
  return {.content = std::move(text)};
}

inline Text translate(std::string key, std::vector<Text> arguments = {}) {
  return {.content = std::move(key), .kind = Text::Kind::translated, .arguments = std::move(arguments)};
}

inline Text player_name(const std::string& name) {
  return {.content = name, .insertion = name};
}

inline Text colored(Text text, std::string color) {
  text.color = std::move(color);
  return text;
}

}  // namespace orrery
