// What a gateway does only as a part of a cluster.
#include "tests/net/gateway/rig.hpp"

namespace orrery::net::test {
namespace {

constexpr NodeId other_node{2};

Guest guest_named(const std::string& name, std::uint64_t number) {
  return {connection_id(other_node, number), {{offline_uuid(name), name}}};
}

Delivery cast_of(const Guest& guest) {
  return {.cast = {{guest.connection, {guest.entry.profile.uuid, guest.entry.profile.name}}}};
}

/// As a link brings it. Its one packet is a pong.
Delivery over_link(Delivery delivery, std::uint32_t number) {
  auto blob = std::make_shared<Bytes>();
  write_pong(*blob, number);
  Recipient& recipient = delivery.recipients.at(0);
  recipient.number = number;
  recipient.slices = {{0, 0, static_cast<std::uint32_t>(blob->size())}};
  delivery.blobs = {blob};
  return delivery;
}

Delivery within_visit(ConnectionId id, std::uint32_t visit) {
  return {.recipients = {{id, visit}}};
}

std::vector<std::int64_t> pongs_to(Client& client) {
  std::vector<std::int64_t> pongs;
  while (const auto packet = client.receive()) {
    if (packet->id == static_cast<std::int32_t>(PlayToClient::ping_response)) {
      pongs.push_back(packet->read().get<std::int64_t>());
    }
  }
  return pongs;
}

class InACluster : public Rig {
 protected:
  using Names = std::multiset<std::string>;

  /// Ada's tab list, without herself. Like the game, it ignores an addition of someone whom it has.
  Names seen_by_ada() {
    while (const auto packet = ada_.receive()) {
      PacketReader in = packet->read();
      if (packet->id == static_cast<std::int32_t>(PlayToClient::player_remove)) {
        in.natural();
        EXPECT_EQ(list_.erase(in.uuid()), 1U);
      } else if (packet->id == static_cast<std::int32_t>(PlayToClient::player_info)) {
        const bool adds = (in.get<std::uint8_t>() & 1U) != 0;
        in.natural();
        const Uuid player = in.uuid();
        EXPECT_TRUE(adds ? list_.try_emplace(player, in.string()).second : list_.contains(player));
      }
    }
    Names names;
    for (const auto& [player, name] : list_) {
      names.insert(name);
    }
    return names;
  }

  PipeClient& ada_ = join("Ada");
  std::map<Uuid, std::string> list_;
};

TEST_F(InACluster, APlayerIsHandedOnOnlyFromAWorld) {
  PipeClient& early = log_in("Early");
  board.take_events();
  order(to_gateway::Transfer{early.id, "b.example", 65535});
  EXPECT_TRUE(early.expect(ConfigurationToClient::disconnect).mentions("join again"));

  order(to_gateway::Transfer{ada_.id, "b.example", 65535});
  const Packet packet = ada_.expect(PlayToClient::transfer);
  PacketReader in = packet.read();
  EXPECT_EQ(in.string(), "b.example");
  EXPECT_EQ(in.varint(), 65535);
  in.expect_end();
  EXPECT_FALSE(ada_.receive());
  EXPECT_EQ(events<from_gateway::Disconnected>().size(), 2U);
}

TEST_F(InACluster, AfterALostDeliveryOnlyAnEntranceGetsThrough) {
  board.deliver(over_link(entrance(ada_.id, 2), 1));
  for (const std::uint32_t number : {2U, 4U, 3U, 5U}) {
    board.deliver(over_link(within_visit(ada_.id, 2), number));
  }
  EXPECT_EQ(pongs_to(ada_), (std::vector<std::int64_t>{1, 2}));
  const auto missed = events<from_gateway::Missed>();
  ASSERT_EQ(missed.size(), 1U);
  EXPECT_EQ(missed[0].visit, 2U);

  board.deliver(over_link(entrance(ada_.id, 3), 1));
  board.deliver(over_link(within_visit(ada_.id, 2), 6));
  board.deliver(over_link(within_visit(ada_.id, 3), 2));
  EXPECT_EQ(pongs_to(ada_), (std::vector<std::int64_t>{1, 2}));
  EXPECT_TRUE(events<from_gateway::Missed>().empty());
}

TEST_F(InACluster, ALostEntranceIsReportedUntilAnotherComes) {
  for (std::uint32_t number = 2; number < 50; ++number) {
    board.deliver(over_link(within_visit(ada_.id, 2), number));
  }
  EXPECT_TRUE(pongs_to(ada_).empty());
  EXPECT_EQ(events<from_gateway::Missed>().size(), 3U);
}

TEST_F(InACluster, GuestsComeAndGoWithTheirNode) {
  const Guest bob = guest_named("Bob", 1);
  order(to_gateway::ShowGuest{bob});
  order(to_gateway::ShowGuest{guest_named("Cy", 2)});
  EXPECT_EQ(seen_by_ada(), (Names{"Bob", "Cy"}));
  order(to_gateway::GuestsOf{other_node, {bob, guest_named("Di", 3)}});
  wait(limits::unlist_delay_ms);
  EXPECT_EQ(seen_by_ada(), (Names{"Bob", "Di"}));
  order(to_gateway::GuestsOf{other_node});
  wait(limits::unlist_delay_ms);
  EXPECT_EQ(seen_by_ada(), Names{});
}

TEST_F(InACluster, LateNewsOfAnEarlierConnectionDoesNotUnlistAPlayer) {
  const Guest earlier = guest_named("Bob", 1);
  order(to_gateway::ShowGuest{earlier});
  order(to_gateway::ShowGuest{guest_named("Bob", 2)});
  board.deliver(cast_of(earlier));
  order(to_gateway::HideGuest{earlier.connection});
  wait(limits::unlist_delay_ms);
  EXPECT_EQ(seen_by_ada(), Names{"Bob"});
}

TEST_F(InACluster, APlayerWhomOnlyAWorldHasNamedStaysIfTheSeatAgrees) {
  const Guest bob = guest_named("Bob", 1);
  board.deliver(cast_of(bob));
  board.deliver(cast_of(guest_named("Cy", 2)));
  board.deliver(within_visit(ada_.id, 1));
  EXPECT_EQ(seen_by_ada(), (Names{"Bob", "Cy"}));
  order(to_gateway::ShowGuest{bob});
  wait(limits::stand_in_ms + limits::unlist_delay_ms);
  EXPECT_EQ(seen_by_ada(), Names{"Bob"});
}

}  // namespace
}  // namespace orrery::net::test
