#include "worlds/commands/builtin/teleport.hpp"

#include "worlds/commands/parsing/coordinates.hpp"
#include "worlds/commands/parsing/simple_types.hpp"
#include "worlds/commands/select.hpp"
#include "worlds/data/entities.hpp"

namespace orrery::commands {
namespace {

Job<Target> locate(Context& context, const Selector& selector) {
  co_return std::move((co_await require_entities(context, &selector, Detail::placement)).front());
}

Job<std::optional<Rotation>> rotation_at(Context& context, const Arguments& arguments, Vec3 position) {
  if (const auto* angles = arguments.find<Angles>("rotation")) {
    co_return angles->from(context.source.placement.rotation);
  }
  if (const auto* facing = arguments.find<Coordinates>("facingLocation")) {
    const Vec3 point = facing->from(context.source.placement);
    if (!within_world_limits(point)) {
      co_return failure("commands.teleport.invalidPosition");
    }
    co_return looking_along(point - position);
  }
  if (const auto* facing = arguments.find<Selector>("facingEntity")) {
    const Target faced = co_await locate(context, *facing);
    const bool eyes = arguments.optional<std::string>("facingAnchor") == "eyes";
    co_return looking_along(faced.placement.position + Vec3{.y = eyes ? data::eye_height(faced.identity.kind) : 0} -
                            position);
  }
  co_return std::optional<Rotation>{};
}

Job<> to_location(Context& context, const Arguments& arguments) {
  const auto targets = co_await require_entities(context, arguments.find<Selector>("targets"));
  const Vec3 to = arguments.get<Coordinates>("location").from(context.source.placement);
  if (!within_world_limits(to)) {
    co_return failure("commands.teleport.invalidPosition");
  }
  const auto rotation = co_await rotation_at(context, arguments, to);
  const auto decimal = [](double value) { return literal(std::to_string(value)); };
  co_return co_await teleport(
      context, targets, {.world = context.source.world, .position = to, .rotation = rotation},
      about("commands.teleport.success.location", targets, {}, {decimal(to.x), decimal(to.y), decimal(to.z)}));
}

Job<> to_entity(Context& context, const Arguments& arguments) {
  const auto targets = co_await require_entities(context, arguments.find<Selector>("targets"));
  const Target to = co_await locate(context, arguments.get<Selector>("destination"));
  co_return co_await teleport(context, targets,
                              {.world = to.world, .position = to.placement.position, .rotation = to.placement.rotation},
                              about("commands.teleport.success.entity", targets, {}, {to.name}));
}

Node destination() {
  return argument("destination", entity_type()).runs(to_entity);
}

Node location() {
  return argument("location", position_type()).runs(to_location);
}

}  // namespace

Job<> teleport(Context& context, const std::vector<Target>& targets, tasks::Teleport task, Text message) {
  const auto moving = [&](std::vector<Uuid> entities) {
    task.entities = std::move(entities);
    return Task{task};
  };
  if (!context.host().awake(task.world)) {
    // A traveller to a world that cannot wake would wait for ever.
    co_await context.request(requests::CheckWorld{task.world});
  }
  co_await context.submit(aimed_at_groups(targets, moving), announce_if_any_found(std::move(message)));
  const auto crosses_unfollowed = [&task](const Target& target) {
    return !is_player(target) && target.world != task.world;
  };
  if (std::any_of(targets.begin(), targets.end(), crosses_unfollowed)) {
    // Moving nobody there waits for the same chunk as the travellers do, and runs after they are let in.
    co_await context.settle();
    co_await context.request(in_world(task.world, moving({})));
  }
  if (std::any_of(targets.begin(), targets.end(), is_player)) {
    // Later commands go by where the players are.
    co_await context.settle();
    context.note_moved_players();
  }
  co_return Done{};
}

Node teleport_command() {
  Node entity = argument("facingEntity", entity_type())
                    .runs(to_location)
                    .then(argument("facingAnchor", anchor_type()).runs(to_location));
  Node facing = word("facing")
                    .then(word("entity").then(std::move(entity)))
                    .then(argument("facingLocation", position_type()).runs(to_location));
  Node turned = location().then(std::move(facing)).then(argument("rotation", rotation_type()).runs(to_location));
  return word("teleport")
      .needs(levels::game_master)
      .pipelined()
      .then(location())
      .then(destination())
      .then(argument("targets", entities_type()).then(std::move(turned)).then(destination()));
}

Node tp_command() {
  return word("tp").needs(levels::game_master).pipelined().redirects("teleport");
}

}  // namespace orrery::commands
