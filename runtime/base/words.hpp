#pragma once

#include <algorithm>
#include <string_view>

namespace orrery {

/// Takes what stands before the first separator off the front of `text`, and the separator too.
constexpr std::string_view take_word(std::string_view& text, char separator = ' ') {
  const std::string_view word = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(word.size() + 1, text.size()));
  return word;
}

}  // namespace orrery
