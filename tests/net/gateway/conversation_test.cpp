#include <algorithm>

#include "runtime/base/random.hpp"
#include "tests/net/gateway/rig.hpp"
#include "worlds/data/registries.hpp"

namespace orrery::net::test {
namespace {

using Conversation = Rig;

std::string status_seen_by(Client& client) {
  client.shake_hands(1);
  client.send(StatusToServer::ping_start);
  return std::string(client.expect(StatusToClient::server_info).read().string());
}

struct Listed {
  std::string name;
  int mode = 0;
  int latency_ms = 0;
  bool hat = false;
  bool operator==(const Listed&) const = default;
};

std::vector<Listed> read_tab_list(Client& client) {
  const Packet packet = client.expect(PlayToClient::player_info);
  PacketReader in = packet.read();
  const auto actions = in.get<std::uint8_t>();
  EXPECT_EQ(actions | 1, 0xdd);
  std::vector<Listed> entries(in.natural());
  for (Listed& entry : entries) {
    in.uuid();
    if ((actions & 1) != 0) {
      entry.name = in.string();
      in.up_to(0);
    }
    entry.mode = in.varint();
    EXPECT_TRUE(in.boolean());
    entry.latency_ms = in.varint();
    in.varint();
    entry.hat = in.boolean();
  }
  in.expect_end();
  return entries;
}

Delivery numbered(ConnectionId id, std::uint32_t visit, std::int64_t number) {
  auto blob = std::make_shared<Bytes>();
  write_pong(*blob, number);
  return {{blob}, {{id, visit, std::nullopt, {{0, 0, static_cast<std::uint32_t>(blob->size())}}}}};
}

Guest guest_of(NodeId node, const std::string& name) {
  return {connection_id(node, name.size()), {.profile = {.uuid = offline_uuid(name), .name = name}}};
}

TEST_F(Conversation, AGuestIsListedUntilTheirNodeNoLongerHasThem) {
  PipeClient& client = join("Ada");
  const Guest stays = guest_of(NodeId{2}, "Bo");
  order(to_gateway::ShowGuest{stays});
  EXPECT_EQ(read_tab_list(client).at(0).name, "Bo");
  order(to_gateway::GuestsOf{NodeId{2}, {stays, guest_of(NodeId{2}, "Cyd")}});
  order(to_gateway::ShowGuest{guest_of(NodeId{3}, "Dana")});
  const auto online = [this](int count) {
    return status_seen_by(connect()).find("\"online\":" + std::to_string(count)) != std::string::npos;
  };
  EXPECT_TRUE(online(4));
  order(to_gateway::GuestsOf{NodeId{2}, {stays}});
  EXPECT_TRUE(online(3));
  order(to_gateway::HideGuest{stays.connection});
  order(to_gateway::HideGuest{client.id});
  EXPECT_TRUE(online(2));
}

TEST_F(Conversation, APlayerWhoComesOverFromAnotherNodeIsListedOnce) {
  const Guest guest = guest_of(NodeId{2}, "Ada");
  order(to_gateway::ShowGuest{guest});
  PipeClient& client = join("Ada");
  order(to_gateway::HideGuest{guest.connection});
  wait(5000);
  while (const auto packet = client.receive()) {
    EXPECT_NE(packet->id, static_cast<int>(PlayToClient::player_remove));
  }
  EXPECT_NE(status_seen_by(connect()).find("\"online\":1"), std::string::npos);
}

TEST_F(Conversation, APlayerWhoIsHandedOnIsToldWhereToGo) {
  PipeClient& client = join("Ada");
  order(to_gateway::Transfer{client.id, "b.example", 40000});
  const Packet packet = client.expect(PlayToClient::transfer);
  PacketReader in = packet.read();
  EXPECT_EQ(in.string(), "b.example");
  EXPECT_EQ(in.varint(), 40000);
  in.expect_end();
  EXPECT_EQ(events<from_gateway::Disconnected>().size(), 1U);
}

TEST_F(Conversation, TheServerListShowsWhoAgreesToBeShown) {
  join("Ada");
  join("Shy", 0, settings_body(0, 0, false));
  log_in("Unlisted");
  PipeClient& client = connect();
  EXPECT_EQ(status_seen_by(client),
            R"({"version":{"name":"26.1-26.1.2","protocol":775},"players":{"max":7,"online":2,"sample":[)"
            R"({"name":"Ada","id":")" +
                to_string(offline_uuid("Ada")) +
                R"("},{"name":"Anonymous Player","id":"00000000-0000-0000-0000-000000000000"}]},)"
                R"("description":{"text":"A \"quoted\" café"},"enforcesSecureChat":false})");
  client.send(StatusToServer::ping, [](PacketWriter& packet) { packet.put<std::int64_t>(-5); });
  EXPECT_EQ(client.expect(StatusToClient::ping).read().get<std::int64_t>(), -5);
  EXPECT_TRUE(client.pipe.finished);
  EXPECT_EQ(log(), "");
}

TEST_F(Conversation, ALegacyPingIsAnswered) {
  for (const Bytes& ping : {Bytes{0xfe}, Bytes{0xfe, 1}, Bytes{0xfe, 1, 0xfa, 0, 11}}) {
    PipeClient& client = connect();
    client.send_bytes(ping);
    ByteReader in(client.pipe.to_client);
    EXPECT_EQ(in.get<std::uint8_t>(), 0xff);
    std::u16string text(in.get<std::uint16_t>(), 0);
    std::ranges::generate(text, [&] { return in.get<char16_t>(); });
    std::ranges::replace(text, u'\0', u'|');
    EXPECT_TRUE(text == u"§1|127|26.1-26.1.2|A \"quoted\" caf|0|7");
    EXPECT_TRUE(client.pipe.finished);
  }
}

TEST_F(Conversation, AnotherVersionIsToldWhichToUse) {
  for (const auto& [protocol, key] : {std::pair(47, "outdated_client"), {774, "incompatible"}, {776, "incompatible"}}) {
    PipeClient& client = connect();
    client.shake_hands(2, protocol);
    const Packet refusal = client.expect(LoginToClient::disconnect);
    EXPECT_TRUE(refusal.mentions(key) && refusal.mentions("26.1-26.1.2"));
  }
  EXPECT_TRUE(board.take_events().empty());
}

TEST_F(Conversation, ConfigurationHasItsOrderAndLeavesOutOnlyWhatTheClientHas) {
  for (const auto& [release, is_ours] : {std::pair("26.1.2", true), {"26.2", false}}) {
    PipeClient& client = log_in("Ada");
    EXPECT_TRUE(board.take_urgency());
    EXPECT_EQ(events<from_gateway::LoginRequested>().at(0).uuid, offline_uuid("Ada"));
    EXPECT_FALSE(client.receive());
    client.send(LoginToServer::login_acknowledged);
    client.send(ConfigurationToServer::settings, settings_body());
    EXPECT_TRUE(client.expect(ConfigurationToClient::custom_payload).mentions("minecraft:brand"));
    EXPECT_TRUE(client.expect(ConfigurationToClient::select_known_packs).mentions("26.1.2"));
    EXPECT_FALSE(client.receive());
    client.send(ConfigurationToServer::select_known_packs, [&](PacketWriter& packet) {
      packet.count(1);
      for (const char* part : {"minecraft", "core", release}) {
        packet.string(part);
      }
    });
    client.expect(ConfigurationToClient::feature_flags);
    for (const data::Registry& registry : data::synced_registries()) {
      const Packet packet = client.expect(ConfigurationToClient::registry_data);
      PacketReader in = packet.read();
      EXPECT_EQ(in.string(), "minecraft:" + std::string(registry.name));
      ASSERT_EQ(in.natural(), registry.size());
      in.identifier();
      EXPECT_EQ(in.boolean(), !is_ours);
    }
    EXPECT_TRUE(client.expect(ConfigurationToClient::tags).mentions("minecraft:mineable/axe"));
    client.expect(ConfigurationToClient::finish_configuration);
    client.send(ConfigurationToServer::finish_configuration);
    EXPECT_EQ(events<from_gateway::ReadyToPlay>().at(0).settings, (ClientSettings{12, 0x7f, true}));
    EXPECT_EQ(client.pipe.attention, Attention::batched);
  }
}

TEST_F(Conversation, TheFirstEntranceCatchesUpInOneWrite) {
  PipeClient& ada = join("Ada");
  PipeClient& bob = log_in("Bob", 2);
  order(to_gateway::SystemMessage{.message = literal("before the listing")});
  order(to_gateway::List{bob.id});
  order(to_gateway::SystemMessage{.message = literal("held")});
  bob.configure();
  EXPECT_FALSE(bob.receive());

  Delivery first = numbered(bob.id, 1, 99);
  first.recipients[0].entrance = Entrance{"arena", "the_end", false, GameMode::creative};
  bob.pipe.writes = 0;
  board.deliver(first);
  EXPECT_EQ(bob.pipe.writes, 1);
  const Packet login = bob.expect(PlayToClient::login);
  EXPECT_EQ(login.read().get<std::int32_t>(), 2);
  EXPECT_TRUE(login.mentions("minecraft:arena"));
  EXPECT_EQ(bob.expect(PlayToClient::entity_status).fields, (Bytes{0, 0, 0, 2, 26}));
  EXPECT_TRUE(bob.expect(PlayToClient::declare_commands).mentions("gamemode"));
  bob.expect(PlayToClient::declare_recipes);
  EXPECT_EQ(read_tab_list(bob), (std::vector<Listed>{{"Ada", 0, 0, true}, {"Bob", 1, 0, true}}));
  EXPECT_TRUE(bob.expect(PlayToClient::system_chat).mentions("held"));
  bob.expect(PlayToClient::ping_response);
  EXPECT_FALSE(bob.receive());

  wait(0);
  ada.expect(PlayToClient::system_chat);
  EXPECT_EQ(read_tab_list(ada).at(0).name, "Bob");
  ada.expect(PlayToClient::system_chat);
  EXPECT_EQ(read_tab_list(ada).at(0).mode, 1);
}

TEST_F(Conversation, AVisitThatHadNoFarewellLeavesItsLevelBeforeTheSameWorldComesAgain) {
  PipeClient& ada = join("Ada");
  const auto expect_entry = [&ada] {
    EXPECT_TRUE(ada.expect(PlayToClient::respawn).mentions("minecraft:arena"));
    ada.expect(PlayToClient::entity_status);
  };
  board.deliver(entrance(ada.id, 2, "arena"));
  expect_entry();
  for (const std::uint32_t visit : {2, 3}) {
    board.deliver(entrance(ada.id, visit, "arena"));
    EXPECT_TRUE(ada.expect(PlayToClient::respawn).mentions("orrery:elsewhere"));
    expect_entry();
  }
  board.deliver({.recipients = {{.connection = ada.id, .visit = 3, .farewell = true}}});
  board.deliver(entrance(ada.id, 4, "arena"));
  expect_entry();
}

TEST_F(Conversation, ALaterVisitRespawnsAndSilencesEarlierOnes) {
  PipeClient& ada = join("Ada");
  board.deliver(entrance(ada.id, 3, "arena"));
  EXPECT_TRUE(ada.expect(PlayToClient::respawn).mentions("minecraft:arena"));
  ada.expect(PlayToClient::entity_status);
  board.deliver(entrance(ada.id, 2, "late", GameMode::creative));
  for (const std::uint32_t visit : {1, 3, 4}) {
    board.deliver(numbered(ada.id, visit, visit));
  }
  EXPECT_EQ(ada.expect(PlayToClient::ping_response).read().get<std::int64_t>(), 3);
  EXPECT_FALSE(ada.receive());
}

TEST_F(Conversation, SlicesArriveInOrderHoweverLittleTheSocketTakes) {
  PipeClient& ada = join("Ada");
  Random random(1);
  auto blob = std::make_shared<Bytes>();
  for (int number = 0; number < 8; ++number) {
    write_pong(*blob, number);
  }
  const auto size = static_cast<std::uint32_t>(blob->size() / 8);
  std::vector<int> sent;
  for (int round = 0; round < 300; ++round) {
    Recipient recipient{ada.id, 1};
    for (int left = random.below(6); left > 0; --left) {
      sent.push_back(random.below(8));
      recipient.slices.push_back({static_cast<std::uint32_t>(random.below(2)), sent.back() * size, size});
    }
    board.deliver({{blob, blob}, {recipient}});
    ada.pipe.room = random.below(60);
    if (ada.pipe.attention == Attention::prompt_or_writable) {
      board.serve(ada.id);
    }
  }
  ada.pipe.room = 1'000'000;
  board.serve(ada.id);
  for (const int number : sent) {
    ASSERT_EQ(ada.expect(PlayToClient::ping_response).read().get<std::int64_t>(), number);
  }
  EXPECT_FALSE(ada.receive());
  EXPECT_EQ(ada.pipe.attention, Attention::batched);
}

TEST_F(Conversation, ActionsWaitForTheCycleInOrder) {
  PipeClient& ada = join("Ada");
  ada.send(PlayToServer::position, position_body({1, 2, 3}));
  ada.send(PlayToServer::tick_end);
  ada.send(PlayToServer::chunk_batch_received, [](PacketWriter& packet) { packet.put<float>(9); });
  ada.send(PlayToServer::settings, settings_body(1));
  EXPECT_FALSE(board.take_urgency());
  ada.pipe.hung_up = true;
  board.serve(ada.id);
  EXPECT_TRUE(board.take_urgency());
  const auto taken = board.take_events();
  ASSERT_EQ(taken.size(), 4);
  EXPECT_EQ(std::get<actions::Move>(std::get<from_gateway::Acted>(taken[0]).action).position, (Vec3{1, 2, 3}));
  EXPECT_EQ(std::get<BatchReceived>(std::get<ViewerUpdate>(taken[1]).what).chunks_per_tick, 9);
  EXPECT_EQ(std::get<ClientSettings>(std::get<ViewerUpdate>(taken[2]).what).skin_parts, 1);
  EXPECT_EQ(std::get<from_gateway::Disconnected>(taken[3]).connection, ada.id);
  wait(limits::unlist_delay_ms);
  EXPECT_TRUE(board.is_idle());
}

TEST_F(Conversation, ANewVisitHearsWhenTheBatchesOfTheOldOneAreAnswered) {
  PipeClient& ada = join("Ada");
  board.deliver({.recipients = {{.connection = ada.id, .visit = 1, .chunk_batch = true}}});
  board.deliver({.recipients = {{.connection = ada.id, .visit = 1, .chunk_batch = true}}});
  board.deliver(entrance(ada.id, 2, "arena"));
  const auto answer = [&](float rate) {
    ada.send(PlayToServer::chunk_batch_received, [rate](PacketWriter& packet) { packet.put<float>(rate); });
    board.serve(ada.id);
    return board.take_events();
  };
  EXPECT_TRUE(answer(9).empty());
  const auto settled = std::get<EarlierBatchesAnswered>(std::get<ViewerUpdate>(answer(20).at(0)).what);
  EXPECT_EQ(settled.visit, 2U);
  EXPECT_EQ(settled.chunks_per_tick, 20);
  EXPECT_EQ(std::get<BatchReceived>(std::get<ViewerUpdate>(answer(30).at(0)).what).chunks_per_tick, 30);
}

TEST_F(Conversation, ChatHasARunningIndexForEachListener) {
  PipeClient& ada = join("Ada");
  const to_gateway::PlayerChat hello{offline_uuid("Ada"), player_name("Ada"), "hello"};
  order(hello);
  PipeClient& bob = join("Bob");
  PipeClient& quiet = join("Quiet", 0, settings_body(0, 1));
  order(hello);
  EXPECT_EQ(ada.expect(PlayToClient::player_chat).read().varint(), 1);
  EXPECT_EQ(bob.expect(PlayToClient::player_chat).read().varint(), 0);
  EXPECT_FALSE(quiet.receive());
  order(to_gateway::PlayerChat{offline_uuid("Gone"), player_name("Gone"), "last words"});
  EXPECT_TRUE(bob.expect(PlayToClient::system_chat).mentions("chat.type.text"));
}

TEST_F(Conversation, CompletionFollowsPermissionAndCountsInUtf16) {
  PipeClient& ada = join("Ada");
  const auto ask = [&](const char* line) {
    ada.send(PlayToServer::tab_complete, [&](PacketWriter& packet) {
      packet.varint(7);
      packet.string(line);
    });
    return ada.expect(PlayToClient::tab_complete);
  };
  board.apply(
      {to_gateway::WorldNamed{"arena"}, to_gateway::WorldNamed{"armoury"}, to_gateway::WorldNamed{"armoury", false}});
  EXPECT_FALSE(ask("/execute in ar").mentions("arena"));
  order(to_gateway::SetPermission{ada.id, 4});
  EXPECT_EQ(ada.expect(PlayToClient::entity_status).fields.back(), 28);
  ada.expect(PlayToClient::declare_commands);
  const Packet worlds = ask("/execute in ar");
  EXPECT_TRUE(worlds.mentions("arena") && !worlds.mentions("armoury"));
  const Packet players = ask("/tp @e[name=\"é😀\"] A");
  EXPECT_EQ(Bytes(players.fields.begin(), players.fields.begin() + 3), (Bytes{7, 19, 1}));
  EXPECT_TRUE(players.mentions("Ada"));
}

TEST_F(Conversation, ALeaverStaysListedForPacketsOnTheWay) {
  PipeClient& ada = join("Ada");
  PipeClient& bob = join("Bob");
  order(to_gateway::Kick{bob.id, literal("bye")});
  wait(limits::unlist_delay_ms - 1);
  EXPECT_FALSE(ada.receive());
  EXPECT_NE(status_seen_by(connect()).find("\"online\":1"), std::string::npos);
  wait(1);
  ada.expect(PlayToClient::player_remove);
}

TEST_F(Conversation, ASecondLoginTakesTheFirstOnesPlaceInEitherOrder) {
  PipeClient& ada = join("Ada");
  for (const bool kick_first : {true, false}) {
    const to_gateway::Kick kick{join("Bob").id, literal("elsewhere")};
    const to_gateway::List list{log_in("Bob").id};
    board.apply(kick_first ? std::vector<GatewayOrder>{kick, list} : std::vector<GatewayOrder>{list, kick});
    wait(1000);
    ada.expect(PlayToClient::player_remove);
    EXPECT_EQ(read_tab_list(ada).at(0).name, "Bob");
    EXPECT_FALSE(ada.receive());
  }
}

TEST_F(Conversation, KeepAlivesMeasureLatencyAndEndTheSilent) {
  PipeClient& ada = join("Ada");
  const auto answer_after = [&](std::int64_t delay_ms) {
    wait(limits::keep_alive_interval_ms);
    const Packet question = ada.expect(PlayToClient::keep_alive);
    EXPECT_EQ(ada.pipe.attention, Attention::prompt);
    move_clock(delay_ms);
    ada.send(PlayToServer::keep_alive, [&](PacketWriter& packet) { packet.raw(question.fields); });
    EXPECT_EQ(ada.pipe.attention, Attention::batched);
  };
  answer_after(40);
  answer_after(80);
  wait(limits::keep_alive_interval_ms);
  ada.expect(PlayToClient::keep_alive);
  EXPECT_EQ(read_tab_list(ada).at(0).latency_ms, 50);
  wait(limits::keep_alive_timeout_ms - 1);
  EXPECT_FALSE(ada.receive());
  wait(1);
  EXPECT_TRUE(ada.expect(PlayToClient::kick_disconnect).mentions("disconnect.timeout"));
}

TEST_F(Conversation, ConfigurationHasItsOwnKeepAlive) {
  PipeClient& ada = log_in("Ada");
  ada.send(LoginToServer::login_acknowledged);
  wait(limits::keep_alive_interval_ms);
  const Packet question = ada.skip_to(ConfigurationToClient::keep_alive);
  const Body answer = [&](PacketWriter& packet) { packet.raw(question.fields); };
  ada.send(ConfigurationToServer::keep_alive, answer);
  EXPECT_FALSE(ada.receive());
  ada.send(ConfigurationToServer::keep_alive, answer);
  ada.expect(ConfigurationToClient::disconnect);
}

TEST_F(Conversation, AKickUsesThePacketOfTheStateThatTheClientIsReadingIn) {
  const auto kicked = [&](PipeClient& client, auto disconnect) {
    while (client.receive()) {
    }
    board.apply({to_gateway::Kick{client.id, literal("go away")}, to_gateway::Kick{client.id, literal("twice")}});
    EXPECT_TRUE(client.expect(disconnect).mentions("go away"));
    EXPECT_FALSE(client.receive());
    EXPECT_TRUE(client.pipe.finished);
    wait(limits::linger_ms);
    EXPECT_TRUE(client.pipe.closed);
    EXPECT_EQ(events<from_gateway::Disconnected>().size(), 1);
  };
  PipeClient& waiting = connect();
  waiting.start_login("Ada");
  kicked(waiting, LoginToClient::disconnect);
  kicked(log_in("Ada"), ConfigurationToClient::disconnect);
  PipeClient& finishing = log_in("Ada");
  finishing.send(LoginToServer::login_acknowledged);
  finishing.send(ConfigurationToServer::select_known_packs, [](PacketWriter& packet) { packet.count(0); });
  kicked(finishing, PlayToClient::kick_disconnect);
  kicked(join("Ada"), PlayToClient::kick_disconnect);
}

}  // namespace
}  // namespace orrery::net::test
