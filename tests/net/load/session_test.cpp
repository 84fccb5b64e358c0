#include <gtest/gtest.h>

#include "net/load/conduct/legs.hpp"
#include "net/load/report/figures.hpp"
#include "net/protocol/login_packets.hpp"
#include "tests/net/load/puppet_server.hpp"
#include "worlds/data/block_names.hpp"
#include "worlds/data/blocks.hpp"

namespace orrery::net::load {
namespace {

int level(int /*x*/, int /*z*/) {
  return 10;
}

class LoadClient : public ::testing::Test {
 protected:
  void tick() {
    commons.now += tick_length;
    server.session.end_tick();
  }

  void set_block(BlockPos at, Block block) {
    server.send(PlayToClient::block_change, [&](PacketWriter& out) {
      out.position(at);
      out.varint(static_cast<std::int32_t>(data::default_state(block)));
    });
  }

  Commons commons;
  PuppetServer server{commons};
  Avatar& avatar = server.session.avatar();
};

TEST_F(LoadClient, CompressesFromTheSizeThatTheServerChooses) {
  for (const int threshold : {-1, 0, 64, 1000}) {
    PuppetServer other(commons);
    other.admit(threshold);
    other.configure();
    other.pipe.to_client.clear();
    other.session.avatar().type(std::string(500, 'a'));
    other.session.end_tick();
    EXPECT_EQ(other.pipe.to_client.size() < 100, threshold == 0 || threshold == 64) << threshold;
    EXPECT_EQ(other.take(PlayToServer::chat_command).at(0).size(), 502U);
    other.send(PlayToClient::keep_alive, [](PacketWriter& out) { out.put<std::int64_t>(258); });
    EXPECT_EQ(other.take(PlayToServer::keep_alive).at(0), (Bytes{0, 0, 0, 0, 0, 0, 1, 2}));
  }
}

TEST_F(LoadClient, EncryptsWhenAsked) {
  const auto key = ServerKey::generate();
  const Challenge challenge{1, 2, 3, 4};
  server.pipe.to_client.clear();
  Bytes request;
  write_key_request(request, key->public_key(), challenge);
  server.send_bytes(request);
  const Bytes answer = server.take(LoginToServer::encryption_begin).at(0);
  PacketReader in(answer);
  const ByteSpan sealed_secret = in.bytes(512);
  const SharedSecret secret = key->open(sealed_secret, in.bytes(512), challenge).value();
  server.encryptor.emplace(secret, StreamCipher::Direction::encrypt);
  server.admit();
  StreamCipher(secret, StreamCipher::Direction::decrypt).apply(server.pipe.to_client);
  EXPECT_EQ(server.take(LoginToServer::login_acknowledged).size(), 1U);
}

TEST_F(LoadClient, AnswersWhatOtherServersAsk) {
  server.pipe.to_client.clear();
  server.send(LoginToClient::login_plugin_request, [](PacketWriter& out) { out.varint(9); });
  EXPECT_EQ(server.take(LoginToServer::login_plugin_response).at(0), (Bytes{9, 0}));
  server.bring_to({0.5, 10, 0.5}, level);
  server.send(PlayToClient::add_resource_pack, [](PacketWriter& out) { out.uuid({1, 2}); });
  EXPECT_EQ(server.take(PlayToServer::resource_pack_receive).back().back(), 0);
  server.send(PlayToClient::start_configuration);
  EXPECT_EQ(server.take(PlayToServer::configuration_acknowledged).size(), 1U);
  EXPECT_FALSE(avatar.can_act());
  server.send(ConfigurationToClient::select_known_packs, [](PacketWriter& out) {
    out.count(2);
    for (const char* part : {"mod", "extra", "1", "minecraft", "core", "26.1.2"}) {
      out.string(part);
    }
  });
  EXPECT_EQ(text_of(server.take(ConfigurationToServer::select_known_packs).at(0)), "\1\11minecraft\4core\00626.1.2");
  server.send(ConfigurationToClient::ping, [](PacketWriter& out) { out.put<std::int32_t>(3); });
  EXPECT_EQ(server.take(ConfigurationToServer::pong).at(0), (Bytes{0, 0, 0, 3}));
}

TEST_F(LoadClient, GivesTheServersReasonInWords) {
  server.send(LoginToClient::disconnect, [](PacketWriter& out) {
    out.string(R"({"translate":"multiplayer.disconnect.server_full","bold":true})");
  });
  EXPECT_EQ(server.session.ending(), "The server is full!");
}

TEST_F(LoadClient, GivesUpOnASilentServer) {
  commons.now += patience - tick_length;
  tick();
  EXPECT_FALSE(server.session.ending());
  tick();
  EXPECT_EQ(server.session.ending(), "The server sent nothing for 30 s");
}

TEST_F(LoadClient, DiesRespawnsAndChangesWorld) {
  server.bring_to({0.5, 10, 0.5}, level);
  EXPECT_TRUE(avatar.has_whole_view());
  EXPECT_EQ(server.take(PlayToServer::player_loaded).size(), 1U);
  server.send(PlayToClient::update_health, [](PacketWriter& out) { out.put<float>(0); });
  server.send(PlayToClient::death_combat_event);
  for (int ticks = 0; ticks < 60; ++ticks) {
    tick();
  }
  EXPECT_EQ(server.take(PlayToServer::client_command).size(), 1U);
  server.respawn("second");
  server.teleport({0.5, 10, 0.5});
  EXPECT_FALSE(avatar.can_act());
  server.send_chunk({0, 0}, level);
  EXPECT_EQ(server.take(PlayToServer::player_loaded).size(), 1U);
  EXPECT_EQ(commons.tally[Count::deaths], 1U);
  EXPECT_EQ(commons.tally[Count::world_changes], 1U);
  EXPECT_EQ(commons.tally[Count::corrections], 0U);
  EXPECT_TRUE(commons.atlas.at("minecraft:first").empty());
}

TEST_F(LoadClient, CountsATeleportAfterAStepAsACorrection) {
  server.bring_to({0.5, 10, 0.5}, level);
  server.teleport({1, 20, 0}, 1);
  EXPECT_EQ(avatar.position(), (Vec3{1.5, 20, 0}));
  EXPECT_EQ(commons.tally[Count::corrections], 0U);
  avatar.step({2, 20, 0}, 0, true);
  server.teleport({1.5, 20, 0});
  EXPECT_EQ(commons.tally[Count::corrections], 1U);
}

TEST_F(LoadClient, CountsOnlyTheBlocksThatTheServerConfirms) {
  server.bring_to({0.5, 10, 0.5}, level);
  avatar.place_on({-3, 9, 2});
  set_block({-3, 10, 2}, blocks::air);
  EXPECT_EQ(commons.tally[Count::blocks_placed], 0U);
  avatar.place_on({-3, 9, 2});
  set_block({-3, 10, 2}, blocks::dirt);
  EXPECT_EQ(commons.tally[Count::blocks_placed], 1U);
  EXPECT_EQ(avatar.ground().height_at(-3, 2), 11);
  EXPECT_EQ(avatar.ground().height_at(-2, 2), 10);
  server.send(PlayToClient::multi_block_change, [](PacketWriter& out) {
    out.put<std::uint64_t>(~std::uint64_t{0} << 42U);
    out.count(1);
    out.varlong(13 << 8 | 2 << 4 | 10);
  });
  EXPECT_EQ(avatar.ground().height_at(-3, 2), 10);
}

TEST_F(LoadClient, AWorldThatHangsForGoodShowsInTheFigures) {
  server.bring_to({0.5, 10, 0.5}, level);
  for (int ticks = 0; ticks <= 440; ++ticks) {
    if (ticks <= 200 && ticks % 20 == 0) {
      server.send(PlayToClient::update_time, [&](PacketWriter& out) { out.put<std::int64_t>(ticks); });
    }
    if (ticks == 400) {
      avatar.place_on({2, 9, 2});
      EXPECT_TRUE(avatar.awaits_block());
    }
    tick();
  }
  EXPECT_FALSE(avatar.awaits_block());
  avatar.stop_waiting();
  const Figures figures(commons.tally);
  EXPECT_NEAR(*figures["tps"], 10, 0.1);
  EXPECT_NEAR(*figures["block_ms.max"], 2050, 1);
}

TEST_F(LoadClient, KeepsAChunkUntilItsLastHolderDropsIt) {
  server.bring_to({0.5, 10, 0.5}, level);
  {
    PuppetServer other(commons);
    other.bring_to({0.5, 10, 0.5}, level);
    server.send(PlayToClient::unload_chunk,
                [](PacketWriter& out) { out.put<std::uint64_t>(ChunkPos{-2, 1}.packed()); });
    EXPECT_FALSE(avatar.ground().height_at(16, -32));
    EXPECT_EQ(other.session.avatar().ground().height_at(16, -32), 10);
  }
  EXPECT_EQ(commons.atlas.at("minecraft:first").size(), 24U);
}

TEST_F(LoadClient, NeverWalksIntoAColumnOrOffTheEdge) {
  const auto rough = [](int x, int z) {
    const bool is_void = std::abs(x) > 20 || std::abs(z) > 20;
    const int bump = Random(ChunkPos{x / 2, z / 2}.packed()).below(8);
    return is_void ? PuppetServer::min_y : 10 + (bump == 7 ? 6 : bump % 2);
  };
  server.bring_to({0.5, 16, 0.5}, rough);
  Random random(3);
  for (const Walk& walk : {Walk{.blocks_per_second = 20}, Walk{.radius_blocks = 10}}) {
    Legs legs(walk, random);
    double distance = 0;
    for (int ticks = 0; ticks < 3000; ++ticks) {
      const Vec3 before = avatar.position();
      legs.roam(avatar, {});
      const Vec3 at = avatar.position();
      distance += std::hypot(at.x - before.x, at.z - before.z);
      for (const Vec3 corner : {Vec3{0.3, 0, 0.3}, {-0.3, 0, 0.3}, {0.3, 0, -0.3}, {-0.3, 0, -0.3}}) {
        ASSERT_GE(at.y, rough(block_at(at + corner).x, block_at(at + corner).z));
      }
      ASSERT_LT(std::max(std::abs(at.x), std::abs(at.z)), 21.31);
    }
    EXPECT_GT(distance, 200);
  }
}

TEST_F(LoadClient, SurvivesAnyBytes) {
  server.bring_to({0.5, 10, 0.5}, level);
  Random random(1);
  int refused = 0;
  for (int round = 0; round < 400; ++round) {
    Bytes spoilt = server.transcript;
    spoilt[random.below(400)] = static_cast<std::uint8_t>(random.next());
    PuppetServer other(commons);
    other.send_bytes(spoilt);
    other.threshold_bytes = 256;
    for (int packets = 0; packets < 20; ++packets) {
      Bytes fields(random.below(80));
      std::generate(fields.begin(), fields.end(), [&] { return random.below(2) * random.below(256); });
      other.send(random.below(141), [&](PacketWriter& out) { out.raw(fields); });
    }
    refused += other.session.ending() ? 1 : 0;
  }
  EXPECT_GT(refused, 100);
}

}  // namespace
}  // namespace orrery::net::load
