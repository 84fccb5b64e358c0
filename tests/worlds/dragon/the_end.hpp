#pragma once

#include <functional>
#include <memory>
#include <vector>

#include <gtest/gtest.h>

#include "tests/runtime/support/test_storage.hpp"
#include "tests/worlds/support/hosted_world.hpp"
#include "worlds/dragon/arena.hpp"
#include "worlds/model/events.hpp"

namespace orrery::testing {

/// A real end on a disk, with Alex beside its podium in creative mode, and the fight begun.
class TheEnd : public ::testing::Test {
 protected:
  TheEnd();

  const View& view() const { return host_->world().view(); }
  void edit(const std::function<void(Tx&)>& change) { host_->world().edit(change); }
  void perform(const Action& action);
  void tick(int count = 1);
  /// Ticks until it holds, and returns whether it did.
  bool soon(const std::function<bool()>& holds, int most_ticks = 300);
  /// Alex logs out, which saves; the world is woken from its disk; and Alex is back.
  void restart();

  EntityId alex() const { return view().entity_with(uuid_of("Alex")); }
  void put(EntityId entity, Vec3 position);
  /// In survival mode, with more health than any test takes.
  void expose_alex();

  const DragonFight& fight() const { return *view().row<DragonFight>({}); }
  EntityId dragon() const { return view().entity_with(fight().dragon); }
  DragonPhase phase() const { return view().get<Dragon>(dragon()).phase; }
  void set_dragon(Vec3 position, const Dragon& state);
  /// By a command, and waits for the portal.
  void win();

  std::vector<EntityId> all(EntityKind kind) const;
  float health(EntityId entity) const { return view().get<Health>(entity).points; }
  Vec3 position(EntityId entity) const { return view().get<Body>(entity).position; }
  Block block(BlockPos at) const;

  int credits_shown = 0;

 private:
  void enter();

  TestStorage storage_;
  std::unique_ptr<HostedWorld> host_;
};

}  // namespace orrery::testing
