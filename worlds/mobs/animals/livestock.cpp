#include "worlds/cues/cues.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/entities/spoils.hpp"
#include "worlds/items/held.hpp"
#include "worlds/mobs/animals/animals.hpp"
#include "worlds/mobs/animals/breeding.hpp"
#include "worlds/mobs/mind/goals.hpp"
#include "worlds/mobs/paths/walking.hpp"
#include "worlds/survival/traits.hpp"
#include "worlds/survival/wear.hpp"

namespace orrery {
namespace {

constexpr int mushrooms_per_mooshroom = 5;
constexpr std::int32_t min_egg_ticks = 6000;
constexpr std::int32_t max_egg_ticks = 12'000;
/// So that a hen at rest is seldom written.
constexpr std::int32_t laying_step_ticks = 200;
constexpr std::uint64_t hop_interval_ticks = 10;
constexpr double hop_speed = 0.38;

bool has_variant(const Mob& mob, std::string_view name) {
  const auto* variant = mob.tx.find<Variant>(mob.id);
  return variant != nullptr && variant->name == name;
}

bool tend_cow(const Mob& mob, const Offer& offer) {
  if (offer.stack.item != items::bucket || is_baby(mob)) {
    return feed(mob, offer);
  }
  sound_for_others(mob.tx, offer.player, "entity.cow.milk");
  exchange_held(mob.tx, offer.player, offer.hand, {items::milk_bucket, 1});
  return true;
}

void shear_mooshroom(const Mob& mob) {
  Random random = mob.random("shearing");
  const Item mushroom = has_variant(mob, "brown") ? items::brown_mushroom : items::red_mushroom;
  for (int dropped = 0; dropped < mushrooms_per_mooshroom; ++dropped) {
    drop_from_entity(mob.tx, mob.id, {mushroom, 1}, random);
  }
  sound_for_all(mob.tx, mob.id, "entity.mooshroom.shear");
  show_particles(mob.tx, "explosion", mob.position() + Vec3{0, 0.7, 0});
  EntityData cow = mob.tx.data_of(mob.id);
  cow.drop_transient_components();
  cow.id = EntityId::none;
  cow.variant = nullptr;
  cow.set(Identity{.kind = entity_kinds::cow});
  mob.tx.remove(mob.id);
  mob.tx.spawn(cow);
}

bool tend_mooshroom(const Mob& mob, const Offer& offer) {
  if (offer.stack.item == items::bowl && !is_baby(mob)) {
    sound_for_all(mob.tx, mob.id, "entity.mooshroom.milk");
    exchange_held(mob.tx, offer.player, offer.hand, {items::mushroom_stew, 1});
    return true;
  }
  if (offer.stack.item == items::shears && !is_baby(mob)) {
    shear_mooshroom(mob);
    wear_held(mob.tx, offer.player, offer.hand);
    return true;
  }
  return tend_cow(mob, offer);
}

void brood(const Mob& mob) {
  grow_older(mob);
  if (!has_turn(mob.tx, mob.id, laying_step_ticks) || is_baby(mob)) {
    return;
  }
  const auto* laying = mob.tx.find<Laying>(mob.id);
  if (laying != nullptr && laying->ticks > laying_step_ticks) {
    mob.tx.set(mob.id, Laying{laying->ticks - laying_step_ticks});
    return;
  }
  Random random = mob.random("egg");
  if (laying != nullptr) {
    const Item egg = has_variant(mob, "warm")   ? items::brown_egg
                     : has_variant(mob, "cold") ? items::blue_egg
                                                : items::egg;
    drop_from_entity(mob.tx, mob.id, {egg, 1}, random);
    sound_for_all(mob.tx, mob.id, "entity.chicken.egg");
  }
  mob.tx.set(mob.id, Laying{random.between(min_egg_ticks, max_egg_ticks)});
}

void hop_along(const Mob& mob) {
  if (!has_turn(mob.tx, mob.id, hop_interval_ticks) || !is_walking(mob)) {
    return;
  }
  if (Body body = mob.tx.get<Body>(mob.id); body.on_ground && body.velocity.y <= 0) {
    body.velocity.y = hop_speed;
    mob.tx.set(mob.id, body);
    show_status(mob.tx, mob.id, EntityStatus::hopped);
  }
}

}  // namespace

void add_livestock(SpeciesTable& table) {
  make_breedable(table[entity_kinds::pig], 1.25, 1.2, 1.1);

  make_breedable(table[entity_kinds::cow], 2, 1.25, 1.25);
  table[entity_kinds::cow].interact = tend_cow;
  make_breedable(table[entity_kinds::mooshroom], 2, 1.25, 1.25);
  table[entity_kinds::mooshroom].interact = tend_mooshroom;
  table[entity_kinds::mooshroom].ambient_sound = table[entity_kinds::cow].ambient_sound;

  Species& chicken = table[entity_kinds::chicken];
  make_breedable(chicken, 1.4, 1, 1.1);
  chicken.each_second = brood;
  chicken.traits.flutters = true;

  Species& rabbit = table[entity_kinds::rabbit];
  rabbit.goals = {goals::panic(2.2),
                  goals::mate(0.8),
                  goals::tempted(1),
                  goals::flee(entity_kinds::player, 8, 2.2),
                  goals::flee(entity_kinds::wolf, 10, 2.2),
                  goals::stroll(0.6),
                  goals::look_at_player(10)};
  rabbit.each_second = grow_older;
  rabbit.each_tick = hop_along;
  rabbit.interact = feed;
}

}  // namespace orrery
