#include <algorithm>
#include <cmath>

#include "runtime/base/random.hpp"
#include "worlds/behaviours/behaviours.hpp"
#include "worlds/data/attribute_names.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/tags.hpp"
#include "worlds/entities/angles.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/environment/weather.hpp"
#include "worlds/fishing/bobber.hpp"
#include "worlds/fishing/catch.hpp"
#include "worlds/items/held.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/model/entity_data.hpp"
#include "worlds/model/inventory.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/model/item_stack.hpp"
#include "worlds/model/tackle.hpp"
#include "worlds/store/tx.hpp"
#include "worlds/survival/attributes.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/experience.hpp"
#include "worlds/survival/traits.hpp"
#include "worlds/survival/wear.hpp"

namespace orrery {
namespace {

constexpr double reeling_pull = 0.1;
constexpr int wear_for_mob = 5;
constexpr int wear_for_item = 3;
constexpr int wear_for_ground = 2;

Vec3 cast_velocity(Rotation look, Random& random) {
  constexpr double steepest_slope = 5;
  const Vec3 sight = direction_of(look);
  const double level = std::max(std::sqrt(sight.x * sight.x + sight.z * sight.z), 1e-6);
  Vec3 way = direction_of({.yaw = look.yaw});
  way.y = std::clamp(sight.y / level, -steepest_slope, steepest_slope);
  const double base = 0.6 / std::sqrt(way.length_squared()) + 0.5;
  const auto scattered = [&](double along) {
    const double first = random.fraction();
    return along * (base + (first - random.fraction()) * 0.0103365);
  };
  return {scattered(way.x), scattered(way.y), scattered(way.z)};
}

void cast_line(Tx& tx, EntityId player, const ItemStack& rod) {
  Random random = random_for(tx, "cast", player);
  EntityData bobber = make_entity(entity_kinds::fishing_bobber, {eye_position(tx, player)});
  bobber.set(Body{bobber.body->position, cast_velocity(tx.get<Body>(player).rotation, random)});
  bobber.set(Bobber{.angler = player,
                    .ticks_left = stranded_bobber_ticks,
                    .lure = enchantment_level(rod, "lure"),
                    .luck = enchantment_level(rod, "luck_of_the_sea")});
  tx.spawn(bobber);
  sound_for_all(tx, player, "entity.fishing_bobber.throw", 0.5F, 0.4F);
}

void land_catch(Tx& tx, const Bobber& line, Vec3 at) {
  static const data::Tag jungles = data::find_tag("worldgen/biome", "is_jungle").value();
  Random random = random_for(tx, "catch", line.angler);
  const Waters waters{line.luck + attribute_of(tx, line.angler, attributes::luck), is_open_water(tx, block_at(at)),
                      data::contains(jungles, biome_at(tx, block_at(at)))};
  const Vec3 angler = tx.get<Body>(line.angler).position;
  const Vec3 way = angler - at;
  const Vec3 arc{0, std::sqrt(std::sqrt(way.length_squared())) * 0.08, 0};
  // Clients must have seen the item to be told who takes it.
  tx.spawn(make_item(draw_catch(waters, random), at, way * reeling_pull + arc, 2));
  spawn_orbs(tx, angler, random.between(1, 6));
}

/// Returns what it costs the rod.
int reel_in(Tx& tx, EntityId bobber) {
  const Bobber line = tx.get<Bobber>(bobber);
  const Body body = tx.get<Body>(bobber);
  tx.set(bobber, Expired{});
  sound_for_all(tx, line.angler, "entity.fishing_bobber.retrieve", 1, 0.4F);
  if (tx.find<Body>(line.hooked) != nullptr) {
    push(tx, line.hooked, (tx.get<Body>(line.angler).position - body.position) * reeling_pull);
    return tx.find<DroppedItem>(line.hooked) != nullptr ? wear_for_item : wear_for_mob;
  }
  if (line.stage == Bobber::Stage::biting) {
    land_catch(tx, line, body.position);
    return 1;
  }
  return body.on_ground ? wear_for_ground : 0;
}

bool use_rod(Tx& tx, EntityId player, Hand hand) {
  for (const EntityId bobber : tx.entities_with<Bobber>()) {
    if (tx.get<Bobber>(bobber).angler != player) {
      continue;
    }
    if (is_on_line(tx, bobber)) {
      if (const int wear = reel_in(tx, bobber); wear > 0) {
        wear_held(tx, player, hand, wear);
      }
      return true;
    }
    // It was left in a chunk that does not tick.
    tx.set(bobber, Expired{});
  }
  cast_line(tx, player, held_by(tx, player, hand));
  return true;
}

}  // namespace

void add_fishing_rod(Behaviours& behaviours) {
  behaviours.items("fishing_rod", {.use = use_rod});
}

}  // namespace orrery
