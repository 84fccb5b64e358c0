#pragma once

#include "tests/worlds/mobs/arena.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/model/session.hpp"
#include "worlds/model/villagers.hpp"

namespace orrery::testing {

inline constexpr std::int64_t early_morning = 1000;
inline constexpr std::int64_t working_hours = 4000;
inline constexpr std::int64_t nightfall = 14'000;

/// An arena in working hours.
class Hamlet : public Arena {
 protected:
  Hamlet() { stop_clock_at(working_hours); }

  template <class... Components>
  EntityId settle(int x, int z, const Components&... components) {
    EntityData villager = make_entity(entity_kinds::villager, {{x + 0.5, ground, z + 0.5}});
    (villager.set(components), ...);
    return spawn(villager);
  }

  /// Its foot is north of its head, which is returned.
  BlockPos lay_bed(int x, int z) {
    edit([&](Tx& tx) {
      tx.set_block({x, ground, z}, *data::parse_state("red_bed[facing=south,part=head]"));
      tx.set_block({x, ground, z - 1}, *data::parse_state("red_bed[facing=south,part=foot]"));
    });
    return {x, ground, z};
  }

  /// Walls around these blocks, three high.
  void fence_in(int west, int north, int east, int south) {
    fill({west - 1, ground, north - 1}, {east + 1, ground + 2, south + 1}, "glass");
    fill({west, ground, north}, {east, ground + 2, south}, "air");
  }

  void hang_door(BlockPos at, const std::string& facing) {
    edit([&](Tx& tx) {
      tx.set_block(at, *data::parse_state("oak_door[half=lower,facing=" + facing + "]"));
      tx.set_block(at.above(), *data::parse_state("oak_door[half=upper,facing=" + facing + "]"));
    });
  }

  void touch(EntityId mob) { perform(actions::UseOnEntity{wire_id_of(mob), Hand::main}); }

  /// A new one if it has none.
  template <class Component>
  Component its(EntityId entity) const {
    return has<Component>(entity) ? view().get<Component>(entity) : Component{};
  }
};

}  // namespace orrery::testing
