#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "worlds/model/names.hpp"
#include "worlds/model/text.hpp"

namespace orrery::commands {

struct SyntaxError {
  Text message;
  /// In bytes from the start of the line.
  std::size_t position = 0;
  /// How far reading had come, which may be past the start of what is wrong.
  std::size_t reach = position;
};

/// A cursor over a command line. The first failure sticks: from then on the reader is at its end and what it returns
/// means nothing, so a parser need only check before it relies on a value.
class Reader {
 public:
  explicit Reader(std::string_view line, std::size_t position = 0) : line_(line), position_(position) {}

  std::size_t position() const { return position_; }
  bool at_end() const { return position_ >= line_.size(); }
  std::string_view rest() const { return line_.substr(position_); }
  /// Zero past the end.
  char peek(std::size_t ahead = 0) const { return position_ + ahead < line_.size() ? line_[position_ + ahead] : '\0'; }
  std::string_view take(std::size_t count);
  std::string_view take_while(bool (*belongs)(char));

  /// Passes over the character if it is next.
  bool skip(char expected);
  void skip_spaces();
  /// The same, and over the spaces around it.
  bool skip_padded(char expected);
  void expect(char expected);

  /// Up to the next space.
  std::string_view token();
  /// Letters, digits and `_-.+`; perhaps none.
  std::string_view word();
  /// A word, or text in quotes.
  std::string string();
  /// A resource id, without the game's own namespace.
  std::string_view id();
  std::int32_t integer();
  std::int64_t long_integer();
  /// Always finite. It ends before the `..` of a range.
  double number();

  /// Only game masters may use selectors, which can find out where others are.
  bool allows_selectors() const { return allows_selectors_; }
  void forbid_selectors() { allows_selectors_ = false; }

  void fail(Text message, std::size_t position);
  /// With one of the game's messages.
  void fail(std::string key, std::size_t position, const std::vector<std::string_view>& arguments = {});
  bool failed() const { return error_.has_value(); }
  const SyntaxError& error() const { return error_.value(); }

 private:
  template <class Number>
  Number numeral(const std::string& kind);

  std::string_view line_;
  std::size_t position_;
  std::optional<SyntaxError> error_;
  bool allows_selectors_ = true;
};

constexpr bool is_digit(char letter) {
  return letter >= '0' && letter <= '9';
}

/// True for each byte of UTF-8 but a character's first.
constexpr bool continues_character(char byte) {
  return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U;
}

}  // namespace orrery::commands
