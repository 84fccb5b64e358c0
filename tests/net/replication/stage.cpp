#include "tests/net/replication/stage.hpp"

#include <algorithm>
#include <utility>

#include <gtest/gtest.h>

#include "net/protocol/frame_writer.hpp"
#include "net/protocol/metadata_ids.hpp"
#include "worlds/data/entities.hpp"
#include "worlds/entities/relocate.hpp"

namespace orrery::testing {
namespace {

int distance(ChunkPos from, ChunkPos to) {
  return std::max(std::abs(from.x - to.x), std::abs(from.z - to.z));
}

std::unique_ptr<net::Replicator> replicator_for(const Scenario& world, int view_distance) {
  return std::make_unique<net::Replicator>(world.view().info(), net::ReplicationSettings{view_distance});
}

/// As the model client keeps it.
ItemStack plain(const ItemStack& stack) {
  return {stack.item, stack.count};
}

void expect_true_entity(const View& view, EntityId id, const ModelEntity& model) {
  const Body& body = view.get<Body>(id);
  EXPECT_EQ(model.identity, view.get<Identity>(id));
  EXPECT_LT((model.position - body.position).length_squared(), 3.0 / 4096 / 4096);
  EXPECT_EQ(model.yaw, net::angle_of(body.rotation.yaw));
  if (const auto* health = view.find<Health>(id)) {
    EXPECT_EQ(model.head_yaw, model.yaw);
    EXPECT_EQ(model.numbers.at(net::metadata_index::pig::health), health->points);
  }
  if (const auto* dropped = view.find<DroppedItem>(id)) {
    EXPECT_EQ(model.item, plain(dropped->stack));
  }
  if (const auto* inventory = view.find<Inventory>(id)) {
    const auto sent = model.numbers.find(net::metadata_index::player::shared_flags);
    const auto flags = sent != model.numbers.end() ? static_cast<unsigned>(sent->second) : 0U;
    EXPECT_EQ((flags & 2U) != 0, view.get<Stance>(id).sneaking);
    EXPECT_EQ(model.equipment[0], plain(inventory->held(Hand::main)));
    EXPECT_EQ(model.equipment[1], plain(inventory->held(Hand::off)));
    EXPECT_EQ(model.equipment[5], plain(inventory->stacks[slots::head]));
  }
}

}  // namespace

Stage::Stage(int view_distance) : view_distance_(view_distance), replicator_(replicator_for(world, view_distance)) {}

Stage::Seat& Stage::enter(const std::string& name) {
  const EntityId player = world.join(name);
  const Session session = world.view().get<Session>(player);
  Seat& seat = seats_[session.connection];
  seat.uuid = world.view().get<Identity>(player).uuid;
  seat.client.wire_id = session.wire_id;
  return seat;
}

Stage::Seat& Stage::join(const std::string& name) {
  Seat& seat = enter(name);
  settle();
  for (auto& [connection, other] : seats_) {
    other.client.received.clear();
  }
  return seat;
}

void Stage::tick(int count) {
  for (catch_up(); count > 0; --count) {
    world.tick();
    catch_up();
  }
}

void Stage::act(Seat& seat, Action action) {
  world.act(id_of(seat), std::move(action));
  tick();
}

void Stage::edit(const std::function<void(Tx&)>& change) {
  world.edit(change);
  catch_up();
}

void Stage::teleport(EntityId entity, Vec3 to) {
  world.load(chunk_at(to), 0);
  edit([&](Tx& tx) {
    if (tx.find<Body>(entity) != nullptr) {
      teleport_within(tx, entity, {to});
    }
  });
}

void Stage::change_settings(Seat& seat, ClientSettings settings) {
  updates_.push_back({world.view().get<Session>(id_of(seat)).connection, settings});
  seat.settings = settings;
  tick();
}

void Stage::settle() {
  const auto waits = [&](const auto& entry) {
    const int side = 2 * radius_of(entry.second) + 1;
    return id_of(entry.second) != EntityId::none && std::ssize(entry.second.client.chunks) < side * side;
  };
  tick(4);
  for (int left = 100; left > 0 && (world.view().tick() % 2 != 0 || std::ranges::any_of(seats_, waits)); --left) {
    tick();
  }
}

void Stage::hand_over(int view_distance) {
  net::HandOver handed = replicator_->hand_over();
  pass_on({std::move(handed.last)});
  view_distance_ = view_distance;
  replicator_ = replicator_for(world, view_distance);
  const net::Replicated first = replicator_->take_over(*world.baseline_elsewhere(), handed.notes);
  EXPECT_TRUE(first.demand.afresh);
  const std::set<ChunkPos> before = std::exchange(demanded, {});
  pass_on(first);
  EXPECT_EQ(demanded, before);
}

void Stage::catch_up() {
  if (consumed_ == world.history().size()) {
    return;
  }
  while (consumed_ < world.history().size()) {
    const SealedTick& tick = *world.history()[consumed_++];
    if (on_tick) {
      on_tick(tick, updates_);
    }
    last = replicator_->consume(tick, std::exchange(updates_, {}));
    pass_on(last);
    for (auto& [connection, seat] : seats_) {
      answer(connection, seat);
    }
  }
  if (on_caught_up) {
    on_caught_up();
  }
}

void Stage::pass_on(const net::Replicated& replicated) {
  const auto& [delivery, demand] = replicated;
  for (const ChunkPos at : demand.needed) {
    EXPECT_TRUE(demanded.insert(at).second);
  }
  for (const ChunkPos at : demand.released) {
    EXPECT_EQ(demanded.erase(at), 1);
  }
  world.demand(demand.needed, demand.released);
  if (on_delivery) {
    on_delivery(delivery);
  }
  for (const net::Recipient& recipient : delivery.recipients) {
    Seat& seat = seats_.at(recipient.connection);
    seat.client.receive(delivery, recipient);
    if (recipient.entrance) {
      // A Scenario's sessions, unlike a server's, do not remember the newest settings.
      updates_.push_back({recipient.connection, seat.settings});
      updates_.push_back({recipient.connection, net::EarlierBatchesAnswered{recipient.visit}});
    }
  }
}

void Stage::answer(ConnectionId connection, Seat& seat) {
  for (; seat.chunks_per_tick && seat.client.unanswered_batches > 0; --seat.client.unanswered_batches) {
    updates_.push_back({connection, net::BatchReceived{*seat.chunks_per_tick}});
  }
  if (seat.client.unconfirmed_teleport && id_of(seat) != EntityId::none) {
    world.act(id_of(seat), actions::ConfirmTeleport{*std::exchange(seat.client.unconfirmed_teleport, {})});
    world.act(id_of(seat), actions::Loaded{});
  }
}

int Stage::radius_of(const Seat& seat) const {
  return std::clamp(seat.settings.view_distance, 2, view_distance_);
}

void Stage::expect_true_picture(const Seat& seat) const {
  expect_true_chunks(seat);
  expect_true_entities(seat);
  expect_true_window(seat);
  EXPECT_EQ(seat.client.health, world.view().get<Health>(id_of(seat)).points);
}

void Stage::expect_true_chunks(const Seat& seat) const {
  const int radius = radius_of(seat);
  EXPECT_EQ(seat.client.chunks.size(), (2 * radius + 1) * (2 * radius + 1));
  for (const auto& [at, chunk] : seat.client.chunks) {
    EXPECT_LE(distance(at, chunk_at(world.view().get<Body>(id_of(seat)).position)), radius);
    const Column* column = world.view().column(at);
    ASSERT_NE(column, nullptr) << at.x << ", " << at.z;
    EXPECT_TRUE(chunk.has_blocks_of(*column)) << at.x << ", " << at.z;
    EXPECT_TRUE(chunk.has_light_of(*column)) << at.x << ", " << at.z;
  }
}

void Stage::expect_true_entities(const Seat& seat) const {
  const View& view = world.view();
  const ChunkPos center = chunk_at(view.get<Body>(id_of(seat)).position);
  std::size_t visible = 0;
  for (const EntityId id : view.entities_with<Identity>()) {
    const int range = std::min(radius_of(seat), data::is_living(view.get<Identity>(id).kind) ? 10 : 6);
    if (id == id_of(seat) || distance(center, chunk_at(view.get<Body>(id).position)) > range) {
      continue;
    }
    const auto* session = view.find<Session>(id);
    const int wire_id = session != nullptr ? session->wire_id : first_entity_wire_id + static_cast<int>(id);
    ASSERT_TRUE(seat.client.entities.contains(wire_id)) << wire_id;
    expect_true_entity(view, id, seat.client.entities.at(wire_id));
    ++visible;
  }
  EXPECT_EQ(seat.client.entities.size(), visible);
}

void Stage::expect_true_window(const Seat& seat) const {
  const auto& inventory = world.view().get<Inventory>(id_of(seat));
  const auto& window = world.view().get<Window>(id_of(seat));
  std::vector<ItemStack> stacks = inventory.stacks;
  stacks[slots::crafting_result] = window.result;
  if (window.id != 0) {
    stacks = world.view().row<BlockEntity>(window.positions.at(0))->stacks;
    stacks.insert(stacks.end(), &inventory.stacks[slots::first_storage], &inventory.stacks[slots::off_hand]);
  }
  std::ranges::transform(stacks, stacks.begin(), plain);
  EXPECT_EQ(seat.client.window, window.id);
  EXPECT_EQ(seat.client.slots, stacks);
  EXPECT_EQ(seat.client.cursor, plain(inventory.cursor));
  EXPECT_EQ(seat.client.selected, inventory.selected);
}

}  // namespace orrery::testing
