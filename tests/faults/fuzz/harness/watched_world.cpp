#include "tests/faults/fuzz/harness/watched_world.hpp"

#include "tests/faults/fuzz/harness/target.hpp"
#include "worlds/store/digest.hpp"
#include "worlds/store/view.hpp"

namespace orrery::fuzz {

WatchedWorld::WatchedWorld(testing::TestStorage& storage, const WorldInfo& info, GameMode mode)
    : host_(storage, info, {.simulation_distance = 1, .game_mode = mode}), replicator_(info, {.view_distance = 1}) {}

Uuid WatchedWorld::join(const std::string& name) {
  constexpr int patience_ticks = 6;
  const Uuid uuid = host_.log_in(name);
  const View& view = host_.world().view();
  for (int ticks = 0; ticks < patience_ticks && view.entity_with(uuid) == EntityId::none; ++ticks) {
    tick();
  }
  if (const EntityId player = view.entity_with(uuid); player != EntityId::none) {
    host_.send(inputs::Acted{uuid, actions::ConfirmTeleport{view.get<ClientSync>(player).teleport_id}});
    host_.send(inputs::Acted{uuid, actions::Loaded{}});
    tick();
  }
  return uuid;
}

net::Delivery WatchedWorld::tick(const std::vector<net::ViewerUpdate>& updates) {
  const TickOutputs outputs = host_.tick();
  if (!outputs.failures.empty()) {
    throw std::logic_error(outputs.failures[0].unit + " threw: " + outputs.failures[0].what);
  }
  net::Replicated replicated = replicator_.consume(*outputs.sealed, updates);
  host_.answer(std::move(replicated.demand));
  return std::move(replicated.delivery);
}

void WatchedWorld::check_digest() {
  require(host_.world().digest() == host_.world().digest_from_scratch(), "the digest is that of the state");
}

}  // namespace orrery::fuzz
