#include "worlds/commands/parsing/simple_types.hpp"

#include <cmath>
#include <limits>

#include <fmt/core.h>

#include "worlds/data/registries.hpp"
#include "worlds/model/game_mode.hpp"

namespace orrery::commands {
namespace {

std::int32_t read_ticks(Reader& reader, std::int32_t min_ticks) {
  constexpr std::array<std::string_view, 4> units{"", "t", "s", "d"};
  constexpr std::array ticks_per_unit{1, 1, 20, 24'000};
  const std::size_t start = reader.position();
  const double amount = reader.number();
  const double ticks =
      std::floor(amount * ticks_per_unit.at(read_choice(reader, units, "argument.time.invalid_unit")) + 0.5);
  using Limits = std::numeric_limits<std::int32_t>;
  const auto whole = static_cast<std::int32_t>(std::clamp<double>(ticks, Limits::min(), Limits::max()));
  if (whole < min_ticks) {
    reader.fail("argument.time.tick_count_too_low", start, {std::to_string(min_ticks), std::to_string(whole)});
  }
  return whole;
}

}  // namespace

ArgumentType integer_type(std::int32_t min, std::optional<std::int32_t> max) {
  return {{"brigadier:integer", properties::IntegerBounds{.min = min, .max = max}}, [min, max](Reader& reader) {
            const std::size_t start = reader.position();
            const std::int32_t value = reader.integer();
            if (value < min) {
              reader.fail("argument.integer.low", start, {std::to_string(min), std::to_string(value)});
            }
            if (value > max.value_or(value)) {
              reader.fail("argument.integer.big", start, {std::to_string(*max), std::to_string(value)});
            }
            return value;
          }};
}

ArgumentType any_integer_type() {
  return {{"brigadier:integer", properties::IntegerBounds{}}, &Reader::integer};
}

ArgumentType float_type(float min, std::optional<float> max) {
  return {{"brigadier:float", properties::FloatBounds{min, max}}, [min, max](Reader& reader) {
            const std::size_t start = reader.position();
            const double value = reader.number();
            const float most = max.value_or(std::numeric_limits<float>::max());
            if (value < min || value > most) {
              reader.fail(value < min ? "argument.float.low" : "argument.float.big", start,
                          {fmt::format("{:.1f}", value < min ? min : most), fmt::format("{}", value)});
              return min;
            }
            return static_cast<float>(value);
          }};
}

ArgumentType double_type() {
  return {{"brigadier:double", properties::NoBounds{}}, &Reader::number};
}

ArgumentType boolean_type() {
  static constexpr std::array<std::string_view, 2> names{"false", "true"};
  return {{"brigadier:bool"},
          [](Reader& reader) { return read_choice(reader, names, "parsing.bool.invalid") == 1; },
          offering({names.begin(), names.end()})};
}

ArgumentType word_type() {
  return {{"brigadier:string", properties::StringKind::word}, read_word};
}

std::string read_word(Reader& reader) {
  const std::string_view word = reader.word();
  if (word.empty()) {
    reader.fail("command.unknown.argument", reader.position());
  }
  return std::string(word);
}

std::string read_valid_id(Reader& reader) {
  const std::size_t start = reader.position();
  std::string id = with_namespace(reader.id());
  const std::size_t colon = id.find(':');
  const bool has_capital =
      std::any_of(id.begin(), id.end(), [](char letter) { return letter >= 'A' && letter <= 'Z'; });
  if (has_capital || colon == 0 || id.rfind(':') != colon || id.find('/') < colon) {
    reader.fail("argument.id.invalid", start);
  }
  return id;
}

ArgumentType long_type() {
  return {{"brigadier:long", properties::NoBounds{}}, &Reader::long_integer};
}

ArgumentType time_type(std::int32_t min_ticks) {
  return {{"minecraft:time", properties::MinimumTicks{min_ticks}},
          [min_ticks](Reader& reader) { return read_ticks(reader, min_ticks); }};
}

ArgumentType game_mode_type() {
  static constexpr auto names = names_of(GameMode{});
  return {{"minecraft:gamemode"},
          [](Reader& reader) { return static_cast<GameMode>(read_choice(reader, names, "argument.gamemode.invalid")); },
          offering({names.begin(), names.end()})};
}

ArgumentType rest_of_line_type() {
  return {{"brigadier:string", properties::StringKind::greedy},
          [](Reader& reader) { return std::string(reader.take(std::string_view::npos)); }};
}

ArgumentType anchor_type() {
  static constexpr std::array<std::string_view, 2> names{"eyes", "feet"};
  return {{"minecraft:entity_anchor"},
          [](Reader& reader) { return std::string(names.at(read_choice(reader, names, "argument.anchor.invalid"))); },
          offering({names.begin(), names.end()})};
}

ArgumentType id_type(std::vector<std::string> suggestions) {
  return {{"minecraft:resource_location"},
          [](Reader& reader) { return std::string(reader.id()); },
          offering(std::move(suggestions)),
          true};
}

ArgumentType world_type() {
  return {{"minecraft:dimension"},
          [](Reader& reader) { return std::string(without_namespace(reader.token())); },
          [](const KnownNames& names) { return std::vector(names.worlds.begin(), names.worlds.end()); },
          true};
}

Interval read_interval(Reader& reader) {
  const std::size_t start = reader.position();
  const auto bound = [&]() -> std::optional<double> {
    const bool present =
        is_digit(reader.peek()) || reader.peek() == '-' || (reader.peek() == '.' && reader.peek(1) != '.');
    return present ? std::optional{reader.number()} : std::nullopt;
  };
  Interval interval{.min = bound()};
  interval.max = interval.min;
  if (reader.rest().starts_with("..")) {
    reader.take(2);
    interval.max = bound();
  }
  if (!interval.min && !interval.max) {
    reader.fail("argument.range.empty", start);
  }
  return interval;
}

Interval read_whole_interval(Reader& reader) {
  const std::size_t start = reader.position();
  const Interval interval = read_interval(reader);
  const auto is_whole = [](std::optional<double> bound) { return !bound || *bound == std::floor(*bound); };
  if (!is_whole(interval.min) || !is_whole(interval.max)) {
    reader.fail("argument.range.ints", start);
  } else if (interval.min && interval.max && *interval.min > *interval.max) {
    reader.fail("argument.range.swapped", start);
  }
  return interval;
}

Suggester offering(std::vector<std::string> choices) {
  return [choices = std::move(choices)](const KnownNames& /*names*/) { return choices; };
}

std::size_t read_choice(Reader& reader, std::span<const std::string_view> choices, std::string error_key) {
  const std::size_t start = reader.position();
  const std::string_view written = reader.word();
  const auto found = std::find(choices.begin(), choices.end(), written);
  if (found == choices.end()) {
    reader.fail(std::move(error_key), start, {written});
    return 0;
  }
  return found - choices.begin();
}

Node with_endings(Node node, std::span<const std::string_view> words, Handler handler) {
  for (const std::string_view name : words) {
    node.children.push_back(word(name).runs(handler));
  }
  return node;
}

std::optional<std::size_t> place_of_word(const Arguments& arguments, std::span<const std::string_view> words) {
  const auto found = std::find_if(words.begin(), words.end(), [&](auto name) { return arguments.has_word(name); });
  return found != words.end() ? std::optional<std::size_t>{found - words.begin()} : std::nullopt;
}

Suggester entries_of(std::string_view registry) {
  return [entries = data::find_registry(registry)](const KnownNames& /*names*/) {
    std::vector<std::string> ids;
    ids.reserve(entries->size());
    for (std::size_t id = 0; id < entries->size(); ++id) {
      ids.emplace_back(entries->name_of(id));
    }
    return ids;
  };
}

}  // namespace orrery::commands
