#include "worlds/scripts/engine/plain_data.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/core.h>

#include "runtime/base/words.hpp"
#include "worlds/format/utf8.hpp"

namespace orrery::scripts::plain {
namespace {

template <class Number>
std::optional<Number> parse_marked(std::string_view data, char mark) {
  if (!data.starts_with(mark) || !data.ends_with(';')) {
    return std::nullopt;
  }
  Number value{};
  const auto [end, error] = std::from_chars(&data[1], &data.back(), value);
  return error == std::errc{} && end == &data.back() ? std::optional(value) : std::nullopt;
}

}  // namespace

PlainData boolean(bool value) {
  return value ? "t" : "n";
}

PlainData integer(std::int64_t value) {
  return "i" + std::to_string(value) + ";";
}

PlainData number(double value) {
  return fmt::format("f{};", value);
}

PlainData text(std::string_view value) {
  std::string sound;
  while (!value.empty()) {
    append_code_point(sound, take_code_point(value).value_or(replacement_character));
  }
  return "s" + std::to_string(sound.size()) + ":" + sound;
}

PlainData entity(Uuid uuid, bool is_player) {
  return (is_player ? "p" : "e") + to_string(uuid) + ";";
}

std::optional<std::int64_t> as_integer(std::string_view data) {
  return parse_marked<std::int64_t>(data, 'i');
}

std::optional<double> as_number(std::string_view data) {
  const auto whole = as_integer(data);
  return whole ? static_cast<double>(*whole) : parse_marked<double>(data, 'f');
}

std::optional<std::string_view> as_text(std::string_view data) {
  return data.starts_with('s') ? std::optional(data.substr(data.find(':') + 1)) : std::nullopt;
}

void rename_entities(PlainData& data, const std::function<Uuid(Uuid)>& rename) {
  PlainData renamed = data;
  for (std::string_view rest = data; !rest.empty();) {
    const char mark = rest.front();
    rest.remove_prefix(1);
    const std::size_t start = data.size() - rest.size();
    if (mark == 's') {
      const std::string_view digits = take_word(rest, ':');
      std::size_t size = 0;
      std::from_chars(digits.begin(), digits.end(), size);
      rest.remove_prefix(std::min(size, rest.size()));
    } else if (std::string_view("ifpe").find(mark) != std::string_view::npos) {
      const std::string_view body = take_word(rest, ';');
      if (const auto uuid = mark == 'e' ? parse_uuid(body) : std::nullopt) {
        to_string(rename(*uuid)).copy(&renamed[start], body.size());
      }
    }
  }
  data = std::move(renamed);
}

}  // namespace orrery::scripts::plain
