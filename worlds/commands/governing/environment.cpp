#include "worlds/commands/governing/decree.hpp"
#include "worlds/commands/parsing/coordinates.hpp"
#include "worlds/commands/parsing/simple_types.hpp"

namespace orrery::commands {
namespace {

Job<> set_difficulty(Context& context, const Arguments& arguments) {
  return decree(context, {governing::SetDifficulty{word_among<Difficulty>(arguments)}});
}

Job<> change_weather(Context& context, const Arguments& arguments) {
  return decree(context, {governing::SetWeather{word_among<Weather>(arguments).value(),
                                                arguments.optional<std::int32_t>("duration")}});
}

Job<> set_spawn(Context& context, const Arguments& arguments) {
  constexpr Coordinate here{.relative = true};
  const Viewpoint& base = context.source.placement;
  const BlockPos at =
      co_await arguments.optional<Coordinates>("pos").value_or(Coordinates{{here, here, here}}).block_from(base);
  const Rotation rotation = arguments.optional<Angles>("rotation").value_or(Angles{}).from(base.rotation);
  co_return co_await decree(context, {governing::SetSpawn{at, rotation}});
}

}  // namespace

Node difficulty_command() {
  static constexpr auto names = names_of(Difficulty{});
  return with_endings(word("difficulty").needs(levels::game_master).pipelined().runs(set_difficulty), names,
                      set_difficulty);
}

Node weather_command() {
  Node command = word("weather").needs(levels::game_master).pipelined();
  for (const std::string_view name : names_of(Weather{})) {
    command.children.push_back(
        word(name).runs(change_weather).then(argument("duration", time_type(1)).runs(change_weather)));
  }
  return command;
}

Node setworldspawn_command() {
  return word("setworldspawn")
      .needs(levels::game_master)
      .runs(set_spawn)
      .then(argument("pos", block_position_type())
                .runs(set_spawn)
                .then(argument("rotation", rotation_type()).runs(set_spawn)));
}

}  // namespace orrery::commands
