#include <algorithm>
#include <cmath>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/blocks/timers.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/redstone/signal.hpp"
#include "worlds/redstone/source.hpp"

namespace orrery {
namespace {

constexpr int arrow_pulse_ticks = 20;
constexpr int thrown_pulse_ticks = 8;

int power_for_hit(Face face, Vec3 hit) {
  const auto off_centre = [face](double place, Face axis) {
    return face == axis || face == opposite(axis) ? 0 : std::abs(place - std::floor(place) - 0.5);
  };
  const double miss =
      std::max({off_centre(hit.x, Face::east), off_centre(hit.y, Face::up), off_centre(hit.z, Face::south)});
  return std::max(1, static_cast<int>(std::ceil(full_power * (1 - 2 * miss))));
}

void target_shot(Tx& tx, PlacedBlock target, EntityId projectile, Face face, Vec3 hit) {
  if (has_scheduled_tick(tx, target)) {
    return;
  }
  const EntityKind kind = tx.get<Identity>(projectile).kind;
  const bool arrow =
      kind == entity_kinds::arrow || kind == entity_kinds::spectral_arrow || kind == entity_kinds::trident;
  change_block(tx, target.at, data::with_number(target.state, Property::power, power_for_hit(face, hit)));
  schedule_tick(tx, target, arrow ? arrow_pulse_ticks : thrown_pulse_ticks);
}

void reset_target(Tx& tx, PlacedBlock target) {
  change_block(tx, target.at, data::with_number(target.state, Property::power, 0));
}

void target_appeared(Tx& tx, PlacedBlock target, BlockState before, bool /*by_piston*/) {
  if (!is(before, blocks::target) && !has_scheduled_tick(tx, target)) {
    reset_target(tx, target);
  }
}

}  // namespace

void add_target(Behaviours& behaviours) {
  behaviours.blocks("target",
                    {.appeared = target_appeared, .tick = reset_target, .shot = target_shot, .power = power_all_round});
}

}  // namespace orrery
