#pragma once

#include <map>
#include <memory>
#include <string>

#include "tests/runtime/support/test_storage.hpp"
#include "worlds/format/save_layout.hpp"
#include "worlds/tick/world.hpp"

namespace orrery::testing {

WorldInfo world_info(std::uint32_t id, const std::string& generator = "flat", const std::string& group = "main");
Uuid uuid_of(const std::string& name);

/// A real world, with the work of its actors done by hand on a real save format. Results come on the next tick.
class HostedWorld {
 public:
  /// Wakes the world from whatever `storage` holds.
  HostedWorld(TestStorage& storage, WorldInfo info, WorldRules rules = {.simulation_distance = 1});

  World& world() { return world_; }
  void send(Input input) { next_.inputs.push_back(std::move(input)); }
  void answer(IoResult result) { next_.results.push_back(std::move(result)); }
  /// From their record, if storage has one.
  Uuid log_in(const std::string& name, int connection = 1);
  /// With the next session of a player who logged in here.
  void deliver(const std::shared_ptr<const Parcel>& parcel);

  TickOutputs tick(TickObserver* observer = nullptr);

  /// While this is set, snapshots pile up uncommitted, as behind a stalled disk.
  bool saving_stalled = false;
  /// As by `tick freeze`.
  bool frozen = false;
  /// If set, it is shown each tick's inputs first.
  std::function<void(const TickInputs&)> on_inputs;

 private:
  /// Land with contents is saved at once, as the server saves all land, so that they come only once.
  void keep_contents(const results::LoadedChunk& chunk);

  void commit();

  TestStorage& storage_;
  WorldInfo info_;
  World world_;
  TickInputs next_;
  Changes uncommitted_;
  std::uint64_t last_snapshot_ = 0;
  std::vector<results::Unload> unloads_;
  std::map<Uuid, Session> sessions_;
};

}  // namespace orrery::testing
