#include "runtime/base/random.hpp"
#include "tests/net/gateway/rig.hpp"

namespace orrery::net::test {
namespace {

using BadInput = Rig;

bool was_kicked_for(Client& client, std::string_view reason) {
  return client.expect(PlayToClient::kick_disconnect).mentions(reason);
}

void send_often(Client& client, const Bytes& packet, int times) {
  const Bytes frame = client.frame(packet);
  Bytes stream;
  for (int count = 0; count < times; ++count) {
    ByteWriter(stream).raw(frame);
  }
  client.send_bytes(std::move(stream));
}

TEST_F(BadInput, AMalformedPacketCostsOnlyItsConnection) {
  PipeClient& ada = join("Ada");
  PipeClient& bob = join("Bob");
  bob.send(PlayToServer::tick_end, [](PacketWriter& packet) { packet.varint(0); });
  bob.send(PlayToServer::player_loaded);
  ada.send(PlayToServer::player_loaded);
  EXPECT_TRUE(was_kicked_for(bob, "tick_end: 1 bytes are left over"));
  const auto acted = events<from_gateway::Acted>();
  ASSERT_EQ(acted.size(), 1);
  EXPECT_EQ(acted[0].connection, ada.id);
  EXPECT_NE(log().find("Bob (home:1) was disconnected: Bad packet: tick_end"), std::string::npos);
}

TEST_F(BadInput, NamesAreChecked) {
  for (const auto* name : {"", "two words", "é", "new\nline", "seventeen_letters"}) {
    PipeClient& client = connect();
    client.start_login(name);
    client.expect(LoginToClient::disconnect);
  }
  EXPECT_TRUE(board.take_events().empty());
  EXPECT_NE(log().find("new\\nline"), std::string::npos);
  EXPECT_EQ(std::ranges::count(log(), '\n'), 5);
}

TEST_F(BadInput, PacketsOutOfStateAreRefused) {
  PipeClient& hasty = connect();
  hasty.start_login("Ada");
  hasty.send(LoginToServer::login_acknowledged);
  EXPECT_TRUE(hasty.expect(LoginToClient::disconnect).mentions("before the login was answered"));

  PipeClient& nameless = connect();
  nameless.shake_hands(2);
  nameless.send(LoginToServer::login_acknowledged);
  EXPECT_TRUE(nameless.expect(LoginToClient::disconnect).mentions("login_acknowledged: not expected"));

  PipeClient& skipping = log_in("Ada");
  skipping.send(LoginToServer::login_acknowledged);
  skipping.send(ConfigurationToServer::finish_configuration);
  skipping.skip_to(ConfigurationToClient::disconnect);
  EXPECT_TRUE(events<from_gateway::ReadyToPlay>().empty());

  PipeClient& nosy = connect();
  nosy.shake_hands(1);
  send_often(nosy, packet_of(StatusToServer::ping_start), 2);
  nosy.expect(StatusToClient::server_info);
  EXPECT_FALSE(nosy.receive());
  EXPECT_TRUE(nosy.pipe.finished);
}

TEST_F(BadInput, SizesAreJudgedByTheHeaderAndTheState) {
  PipeClient& stranger = connect();
  stranger.shake_hands(2);
  stranger.send_bytes({0x81, 0x10});
  EXPECT_TRUE(stranger.expect(LoginToClient::disconnect).mentions("over the limit of 2048"));

  PipeClient& ada = join("Ada");
  ada.send(PlayToServer::custom_payload, [](PacketWriter& packet) { packet.raw(Bytes(30'000)); });
  EXPECT_FALSE(ada.receive());
  ada.send(PlayToServer::custom_payload, [](PacketWriter& packet) { packet.raw(Bytes(limits::play_packet_bytes)); });
  EXPECT_TRUE(was_kicked_for(ada, "over the limit"));
}

TEST_F(BadInput, ALagSpikePassesButAFloodDoesNot) {
  PipeClient& ada = join("Ada");
  const Bytes move = packet_of(PlayToServer::position, position_body({}));
  for (int spike = 0; spike < 2; ++spike) {
    move_clock(30'000);
    send_often(ada, move, 30 * 100);
    EXPECT_EQ(events<from_gateway::Acted>().size(), 3000);
  }
  send_often(ada, move, 1001);
  EXPECT_TRUE(was_kicked_for(ada, "exceeded_packet_rate"));
}

TEST_F(BadInput, InflatedBytesCountTowardsTheRate) {
  PipeClient& ada = join("Ada");
  send_often(ada, packet_of(PlayToServer::custom_payload, [](PacketWriter& out) { out.raw(Bytes(32'000)); }), 300);
  EXPECT_TRUE(was_kicked_for(ada, "exceeded_packet_rate"));
  ada.send_bytes(Bytes(limits::mib));
  EXPECT_TRUE(ada.pipe.closed);
}

TEST_F(BadInput, SpamEndsAllButOperators) {
  PipeClient& ada = join("Ada");
  PipeClient& op = join("Op", 1);
  const Bytes chat = packet_of(PlayToServer::chat_message, chat_body("hi"));
  const Bytes command = packet_of(PlayToServer::chat_command, [](PacketWriter& packet) { packet.string("list"); });
  send_often(op, command, 100);
  send_often(ada, chat, 10);
  move_clock(1000);
  send_often(ada, command, 1);
  EXPECT_FALSE(ada.receive() || op.receive());
  send_often(ada, command, 1);
  EXPECT_TRUE(was_kicked_for(ada, "disconnect.spam"));
  op.send(PlayToServer::chat_message, chat_body("§k"));
  EXPECT_TRUE(was_kicked_for(op, "illegal_characters"));
}

TEST_F(BadInput, TogglingAHatCannotFloodOthers) {
  PipeClient& ada = join("Ada");
  PipeClient& bob = join("Bob");
  for (int round = 0; round < 101; ++round) {
    bob.send(PlayToServer::settings, settings_body(round % 2 == 0 ? 0 : 0x40));
  }
  wait(limits::housekeeping_interval_ms);
  EXPECT_EQ(ada.expect(PlayToClient::player_info).fields.back(), 0);
  EXPECT_FALSE(ada.receive());
}

TEST_F(BadInput, EventsThatNobodyTakesAreBounded) {
  PipeClient& ada = join("Ada");
  const auto walk = [&] {
    move_clock(10'000);
    send_often(ada, packet_of(PlayToServer::position, position_body({})), 3000);
  };
  walk();
  walk();
  EXPECT_EQ(events<from_gateway::Acted>().size(), 6000);
  walk();
  walk();
  walk();
  EXPECT_EQ(events<from_gateway::Acted>().size(), 8192);
  EXPECT_TRUE(was_kicked_for(ada, "too far behind"));
}

TEST_F(BadInput, ALoginThatNeverFinishesEnds) {
  PipeClient& silent = connect();
  PipeClient& stuck = log_in("Stuck");
  PipeClient& ada = join("Ada");
  wait(29'999);
  EXPECT_FALSE(silent.pipe.finished || stuck.pipe.finished);
  wait(1);
  EXPECT_TRUE(silent.pipe.finished);
  EXPECT_TRUE(stuck.expect(ConfigurationToClient::disconnect).mentions("slow_login"));
  EXPECT_FALSE(ada.pipe.finished);
}

TEST_F(BadInput, AClientThatStopsReadingIsDropped) {
  PipeClient& ada = join("Ada");
  ada.pipe.room = 0;
  ada.pipe.writes = 0;
  const Delivery megabyte{{std::make_shared<Bytes>(limits::mib)}, {{ada.id, 1, std::nullopt, {{0, 0, limits::mib}}}}};
  for (std::size_t sent = 0; sent < limits::backlog_bytes; sent += limits::mib) {
    board.deliver(megabyte);
  }
  EXPECT_FALSE(ada.pipe.closed);
  board.deliver(megabyte);
  EXPECT_TRUE(ada.pipe.closed);
  EXPECT_EQ(ada.pipe.writes, 1);
  EXPECT_EQ(events<from_gateway::Disconnected>().size(), 1);
}

TEST_F(BadInput, AFloodOfConnectionsPushesOutOnlyItself) {
  PipeClient& playing = join("Ada");
  PipeClient& slow = connect("home");
  std::vector<PipeClient*> flood(3 * limits::pending_connections);
  std::ranges::generate(flood, [&] { return &connect("elsewhere"); });
  EXPECT_EQ(std::ranges::count_if(flood, [](PipeClient* client) { return !client->pipe.closed; }),
            limits::pending_connections - 1);
  EXPECT_FALSE(slow.pipe.closed || playing.pipe.closed || flood.back()->pipe.closed);

  order(to_gateway::Kick{playing.id, literal("still logged")});
  EXPECT_EQ(std::ranges::count(log(), '\n'), limits::log_lines.burst + 1);
  EXPECT_NE(log().find("still logged"), std::string::npos);
  wait(1000);
  EXPECT_NE(log().find("Left out 2019 more lines"), std::string::npos);
}

TEST_F(BadInput, PlayersKeepTheirPlacesWhenDescriptorsRunOut) {
  for (std::size_t count = 0; count < max_connections; ++count) {
    connect().start_login("Player");
  }
  EXPECT_TRUE(connect().pipe.closed);
  EXPECT_FALSE(board.make_room("Too many open files"));
  EXPECT_TRUE(events<from_gateway::Disconnected>().empty());
}

TEST_F(BadInput, MutatedConversationsKeepTheOrderOfEvents) {
  const auto framed = [](Framing framing, auto id, const Body& body) {
    Bytes bytes;
    write_frame(bytes, id, body, framing);
    return bytes;
  };
  const Body nothing = [](PacketWriter& /*packet*/) {};
  const std::vector<Bytes> script{
      {7, 0, 0x87, 6, 0, 0, 0, 2},
      framed(Framing::plain, LoginToServer::login_start,
             [](PacketWriter& out) { out.raw(bytes_of("\1Asixteen bytes id")); }),
      framed(Framing::compressed, LoginToServer::login_acknowledged, nothing),
      framed(Framing::compressed, ConfigurationToServer::settings, settings_body()),
      framed(Framing::compressed, ConfigurationToServer::select_known_packs, [](PacketWriter& out) { out.count(0); }),
      framed(Framing::compressed, ConfigurationToServer::finish_configuration, nothing),
      framed(Framing::compressed, PlayToServer::chat_message, chat_body(std::string(250, 'a'))),
      framed(Framing::compressed, PlayToServer::position, position_body({1, 2, 3})),
  };
  Random random(6);
  std::set<std::string> histories;
  for (int round = 0; round < 1500; ++round) {
    PipeClient& client = connect();
    for (Bytes part : script) {
      if (random.below(6) == 0) {
        part[random.below(static_cast<int>(part.size()))] ^= 1U << random.below(8);
      }
      client.send_bytes(std::move(part));
      order(to_gateway::Allow{client.id, 1});
    }
    client.pipe.hung_up = true;
    board.serve(client.id);
    client.pipe.to_client = Bytes();
    ASSERT_FALSE(board.has_connections());
    std::string history;
    for (const GatewayEvent& event : board.take_events()) {
      history += std::string_view("LRAAMD").at(event.index());
    }
    histories.insert(history);
  }
  EXPECT_EQ(histories, (std::set<std::string>{"", "LD", "LRAAD", "LRAD", "LRD"}));
}

}  // namespace
}  // namespace orrery::net::test
