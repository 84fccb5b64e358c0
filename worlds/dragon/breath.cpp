#include <algorithm>
#include <cmath>

#include "worlds/blocks/queries.hpp"
#include "worlds/clouds/cloud.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/data/effects.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/dragon/parts.hpp"
#include "worlds/dragon/wyrm.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/projectiles/flight.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

constexpr double breath_ahead_blocks = 2.5;
constexpr float breath_radius_blocks = 5;
constexpr std::int32_t breath_ticks = 200;
constexpr float burst_growth_blocks = 4;
constexpr double burst_seeking_blocks = 4;
/// Faster than the dragon, which would otherwise fly into it.
constexpr double spitting_speed = 1.2;
constexpr double fireball_thrust = 0.1;
constexpr Ballistics dragon_fireball_ballistics{.drag = 0.95};

/// On the first ground under `at`, if there is any.
Vec3 sunk_to_ground(const View& view, Vec3 at) {
  BlockPos feet = block_at(at);
  for (feet.y = std::min(feet.y, view.max_y()); feet.y >= view.min_y(); --feet.y) {
    if (!data::is_air(state_at(view, feet))) {
      return {at.x, feet.y + 1.0, at.z};
    }
  }
  return at;
}

/// At the feet of someone who stands close to it.
Vec3 place_of_burst(const View& view, Vec3 at) {
  for (const EntityId other : view.entities_in(Box{at, at}.grown({burst_seeking_blocks, 2, burst_seeking_blocks}))) {
    const Vec3 feet = view.get<Body>(other).position;
    if (is_alive(view, other) && (feet - at).length_squared() < burst_seeking_blocks * burst_seeking_blocks) {
      return feet;
    }
  }
  return at;
}

}  // namespace

void breathe(Wyrm& wyrm) {
  const Vec3 head = foot_of(parts_of(wyrm.tx, wyrm.id)[DragonPart::head]);
  const Vec3 at = head + dragon_heading(wyrm.body.rotation.yaw) * breath_ahead_blocks;
  if (wyrm.tx.column(chunk_at(at)) == nullptr) {
    return;
  }
  const EntityId cloud = spawn_cloud(wyrm.tx, sunk_to_ground(wyrm.tx, at),
                                     {.doses = {{effects::instant_damage}},
                                      .owner = wyrm.tx.get<Identity>(wyrm.id).uuid,
                                      .is_dragon_breath = true,
                                      .radius_blocks = breath_radius_blocks,
                                      .duration_ticks = breath_ticks});
  wyrm.state.breath = wyrm.tx.get<Identity>(cloud).uuid;
}

void spit_fireball(const Wyrm& wyrm, EntityId prey) {
  const Vec3 mouth = foot_of(parts_of(wyrm.tx, wyrm.id)[DragonPart::head]) + Vec3{0, 1, 0};
  const Box box = occupied_box(wyrm.tx, prey);
  const Vec3 line = (box.min + box.max) * 0.5 - mouth;
  if (wyrm.tx.column(chunk_at(mouth)) != nullptr && line.length_squared() > 0) {
    launch(wyrm.tx, {entity_kinds::dragon_fireball, mouth, line, spitting_speed, 0},
           {.owner = wyrm.tx.get<Identity>(wyrm.id).uuid});
    show_spectacle(wyrm.tx, Spectacle::dragon_spat, block_at(mouth));
  }
}

void update_dragon_fireball(Tx& tx, EntityId fireball) {
  if (tx.find<Expired>(fireball) != nullptr) {
    return;
  }
  Body body = tx.get<Body>(fireball);
  if (const double speed = std::sqrt(body.velocity.length_squared());
      speed > 0 && tx.surrounded(chunk_at(body.position))) {
    body.velocity = body.velocity * (1 + fireball_thrust / speed);
    tx.set(fireball, body);
  }
  const auto impact = fly(tx, fireball, dragon_fireball_ballistics);
  if (!impact) {
    return;
  }
  spawn_cloud(tx, place_of_burst(tx, impact->point),
              {.doses = {{.effect = effects::instant_damage, .amplifier = 1}},
               .owner = projectile_of(tx, fireball).owner.value_or(Uuid{}),
               .is_dragon_breath = true,
               .blocks_per_tick = burst_growth_blocks / Cloud::max_duration_ticks});
  show_spectacle(tx, Spectacle::dragon_fireball_burst, block_at(impact->point), 1);
  tx.set(fireball, Expired{});
}

}  // namespace orrery
