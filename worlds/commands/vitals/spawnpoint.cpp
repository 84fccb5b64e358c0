#include "worlds/commands/parsing/coordinates.hpp"
#include "worlds/commands/select.hpp"
#include "worlds/model/names.hpp"

namespace orrery::commands {
namespace {

Job<> set_spawn_point(Context& context, const Arguments& arguments) {
  const auto targets = co_await require_players(context, arguments.find<Selector>("targets"));
  const WorldInfo world = co_await context.world_with(context.source.world);
  const Coordinates here{{{{0, true}, {0, true}, {0, true}}}};
  RespawnPoint point{.world = world.id, .forced = true};
  point.at = co_await arguments.optional<Coordinates>("pos").value_or(here).block_from(context.source.placement);
  if (const auto* angles = arguments.find<Angles>("rotation")) {
    point.rotation = angles->from(context.source.placement.rotation);
  }
  const Text success =
      about("commands.spawnpoint.success", targets,
            {number(point.at.x), number(point.at.y), number(point.at.z), float_text(point.rotation.yaw),
             float_text(point.rotation.pitch), literal(with_namespace(world.name))});
  co_return co_await context.submit(aimed_at_each(targets, {tasks::SetRespawnPoint{point}}),
                                    announce_if_any_found(success));
}

}  // namespace

Node spawnpoint_command() {
  Node place = argument("pos", block_position_type())
                   .runs(set_spawn_point)
                   .then(argument("rotation", rotation_type()).runs(set_spawn_point));
  return word("spawnpoint")
      .needs(levels::game_master)
      .pipelined()
      .runs(set_spawn_point)
      .then(argument("targets", players_type()).runs(set_spawn_point).then(std::move(place)));
}

}  // namespace orrery::commands
