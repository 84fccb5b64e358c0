#include "worlds/commands/parsing/snbt.hpp"

#include <charconv>
#include <cmath>
#include <utility>

#include "worlds/commands/limits.hpp"
#include "worlds/format/utf8.hpp"

namespace orrery::commands {
namespace {

template <class Number, class... Base>
std::optional<nbt::Tag> parse_as(const std::string& text, Base... base) {
  Number value{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base...);
  if (error != std::errc{} || end != text.data() + text.size() || !std::isfinite(value)) {
    return std::nullopt;
  }
  return nbt::Tag{value};
}

std::optional<nbt::Tag> parse_number(std::string_view word) {
  std::string text;
  for (const char letter : word.substr(word.starts_with('+') ? 1 : 0)) {
    if (letter != '_') {
      text += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
  }
  int base = 10;
  if (text.size() > 2 && (text.starts_with("0x") || text.starts_with("0b"))) {
    base = text[1] == 'x' ? 16 : 2;
    text.erase(0, 2);
  }
  const std::string_view suffixes = base == 16 ? "sil" : base == 2 ? "bsil" : "bsilfd";
  char type = base == 10 && text.find_first_of(".e") != std::string::npos ? 'd' : 'i';
  if (!text.empty() && suffixes.find(text.back()) != std::string_view::npos) {
    type = text.back();
    text.pop_back();
  }
  switch (type) {
    case 'b':
      return parse_as<std::int8_t>(text, base);
    case 's':
      return parse_as<std::int16_t>(text, base);
    case 'l':
      return parse_as<std::int64_t>(text, base);
    case 'f':
      return parse_as<float>(text);
    case 'd':
      return parse_as<double>(text);
    default:
      return parse_as<std::int32_t>(text, base);
  }
}

void read_escape(Reader& reader, std::string& text) {
  constexpr std::string_view names = "bstnfr\\'\"";
  constexpr std::string_view meanings = "\b \t\n\f\r\\'\"";
  const std::size_t start = reader.position();
  const char name = reader.peek();
  const std::string_view written = reader.take(1);
  if (const auto index = names.find(name); index != std::string_view::npos) {
    text += meanings[index];
    return;
  }
  const std::size_t length = name == 'x' ? 2 : name == 'u' ? 4 : name == 'U' ? 8 : 0;
  const std::string_view digits = reader.take(length);
  std::uint32_t code = 0;
  if (length == 0) {
    reader.fail("parsing.quote.escape", start, {written});
  } else if (std::from_chars(digits.data(), digits.data() + digits.size(), code, 16).ptr - digits.data() !=
             static_cast<std::ptrdiff_t>(length)) {
    reader.fail("snbt.parser.expected_hex_escape", start, {std::to_string(length)});
  } else if (code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff)) {
    reader.fail("snbt.parser.invalid_codepoint", start, {digits});
  } else {
    append_code_point(text, code);
  }
}

bool at_quote(const Reader& reader) {
  return reader.peek() == '"' || reader.peek() == '\'';
}

std::string read_quoted(Reader& reader) {
  const char quote = reader.take(1).front();
  std::string text;
  while (!reader.at_end()) {
    if (reader.skip(quote)) {
      return text;
    }
    if (reader.skip('\\')) {
      read_escape(reader, text);
    } else {
      text += reader.take(1);
    }
  }
  reader.fail("parsing.quote.expected.end", reader.position());
  return {};
}

nbt::Tag read_unquoted(Reader& reader) {
  const std::size_t start = reader.position();
  const std::string_view word = reader.word();
  if (word.empty()) {
    reader.fail("argument.nbt.expected.value", start);
    return {};
  }
  if (word == "true" || word == "false") {
    return {static_cast<std::int8_t>(word == "true")};
  }
  if (!is_digit(word[0]) && word[0] != '-' && word[0] != '+' && word[0] != '.') {
    return {std::string(word)};
  }
  auto number = parse_number(word);
  if (!number) {
    reader.fail("snbt.parser.number_parse_failure", start, {word});
  }
  return std::move(number).value_or(nbt::Tag{});
}

/// Reads elements up to the closing bracket. A comma may follow the last.
void read_elements(Reader& reader, char closing, auto&& read_element) {
  reader.skip_spaces();
  while (!reader.at_end() && reader.peek() != closing) {
    read_element();
    if (!reader.skip_padded(',')) {
      break;
    }
  }
  reader.expect(closing);
}

template <class Array>
nbt::Tag read_array(Reader& reader) {
  using Element = typename Array::value_type;
  Array array;
  read_elements(reader, ']', [&] {
    const std::size_t start = reader.position();
    std::visit(
        [&]<class Value>(const Value& value) {
          if constexpr (std::is_integral_v<Value>) {
            if (std::in_range<Element>(value)) {
              array.push_back(static_cast<Element>(value));
              return;
            }
          }
          reader.fail("snbt.parser.invalid_array_element_type", start);
        },
        read_unquoted(reader).value);
  });
  return {std::move(array)};
}

nbt::Tag read_tag(Reader& reader, int depth);

nbt::Tag read_list(Reader& reader, int depth) {
  reader.skip_spaces();
  if (reader.peek(1) == ';') {
    const std::size_t start = reader.position();
    const std::string_view type = reader.take(2).substr(0, 1);
    if (type != "B" && type != "I" && type != "L") {
      reader.fail("argument.nbt.array.invalid", start, {type});
    }
    return type == "B"   ? read_array<nbt::ByteArray>(reader)
           : type == "I" ? read_array<nbt::IntArray>(reader)
                         : read_array<nbt::LongArray>(reader);
  }
  nbt::List list;
  read_elements(reader, ']', [&] { list.push_back(read_tag(reader, depth)); });
  return {std::move(list)};
}

nbt::Tag read_compound(Reader& reader, int depth) {
  std::vector<nbt::Entry> entries;
  read_elements(reader, '}', [&] {
    const std::size_t start = reader.position();
    std::string name = at_quote(reader) ? read_quoted(reader) : std::string(reader.word());
    if (name.empty()) {
      reader.fail("argument.nbt.expected.key", start);
    }
    if (!reader.skip_padded(':')) {
      reader.expect(':');
    }
    entries.push_back({std::move(name), read_tag(reader, depth)});
  });
  return {nbt::Compound(std::move(entries))};
}

nbt::Tag read_tag(Reader& reader, int depth) {
  if (depth > limits::nbt_depth) {
    reader.fail(literal("NBT may be nested at most " + std::to_string(limits::nbt_depth) + " deep"), reader.position());
  }
  if (reader.skip('{')) {
    return read_compound(reader, depth + 1);
  }
  if (reader.skip('[')) {
    return read_list(reader, depth + 1);
  }
  return at_quote(reader) ? nbt::Tag{read_quoted(reader)} : read_unquoted(reader);
}

}  // namespace

nbt::Tag read_snbt(Reader& reader) {
  return read_tag(reader, 0);
}

}  // namespace orrery::commands
