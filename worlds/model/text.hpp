#pragma once

#include <string>
#include <utility>
#include <vector>

#include "runtime/base/fields.hpp"

namespace orrery {

/// A chat component: literal text, or a translation key with arguments. Users' text only ever goes in as a literal.
struct Text {
  /// The text itself, or the translation key.
  std::string content;
  bool translated = false;
  std::vector<Text> arguments;
  /// Shown after this one, inheriting its style.
  std::vector<Text> children;
  /// One of the game's colour names; empty inherits.
  std::string color;
  bool italic = false;
  bool underlined = false;
  /// What a shift-click puts into the chat box.
  std::string insertion;

  ORRERY_FIELDS(content, translated, arguments, children, color, italic, underlined, insertion)
  bool operator==(const Text&) const = default;
};

inline Text literal(std::string text) {
  return {.content = std::move(text)};
}

inline Text translate(std::string key, std::vector<Text> arguments = {}) {
  return {.content = std::move(key), .translated = true, .arguments = std::move(arguments)};
}

inline Text player_name(const std::string& name) {
  return {.content = name, .insertion = name};
}

inline Text colored(Text text, std::string color) {
  text.color = std::move(color);
  return text;
}

}  // namespace orrery
