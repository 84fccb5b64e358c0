#include "worlds/blasts/tnt.hpp"

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blasts/explosion.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/data/entities.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/entities/angles.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/entities/physics.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/projectiles/flight.hpp"
#include "worlds/redstone/signal.hpp"
#include "worlds/survival/burning.hpp"
#include "worlds/survival/contact/contact.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

constexpr float tnt_radius = 4;
constexpr double tnt_gravity = 0.04;
constexpr double tnt_ground_drag = 0.7;

bool spawn_primed(Tx& tx, BlockPos at, EntityId lighter, int fuse_ticks = Fuse{}.ticks) {
  if (!rule_is_on(tx, GameRule::tnt_explodes) || tx.column(at.chunk()) == nullptr) {
    return false;
  }
  const Vec3 aside = direction_of({.yaw = static_cast<float>(random_at(tx, "tnt", at).below(360))}) * 0.02;
  const auto* identity = tx.find<Identity>(lighter);
  EntityData tnt = make_entity(entity_kinds::tnt, {});
  tnt.set(Body{.position = at.corner() + Vec3{0.5, 0, 0.5}, .velocity = aside + Vec3{0, 0.2, 0}});
  tnt.set(Fuse{fuse_ticks, identity != nullptr ? std::optional(identity->uuid) : std::nullopt});
  tx.spawn(tnt);
  if (fuse_ticks == Fuse{}.ticks) {
    play_sound(tx, "entity.tnt.primed", at.center());
  }
  return true;
}

bool prime(Tx& tx, PlacedBlock tnt, EntityId lighter) {
  return spawn_primed(tx, tnt.at, lighter) && remove_block(tx, tnt.at);
}

void prime_if_powered(Tx& tx, PlacedBlock tnt) {
  if (is_powered(tx, tnt.at)) {
    prime(tx, tnt, EntityId::none);
  }
}

void prime_by_blast(Tx& tx, PlacedBlock tnt, EntityId culprit) {
  if (spawn_primed(tx, tnt.at, culprit, random_at(tx, "fuse", tnt.at).between(10, 29))) {
    remove_block(tx, tnt.at);
  }
}

void prime_by_flame(Tx& tx, PlacedBlock tnt, EntityId projectile, Face /*face*/, Vec3 /*hit*/) {
  if (is_burning(tx, projectile)) {
    prime(tx, tnt, owner_of(tx, projectile));
  }
}

bool dispense_tnt(Tx& tx, PlacedBlock dispenser, ItemStack& stack, ItemStack& /*extra*/) {
  const bool primed = spawn_primed(tx, dispenser.at.beside(data::facing(dispenser.state)), EntityId::none);
  stack = stack.with_count(stack.count - (primed ? 1 : 0));
  return primed;
}

void tumble(Tx& tx, EntityId tnt) {
  Body body = tx.get<Body>(tnt);
  body.velocity.y -= gravity_on(tx, tnt, tnt_gravity);
  move_body(tx, entity_kinds::tnt, body);
  apply_drag(body, air_drag * (body.on_ground ? tnt_ground_drag : 1), air_drag);
  body.velocity = body.velocity + contact_of(tx, collision_box(entity_kinds::tnt, body.position)).current;
  tx.set(tnt, body);
}

}  // namespace

void update_primed_tnt(Tx& tx, EntityId tnt) {
  tumble(tx, tnt);
  Fuse fuse = tx.find<Fuse>(tnt) != nullptr ? tx.get<Fuse>(tnt) : Fuse{};
  fuse.ticks = std::max(fuse.ticks, 1) - 1;
  tx.set(tnt, fuse);
  const Vec3 center = tx.get<Body>(tnt).position + Vec3{0, data::height(entity_kinds::tnt) / 16, 0};
  if (fuse.ticks > 0 || !has_room_to_explode(tx, center)) {
    return;
  }
  if (rule_is_on(tx, GameRule::tnt_explodes)) {
    const EntityId lighter = tx.entity_with(fuse.lighter.value_or(Uuid{}));
    explode(tx, {.center = center,
                 .radius = tnt_radius,
                 .damage_type = lighter != EntityId::none ? damage_types::player_explosion : damage_types::explosion,
                 .source = tnt,
                 .culprit = lighter,
                 .drop_decay = GameRule::tnt_explosion_drop_decay});
  }
  tx.remove(tnt);
}

void add_tnt(Behaviours& behaviours) {
  behaviours.blocks("tnt", {.appeared = [](Tx& tx, PlacedBlock tnt, BlockState, bool) { prime_if_powered(tx, tnt); },
                            .notified = [](Tx& tx, PlacedBlock tnt, Block) { prime_if_powered(tx, tnt); },
                            .light = prime,
                            .shot = prime_by_flame,
                            .exploded = prime_by_blast});
  behaviours.items("tnt", {.dispense = dispense_tnt});
}

}  // namespace orrery
