#pragma once

#include <vector>

#include "tests/worlds/support/play.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/model/events.hpp"
#include "worlds/riding/riding.hpp"

namespace orrery::testing {

/// `Play`, with what tests of vehicles need.
class Depot : public Play {
 protected:
  EntityId summon(EntityKind kind, Vec3 at, Vec3 motion = {}) {
    EntityData entity = make_entity(kind, {at});
    entity.set(Body{at, motion});
    return spawn(entity);
  }
  void click(EntityId entity) { perform(actions::UseOnEntity{wire_id_of(entity)}); }
  void seat(EntityId rider, EntityId vehicle) {
    edit([&](Tx& tx) { EXPECT_TRUE(mount(tx, rider, vehicle)); });
  }
  void confirm_teleport() { perform(actions::ConfirmTeleport{view().get<ClientSync>(alex).teleport_id}); }
  void shift_click(int slot) {
    perform(actions::Click{.window = window().id, .slot = slot, .mode = actions::Click::Mode::quick_move});
  }
  void set_cargo(EntityId vehicle, int slot, const ItemStack& stack) {
    Cargo changed = view().get<Cargo>(vehicle);
    changed.stacks.at(slot) = stack;
    edit([&](Tx& tx) { tx.set(vehicle, changed); });
  }
  /// Whether it came true in time.
  bool until(const auto& holds, int most_ticks = 300) {
    for (int ticks = 0; ticks < most_ticks && !holds(); ++ticks) {
      tick();
    }
    return holds();
  }

  const Window& window() const { return view().get<Window>(alex); }
  const std::vector<ItemStack>& cargo(EntityId vehicle) const { return view().get<Cargo>(vehicle).stacks; }
  Vec3 velocity(EntityId entity) const { return view().get<Body>(entity).velocity; }
  EntityId ridden() const { return vehicle_of(view(), alex); }
  std::vector<EntityId> all_of(EntityKind kind) const {
    return view().entities_in({{-40, -64, -40}, {40, 0, 40}}, kind);
  }
  /// Whether the last tick wrote to anything's Body.
  bool anything_moved() const { return !history().back()->log.lane<ComponentChange<Body>>().empty(); }
};

}  // namespace orrery::testing
