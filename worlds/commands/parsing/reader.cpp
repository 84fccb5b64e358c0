#include "worlds/commands/parsing/reader.hpp"

#include <algorithm>
#include <charconv>

namespace orrery::commands {
namespace {

bool in_any_name(char letter) {
  return is_digit(letter) || (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || letter == '_' ||
         letter == '-' || letter == '.';
}

}  // namespace

std::string_view Reader::take(std::size_t count) {
  const std::string_view taken = line_.substr(position_, count);
  position_ += taken.size();
  return taken;
}

std::string_view Reader::take_while(bool (*belongs)(char)) {
  const std::string_view text = rest();
  return take(std::find_if_not(text.begin(), text.end(), belongs) - text.begin());
}

bool Reader::skip(char expected) {
  const bool found = !at_end() && peek() == expected;
  position_ += found ? 1 : 0;
  return found;
}

void Reader::skip_spaces() {
  take_while([](char letter) { return letter == ' '; });
}

bool Reader::skip_padded(char expected) {
  skip_spaces();
  const bool found = skip(expected);
  skip_spaces();
  return found;
}

void Reader::expect(char expected) {
  if (!skip(expected)) {
    fail("parsing.expected", position_, {{&expected, 1}});
  }
}

std::string_view Reader::token() {
  return take(rest().find(' '));
}

std::string_view Reader::word() {
  return take_while([](char letter) { return in_any_name(letter) || letter == '+'; });
}

std::string Reader::string() {
  const char quote = peek();
  if (!skip('"') && !skip('\'')) {
    return std::string(word());
  }
  std::string text;
  while (!at_end()) {
    if (skip(quote)) {
      return text;
    }
    if (skip('\\') && !at_end() && peek() != quote && peek() != '\\') {
      fail("parsing.quote.escape", position_, {rest().substr(0, 1)});
    }
    text += take(1);
  }
  fail("parsing.quote.expected.end", position_);
  return {};
}

std::string_view Reader::id() {
  const std::size_t start = position_;
  const auto text = take_while([](char letter) { return in_any_name(letter) || letter == ':' || letter == '/'; });
  if (text.empty()) {
    fail("argument.id.invalid", start);
  }
  return without_namespace(text);
}

template <class Number>
Number Reader::numeral(const std::string& kind) {
  const std::size_t start = position_;
  while (is_digit(peek()) || peek() == '-' || (peek() == '.' && peek(1) != '.')) {
    ++position_;
  }
  const std::string_view text = line_.substr(start, position_ - start);
  Number value{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (text.empty()) {
    fail("parsing." + kind + ".expected", start);
  } else if (error != std::errc{} || end != text.data() + text.size()) {
    fail("parsing." + kind + ".invalid", start, {text});
  }
  return value;
}

std::int32_t Reader::integer() {
  return numeral<std::int32_t>("int");
}

std::int64_t Reader::long_integer() {
  return numeral<std::int64_t>("long");
}

double Reader::number() {
  return numeral<double>("double");
}

void Reader::fail(Text message, std::size_t position) {
  if (!error_) {
    error_ = {std::move(message), position, position_};
    position_ = line_.size();
  }
}

void Reader::fail(std::string key, std::size_t position, const std::vector<std::string_view>& arguments) {
  Text message = translate(std::move(key));
  for (const std::string_view argument : arguments) {
    message.arguments.push_back(literal(std::string(argument)));
  }
  fail(std::move(message), position);
}

}  // namespace orrery::commands
