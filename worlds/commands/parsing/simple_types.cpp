#include "worlds/commands/parsing/simple_types.hpp"

#include <cmath>
#include <limits>

#include "worlds/data/registries.hpp"
#include "worlds/model/game_mode.hpp"

namespace orrery::commands {
namespace {

Suggester offering(std::vector<std::string> choices) {
  return [choices = std::move(choices)](const KnownNames& /*names*/) { return choices; };
}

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

ArgumentType integer_type(std::int32_t min) {
  return {{"brigadier:integer", properties::IntegerBounds{.min = min}}, [min](Reader& reader) {
            const std::size_t start = reader.position();
            const std::int32_t value = reader.integer();
            if (value < min) {
              reader.fail("argument.integer.low", start, {std::to_string(min), std::to_string(value)});
            }
            return value;
          }};
}

ArgumentType long_type() {
  return {{"brigadier:long", properties::LongBounds{}}, &Reader::long_integer};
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
