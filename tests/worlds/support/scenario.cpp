#include "tests/worlds/support/scenario.hpp"

#include <gtest/gtest.h>

#include "tests/worlds/support/hosted_world.hpp"
#include "worlds/shared/shared_state.hpp"
#include "worlds/store/tickets.hpp"
#include "worlds/tick/world_image.hpp"

namespace orrery::testing {

struct Scenario::Parts {
  Parts(const std::string& generator, WorldRules rules) : host(storage, world_info(1, generator), rules) {}

  TestStorage storage;
  HostedWorld host;
  std::vector<std::shared_ptr<const SealedTick>> history;
  int logins = 0;
};

Scenario::Scenario(const std::string& generator, WorldRules rules)
    : parts_(std::make_unique<Parts>(generator, rules)) {}

Scenario::~Scenario() = default;

const View& Scenario::view() const {
  return parts_->host.world().view();
}

EntityId Scenario::join(const std::string& name) {
  const Uuid uuid = parts_->host.log_in(name, ++parts_->logins);
  for (int ticks = 0; ticks < 10 && view().entity_with(uuid) == EntityId::none; ++ticks) {
    tick();
  }
  const EntityId player = view().entity_with(uuid);
  act(player, actions::ConfirmTeleport{view().get<ClientSync>(player).teleport_id});
  act(player, actions::Loaded{});
  tick(3);
  return player;
}

void Scenario::log_out(EntityId player) {
  parts_->host.send(inputs::Logout{view().get<Identity>(player).uuid});
  tick();
}

void Scenario::act(EntityId player, Action action) {
  parts_->host.send(inputs::Acted{view().get<Identity>(player).uuid, std::move(action)});
}

void Scenario::order(Order order) {
  parts_->host.send(std::move(order));
}

void Scenario::demand(std::vector<ChunkPos> needed, std::vector<ChunkPos> released) {
  parts_->host.answer(ChunkDemand{view().ticks_run(), std::move(needed), std::move(released)});
}

void Scenario::stop_clock_at(std::int64_t time) {
  const SharedState shared{.stopped_clocks = {{view().info().group, time}}};
  parts_->host.answer(results::SharedUpdated{std::make_shared<const SharedState>(shared)});
}

void Scenario::edit(const std::function<void(Tx&)>& change) {
  parts_->host.world().edit(change);
  tick();
}

void Scenario::load(ChunkPos center, int radius) {
  parts_->host.world().edit([&](Tx& tx) {
    for (int x = -radius; x <= radius; ++x) {
      for (int z = -radius; z <= radius; ++z) {
        tx.put_row({center.x + x, center.z + z}, Ticket{UINT64_MAX});
      }
    }
  });
  for (bool loaded = false; !loaded;) {
    edit([&](Tx& tx) {
      loaded = require_chunks(tx, {center.x - radius, center.z - radius}, {center.x + radius, center.z + radius});
    });
  }
}

void Scenario::tick(int count) {
  for (int index = 0; index < count; ++index) {
    const TickOutputs outputs = parts_->host.tick();
    parts_->history.push_back(outputs.sealed);
    for (const Failure& failure : outputs.failures) {
      ADD_FAILURE() << failure.unit << " threw: " << failure.what;
    }
    for (const Report& report : outputs.reports) {
      const auto* sent = std::get_if<reports::ParcelSent>(&report);
      if (sent != nullptr && sent->parcel->destination.world == view().info().id) {
        parts_->host.deliver(sent->parcel);
      }
    }
  }
}

std::shared_ptr<const SealedTick> Scenario::baseline_elsewhere() const {
  return World(parts_->host.world().image()).baseline();
}

const std::vector<std::shared_ptr<const SealedTick>>& Scenario::history() const {
  return parts_->history;
}

}  // namespace orrery::testing
