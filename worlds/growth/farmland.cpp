#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/blocks/support.hpp"
#include "worlds/blocks/timers.hpp"
#include "worlds/data/entities.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/environment/weather.hpp"
#include "worlds/growth/lift.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/model/player.hpp"

namespace orrery {
namespace {

constexpr int watering_reach = 4;
/// Of width squared times height. Rabbits and chickens do no harm.
constexpr float least_trampling_bulk = 0.512F;
constexpr double harmless_fall_blocks = 0.5;

void revert_to_dirt(Tx& tx, PlacedBlock ground) {
  change_block_underfoot(tx, ground.at, data::default_state(blocks::dirt));
}

bool has_water_near(const View& view, BlockPos at) {
  for (int y = 0; y <= 1; ++y) {
    for (int x = -watering_reach; x <= watering_reach; ++x) {
      for (int z = -watering_reach; z <= watering_reach; ++z) {
        if (data::is_water(state_at(view, at + BlockPos{x, y, z}))) {
          return true;
        }
      }
    }
  }
  return false;
}

void water_or_dry(Tx& tx, PlacedBlock field, Random& /*random*/) {
  const bool watered = has_water_near(tx, field.at) || is_raining_at(tx, field.at.above());
  const int moisture =
      watered ? data::max_number(field.state, Property::moisture) : data::number(field.state, Property::moisture) - 1;
  if (moisture >= 0) {
    change_block(tx, field.at, data::with_number(field.state, Property::moisture, moisture), changes::quiet);
  } else if (!is_in<"maintains_farmland">(state_at(tx, field.at.above()))) {
    revert_to_dirt(tx, field);
  }
}

void trample(Tx& tx, PlacedBlock field, EntityId entity, double distance_blocks) {
  const EntityKind kind = tx.get<Identity>(entity).kind;
  const bool heavy =
      data::is_living(kind) && data::width(kind) * data::width(kind) * data::height(kind) > least_trampling_bulk;
  if (heavy && (tx.find<Player>(entity) != nullptr || rule_is_on(tx, GameRule::mob_griefing)) &&
      random_at(tx, "trampling", field.at).fraction() < distance_blocks - harmless_fall_blocks) {
    revert_to_dirt(tx, field);
  }
}

bool is_weighed_down(const View& view, PlacedBlock ground) {
  const BlockState load = state_at(view, ground.at.above());
  return is_solid(load) &&
         !(is(ground.state, blocks::farmland) ? is_in<"maintains_farmland">(load) : is_in<"fence_gates">(load));
}

std::optional<BlockState> place_worked_ground(const View& view, const Placing& placing, BlockState usual) {
  return is_weighed_down(view, {placing.at, usual}) ? data::default_state(blocks::dirt) : usual;
}

BlockState watch_load(Tx& tx, PlacedBlock ground, Face side, BlockState /*neighbour*/) {
  if (side == Face::up && is_weighed_down(tx, ground)) {
    schedule_tick(tx, ground, 1);
  }
  return ground.state;
}

void give_under_load(Tx& tx, PlacedBlock ground) {
  if (is_weighed_down(tx, ground)) {
    revert_to_dirt(tx, ground);
  }
}

}  // namespace

void add_farmland(Behaviours& behaviours) {
  behaviours.blocks("farmland", {.random_tick = water_or_dry, .fallen_on = trample});
  behaviours.blocks("farmland dirt_path",
                    {.place = place_worked_ground, .reshape = watch_load, .tick = give_under_load});
}

}  // namespace orrery
