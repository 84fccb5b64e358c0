#include "worlds/commands/parsing/coordinates.hpp"
#include "worlds/commands/select.hpp"
#include "worlds/commands/vitals/resource_type.hpp"
#include "worlds/data/damage_types.hpp"

namespace orrery::commands {
namespace {

/// Zero if the line does not name one.
Job<Uuid> uuid_named(Context& context, const Selector* selector) {
  if (selector == nullptr) {
    co_return Uuid{};
  }
  const auto found = co_await require_entities(context, selector);
  co_return found.front().identity.uuid;
}

Job<> damage(Context& context, const Arguments& arguments) {
  const auto targets = co_await require_entities(context, arguments.find<Selector>("target"));
  tasks::Inflict task{.entity = targets.front().identity.uuid,
                      .type = arguments.optional<DamageType>("damageType").value_or(damage_types::generic),
                      .amount = arguments.get<float>("amount")};
  task.direct = co_await uuid_named(context, arguments.find<Selector>("entity"));
  const Uuid cause = co_await uuid_named(context, arguments.find<Selector>("cause"));
  task.attacker = cause != Uuid{} ? cause : task.direct;
  if (const auto* location = arguments.find<Coordinates>("location")) {
    task.from = location->from(context.source.placement);
    if (!within_world_limits(*task.from)) {
      co_return failure("argument.pos.outofworld");
    }
  }
  const Text success = translate("commands.damage.success", {float_text(task.amount), targets.front().name});
  co_return co_await context.submit({aimed_at(targets.front(), {task})}, announce_if_any_found(success));
}

}  // namespace

Node damage_command() {
  Node cause = word("from").then(argument("cause", entity_type()).runs(damage));
  Node type = argument("damageType", resource_type("minecraft:damage_type", data::find_damage_type))
                  .runs(damage)
                  .then(word("at").then(argument("location", position_type()).runs(damage)))
                  .then(word("by").then(argument("entity", entity_type()).runs(damage).then(std::move(cause))));
  return word("damage")
      .needs(levels::game_master)
      .pipelined()
      .then(
          argument("target", entity_type()).then(argument("amount", float_type(0)).runs(damage).then(std::move(type))));
}

}  // namespace orrery::commands
