#include <algorithm>
#include <optional>
#include <vector>

#include "worlds/blocks/queries.hpp"
#include "worlds/data/entities.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/mobs/mind/senses.hpp"
#include "worlds/mobs/paths/terrain.hpp"
#include "worlds/model/living.hpp"
#include "worlds/villages/golems/golems.hpp"
#include "worlds/villages/life/pursuits.hpp"
#include "worlds/villages/vocation.hpp"

namespace orrery {
namespace {

constexpr double golem_sight_blocks = 16;
constexpr double assembly_blocks = 10;
constexpr std::uint16_t feeling_guarded_ticks = 600;
constexpr std::ptrdiff_t frightened_quorum = 3;
constexpr std::ptrdiff_t calm_quorum = 5;
/// The calm talk it over about once a minute.
constexpr int calm_call_odds = 12;
constexpr int calling_attempts = 10;
constexpr int calling_range_blocks = 8;
constexpr int calling_height_blocks = 6;

bool wants_golem(const View& view, EntityId villager) {
  const auto* routine = view.find<Routine>(villager);
  return routine != nullptr && routine->rested_ticks > 0 && routine->guarded_ticks == 0;
}

void feel_guarded(const Mob& villager) {
  auto routine = own_or_new<Routine>(villager);
  routine.guarded_ticks = feeling_guarded_ticks;
  villager.tx.set(villager.id, routine);
}

std::optional<Vec3> room_for_golem(const Mob& villager) {
  constexpr EntityKind golem = entity_kinds::iron_golem;
  Terrain terrain(villager.tx, {.width = data::width(golem), .height = data::height(golem), .floats = false});
  Random random = villager.random("golem's place");
  for (int attempt = 0; attempt < calling_attempts; ++attempt) {
    const BlockPos middle =
        block_at(villager.position()) + BlockPos{random.between(-calling_range_blocks, calling_range_blocks), 0,
                                                 random.between(-calling_range_blocks, calling_range_blocks)};
    for (int up = calling_height_blocks; up >= -calling_height_blocks; --up) {
      const BlockPos place = middle.above(up);
      if (const Footing footing = terrain.footing(place);
          footing.kind == Footing::Kind::firm && data::conducts(state_at(villager.tx, place.below()))) {
        return terrain.middle_of(place) + Vec3{0, footing.y - place.y, 0};
      }
    }
  }
  return std::nullopt;
}

}  // namespace

void call_golem_if_needed(const Mob& villager) {
  Tx& tx = villager.tx;
  if (own_or_new<Routine>(villager).rested_ticks == 0) {
    return;
  }
  if (!nearby(villager, entity_kinds::iron_golem, golem_sight_blocks).empty()) {
    feel_guarded(villager);
  }
  if (!wants_golem(tx, villager.id) || tx.find<Sleeping>(villager.id) != nullptr) {
    return;
  }
  const std::vector<EntityId> neighbours = nearby(villager, villager.kind, assembly_blocks);
  const auto voices = 1 + std::ranges::count_if(neighbours, [&](EntityId other) { return wants_golem(tx, other); });
  const bool agreed = (voices >= frightened_quorum && nearest_menace(villager) != EntityId::none) ||
                      (voices >= calm_quorum && villager.random("call golem").below(calm_call_odds) == 0);
  if (const auto place = agreed ? room_for_golem(villager) : std::nullopt) {
    tx.spawn(make_entity(entity_kinds::iron_golem, {*place}));
    feel_guarded(villager);
    for (const EntityId neighbour : neighbours) {
      feel_guarded(mob_of(tx, neighbour));
    }
  }
}

}  // namespace orrery
