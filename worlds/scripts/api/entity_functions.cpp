#include "worlds/data/damage_type_names.hpp"
#include "worlds/data/entities.hpp"
#include "worlds/entities/death.hpp"
#include "worlds/entities/name.hpp"
#include "worlds/entities/relocate.hpp"
#include "worlds/format/text_codec.hpp"
#include "worlds/inventory/window.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/model/labels.hpp"
#include "worlds/model/plugin_rows.hpp"
#include "worlds/scripts/api/function.hpp"
#include "worlds/scripts/limits.hpp"
#include "worlds/survival/attributes.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery::scripts {
namespace {

constexpr double most_points = 1e6;

int move_within(const Call& call) {
  const EntityId entity = call.entity(1);
  const Vec3 to = call.position(2);
  call.require_loaded(chunk_at(to));
  teleport_within(call.tx(), entity, {to, call.tx().get<Body>(entity).rotation});
  return 0;
}

int send_to_world(const Call& call) {
  Tx& tx = call.tx();
  const EntityId entity = call.entity(1);
  call.ask(asks::Teleport{tx.get<Identity>(entity), call.world_name(2),
                          call.has(3) ? std::optional(call.position(3)) : std::nullopt});
  if (is_player(tx, entity)) {
    close_window(tx, entity);
    tx.set(entity, Recalled{tx.ticks_run() + limits::recall_ticks});
  }
  return 0;
}

int read_health(const Call& call) {
  const auto* health = call.tx().find<Health>(call.entity(1));
  lua_pushnumber(call.lua, health != nullptr ? health->points : 0);
  return 1;
}

int heal_entity(const Call& call) {
  heal(call.tx(), call.entity(1), static_cast<float>(call.has(2) ? call.number(2, 0, most_points) : most_points));
  return 0;
}

int hurt_entity(const Call& call) {
  const Damage damage{damage_types::generic, static_cast<float>(call.number(2, 0, most_points))};
  return call.give_boolean(hurt(call.tx(), call.entity(1), damage));
}

int remove_entity(const Call& call) {
  const EntityId entity = call.entity(1);
  if (is_player(call.tx(), entity)) {
    raise(call.lua, "remove expected an entity that is no player; use kick or send_to");
  }
  call.tx().remove(entity);
  return 0;
}

int name_entity(const Call& call) {
  CustomName name{call.text(2), true};
  const EntityId entity = call.entity(1);
  if (is_player(call.tx(), entity)) {
    raise(call.lua, "set_name expected an entity that is no player");
  }
  call.tx().set(entity, std::move(name));
  return 0;
}

}  // namespace

void add_entity_functions(Api& api) {
  using enum Access;
  using types::entity;
  api.insert(
      api.end(),
      {{entity, "id", "", "string", reads, [](const Call& call) { return call.give(to_string(uuid_at(call.lua, 1))); },
        "Its UUID. This works on a stale handle too."},
       {entity, "is_here", "", "boolean", reads,
        [](const Call& call) {
          return call.give_boolean(call.tx().entity_with(uuid_at(call.lua, 1)) != EntityId::none);
        },
        "Whether it is loaded in this world. If not, the handle is stale, and other methods raise an error."},
       {entity, "kind", "", "string", reads,
        [](const Call& call) { return call.give(data::name_of(call.tx().get<Identity>(call.entity(1)).kind)); },
        "Such as `player` or `pig`."},
       {entity, "name", "", "string", reads,
        [](const Call& call) { return call.give(plain_text(display_name(call.tx(), call.entity(1)))); },
        "What messages call it."},
       {entity, "set_name", "name: Text", "", writes, name_entity, "Shows a name above an entity that is no player."},
       {entity, "position", "", "number, number, number", reads,
        [](const Call& call) { return call.give(call.tx().get<Body>(call.entity(1)).position); }, "Of its feet."},
       {entity, "teleport", "x: number, y: number, z: number", "", writes, move_within,
        "Moves it at once, to a loaded place in this world."},
       {entity, "send_to", "world: string, x?: number, y?: number, z?: number", "", writes, send_to_world,
        "Sends it to a world's spawn, or to a place there, a tick or two from now. A player's window closes, and "
        "none opens meanwhile."},
       {entity, "health", "", "number", reads, read_health, "In half hearts; 0 for what does not live."},
       {entity, "heal", "points?: number", "", writes, heal_entity, "By this much, or fully. The dead stay dead."},
       {entity, "hurt", "points: number", "boolean", writes, hurt_entity,
        "Hurts it by the game's rules, and says whether that counted."},
       {entity, "kill", "", "", writes,
        [](const Call& call) {
          kill(call.tx(), call.entity(1));
          return 0;
        },
        "As the `kill` command."},
       {entity, "remove", "", "", writes, remove_entity, "Takes it away without drops. Not for a player."}});
}

}  // namespace orrery::scripts
