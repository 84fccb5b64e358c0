#include <algorithm>
#include <cmath>
#include <map>

#include <gtest/gtest.h>

#include "net/protocol/client_packets.hpp"
#include "runtime/base/random.hpp"
#include "tests/net/gateway/client.hpp"

namespace orrery::net::test {
namespace {

/// Hex digits, spaces, 'quoted strings' that get their length in front, and Z for eight zero bytes.
Bytes spell(std::string_view text) {
  Bytes bytes;
  while (!text.empty()) {
    std::size_t taken = 1;
    if (text[0] == '\'') {
      taken = text.find('\'', 1) + 1;
      PacketWriter(bytes).string(text.substr(1, taken - 2));
    } else if (text[0] == 'Z') {
      bytes.resize(bytes.size() + 8);
    } else if (text[0] != ' ') {
      taken = 2;
      bytes.push_back(static_cast<std::uint8_t>(std::stoi(std::string(text.substr(0, 2)), nullptr, 16)));
    }
    text.remove_prefix(taken);
  }
  return bytes;
}

Bytes spelt(PlayToServer id, std::string_view fields) {
  return packet_of(id, [&](PacketWriter& packet) { packet.raw(spell(fields)); });
}

template <class T>
T action(PlayToServer id, std::string_view fields) {
  return std::get<T>(std::get<Action>(decode_play(spelt(id, fields))));
}

Bytes written(const Body& body) {
  Bytes bytes;
  PacketWriter packet(bytes);
  body(packet);
  return bytes;
}

std::vector<Bytes> read_frames(Framing framing, ByteSpan stream, std::size_t limit_bytes, Random& random) {
  FrameReader reader;
  reader.set_framing(framing);
  std::vector<Bytes> packets;
  while (!stream.empty()) {
    const ByteSpan part = stream.first(std::min<std::size_t>(stream.size(), 1 + random.below(1 << random.below(14))));
    stream = stream.subspan(part.size());
    const Bytes short_lived(part.begin(), part.end());
    reader.feed(short_lived);
    while (const auto packet = reader.next(limit_bytes)) {
      packets.emplace_back(packet->begin(), packet->end());
    }
  }
  return packets;
}

Bytes noise(std::size_t size, Random& random) {
  Bytes bytes(size);
  for (std::uint8_t& byte : bytes) {
    byte = static_cast<std::uint8_t>(random.next());
  }
  return bytes;
}

TEST(Frames, TinyPacketsHaveTheExactHeader) {
  Bytes out{0xaa};
  write_frame(out, 5, [](PacketWriter& packet) { packet.varint(300); });
  write_frame(out, 5, [](PacketWriter& packet) { packet.varint(300); }, Framing::plain);
  EXPECT_EQ(out, spell("aa 04 00 05 ac02  03 05 ac02"));
}

TEST(Frames, CompressionStartsAtTheThreshold) {
  Bytes under;
  write_frame(under, 0, [](PacketWriter& packet) { packet.raw(Bytes(254)); });
  EXPECT_EQ(Bytes(under.begin(), under.begin() + 3), spell("8002 00"));
  Bytes at;
  write_frame(at, 0, [](PacketWriter& packet) { packet.raw(Bytes(255)); });
  EXPECT_EQ(Bytes(at.begin() + 1, at.begin() + 4), spell("8002 78"));
}

TEST(Frames, SurviveBeingCutAnywhere) {
  Random random(1);
  for (const Framing framing : {Framing::plain, Framing::compressed}) {
    Bytes stream;
    std::vector<Bytes> sent;
    for (const std::size_t size : {0, 1, 125, 126, 127, 128, 254, 255, 256, 16'382, 16'383, 70'000, 3, 3, 3}) {
      const Bytes fields = noise(size, random);
      const Body body = [&](PacketWriter& packet) { packet.raw(fields); };
      ASSERT_TRUE(write_frame(stream, 7, body, framing));
      sent.push_back(packet_of(7, body));
    }
    for (int round = 0; round < 20; ++round) {
      ASSERT_TRUE(read_frames(framing, stream, max_packet_bytes, random) == sent);
    }
  }
}

TEST(Frames, APacketTooLargeForAClientIsNotWritten) {
  Random random(2);
  Bytes out{1, 2};
  EXPECT_FALSE(write_frame(out, 0, [](PacketWriter& packet) { packet.raw(Bytes(max_packet_bytes)); }));
  EXPECT_FALSE(write_frame(out, 0, [&](PacketWriter& packet) { packet.raw(noise(max_frame_bytes, random)); }));
  EXPECT_EQ(out, (Bytes{1, 2}));
}

TEST(Frames, BadOnesAreRefused) {
  Random random(3);
  Bytes honest;
  write_frame(honest, 0, [](PacketWriter& packet) { packet.raw(Bytes(999)); });
  ASSERT_EQ(read_frames(Framing::compressed, honest, 1000, random).size(), 1);
  const auto changed = [&](std::size_t place, int by) {
    Bytes bytes = honest;
    bytes[place] += by;
    return bytes;
  };
  Bytes with_trailer = changed(0, 1);
  with_trailer.push_back(0);
  for (const Bytes& stream : {spell("808080"), spell("ff7f"), spell("00"), spell("06 ffffffff0f 00"), spell("02 05 00"),
                              changed(1, 1), changed(1, -1), changed(honest.size() - 1, 1), with_trailer}) {
    EXPECT_THROW(read_frames(Framing::compressed, stream, 2000, random), MalformedData);
  }
  EXPECT_THROW(read_frames(Framing::compressed, honest, 999, random), MalformedData);
}

TEST(WireTypes, MatchKnownEncodings) {
  const BlockPos at{18'357'644, 831, -20'882'616};
  EXPECT_EQ(written([&](PacketWriter& out) { out.position(at); }), spell("4607632c15b4833f"));
  EXPECT_EQ(PacketReader(spell("4607632c15b4833f")).position(), at);
  EXPECT_EQ(written([](PacketWriter& out) { out.identifier("a"); }), spell("'minecraft:a'"));
  EXPECT_EQ(written([](PacketWriter& out) { out.identifier("b:a"); }), spell("'b:a'"));
  EXPECT_EQ(written([](PacketWriter& out) { out.low_precision_vec3({}); }), spell("00"));
  EXPECT_EQ(written([](PacketWriter& out) { out.low_precision_vec3({1, 0, -1}); }), spell("f1ff0000ffff"));
  EXPECT_EQ(angle_of(90), 64);
  EXPECT_EQ(angle_of(-0.5F), 255);
  EXPECT_EQ(angle_of(-450), 192);
}

TEST(WireTypes, LowPrecisionVectorsKeepFifteenBits) {
  Random random(4);
  for (int round = 0; round < 2000; ++round) {
    const double scale = std::ldexp(1, random.between(-4, 33));
    const Vec3 sent = Vec3{random.fraction() - 0.5, random.fraction() - 0.5, random.fraction() - 0.5} * scale;
    const Bytes bytes = written([&](PacketWriter& out) { out.low_precision_vec3(sent); });
    PacketReader in(bytes);
    ASSERT_LE(std::sqrt((in.low_precision_vec3() - sent).length_squared()), std::max(scale, 1.0) / 16'000);
    in.expect_end();
  }
}

TEST(WireTypes, StringsAreUtf8AndCountedInUtf16) {
  EXPECT_EQ(PacketReader(spell("'é€😀'")).string(4), "é€😀");
  EXPECT_THROW(PacketReader(spell("'é€😀'")).string(3), MalformedData);
  for (const auto* bad : {"01 80", "02 c080", "03 eda080", "04 f4908080", "02 e282", "05 61", "ffffffff0f"}) {
    EXPECT_THROW(PacketReader(spell(bad)).string(), MalformedData) << bad;
  }
}

/// One well-formed example of every packet that a playing client may send.
std::vector<Bytes> examples() {
  const std::map<std::string_view, std::vector<std::string_view>> names_by_fields{
      {"", {"tick_end", "player_loaded"}},
      {"01",
       {"teleport_confirm", "attack", "set_difficulty", "change_gamemode", "message_acknowledgement", "client_command",
        "close_window", "lock_difficulty", "flying", "abilities", "player_input", "displayed_recipe", "select_trade",
        "spectate_entity", "arm_animation"}},
      {"00 01",
       {"select_bundle_item", "enchant_item", "query_entity_nbt", "steer_boat", "pick_item_from_entity",
        "held_item_slot"}},
      {"01 01 01", {"set_slot_state", "craft_recipe_request", "entity_action", "recipe_book"}},
      {"3f800000", {"chunk_batch_received", "pong"}},
      {"Z", {"keep_alive", "ping_request"}},
      {"Z 01", {"look", "pick_item_from_block"}},
      {"ZZ", {"spectate"}},
      {"ZZ 07", {"resource_pack_receive"}},
      {"ZZZ 01", {"position"}},
      {"ZZZZ 01", {"position_look", "vehicle_move"}},
      {"01 Z", {"query_block_nbt"}},
      {"'list'", {"chat_command", "name_item"}},
      {"'say a' ZZ 01 'message' ZZZZZZZZ ZZZZZZZZ ZZZZZZZZ ZZZZZZZZ 00 000000 01", {"chat_command_signed"}},
      {"'hi' ZZ 01 ZZZZZZZZ ZZZZZZZZ ZZZZZZZZ ZZZZZZZZ 00 000000 01", {"chat_message"}},
      {"ZZ Z 'key' 'signature'", {"chat_session_update"}},
      {"'en_us' 08 00 01 7f 01 00 01 00", {"settings"}},
      {"01 '/gi'", {"tab_complete"}},
      {"00 01 0024 00 00 01 0024 00 01 01 40 00 00", {"window_click"}},
      {"'a:b' 01 'crumbs'", {"cookie_response"}},
      {"'minecraft:brand'", {"custom_payload"}},
      {"02 01 02", {"debug_subscription_request"}},
      {"00 02 'one' 'two' 01 'title'", {"edit_book"}},
      {"05 00 f1ff0000ffff 00", {"use_entity"}},
      {"Z 07 01", {"generate_structure"}},
      {"00 Z 01 05", {"block_dig"}},
      {"00 'story/root'", {"advancement_tab"}},
      {"01 03 00", {"set_beacon_effect"}},
      {"Z 'say' 02 04", {"update_command_block"}},
      {"05 'say' 01", {"update_command_block_minecart"}},
      {"0024 01 01 00 00", {"set_creative_slot"}},
      {"01 'minecraft:pvp' 'true'", {"set_game_rule"}},
      {"Z 'a' 'b' 'c' 'air' 'aligned' 00 00", {"update_jigsaw_block"}},
      {"Z 03 03 'a' 000000 010101 02 03 '' 3f800000 ffffffffffffffffff01 00", {"update_structure_block"}},
      {"Z 03 'log'", {"set_test_block"}},
      {"Z 01 'a' 'b' 'c' 'd'", {"update_sign"}},
      {"Z 06 01 'a:b' 010101 03 00 02 01 08 0001 61", {"test_instance_block_action"}},
      {"00 Z 01 3f000000 3f800000 3f000000 00 00 09", {"block_place"}},
      {"00 09 Z", {"use_item"}},
      {"'a:b' 01 00", {"custom_click_action"}},
  };
  std::vector<Bytes> packets;
  for (int number = 0; !name_of(PlayToServer{number}).empty(); ++number) {
    const PlayToServer id{number};
    for (const auto& [fields, names] : names_by_fields) {
      if (std::ranges::find(names, name_of(id)) != names.end()) {
        packets.push_back(spelt(id, fields));
      }
    }
    // The server never asks a playing client to go back to configuration.
    const bool has_example = !packets.empty() && packets.back()[0] == number;
    EXPECT_EQ(has_example, id != PlayToServer::configuration_acknowledged) << name_of(id);
  }
  return packets;
}

TEST(PlayPackets, EachIsTakenWholeAndOnlyWhole) {
  for (Bytes packet : examples()) {
    const PlayToServer id{packet[0]};
    SCOPED_TRACE(name_of(id));
    EXPECT_NO_THROW(decode_play(packet));
    for (std::size_t size = 0; size < packet.size(); ++size) {
      EXPECT_THROW(decode_play(ByteSpan(packet).first(size)), MalformedData) << size;
    }
    packet.resize(packet.size() + (id == PlayToServer::custom_payload ? 32'768 : 1));
    EXPECT_THROW(decode_play(packet), MalformedData);
  }
}

TEST(PlayPackets, BecomeActions) {
  using enum PlayToServer;
  const auto move = action<actions::Move>(position_look, "3ff0000000000000 Z c000000000000000 43e10000 c2c80000 03");
  EXPECT_EQ(move.position, (Vec3{1, 0, -2}));
  EXPECT_EQ(move.rotation, (Rotation{90, -90}));
  EXPECT_TRUE(move.on_ground);
  EXPECT_FALSE(action<actions::Move>(flying, "02").on_ground);
  EXPECT_FALSE(action<actions::Move>(look, "Z 00").position);

  const auto dig = action<actions::Dig>(block_dig, "02 0000004000003002 ff 07");
  EXPECT_EQ(std::tuple(dig.stage, dig.at, dig.sequence), std::tuple(actions::Dig::Stage::finish, BlockPos{1, 2, 3}, 7));
  EXPECT_TRUE(action<actions::DropHeld>(block_dig, "03 Z 00 00").whole_stack);
  EXPECT_FALSE(action<actions::DropHeld>(block_dig, "04 Z 00 00").whole_stack);
  EXPECT_NO_THROW(action<actions::SwapHands>(block_dig, "06 Z 00 00"));

  const auto use = action<actions::UseOnBlock>(block_place, "01 Z 04 00000000 3f800000 3f000000 00 00 09");
  EXPECT_EQ(std::tuple(use.hand, use.face, use.cursor, use.sequence),
            std::tuple(Hand::off, Face::west, Vec3{0, 1, 0.5}, 9));

  const auto click =
      action<actions::Click>(window_click, "02 ffffffff0f fc19 02 05 01 0024 01 00 00 00 00 01 01 40 00 00");
  EXPECT_EQ(std::tuple(click.window, click.state_id, click.slot, click.button), std::tuple(2, -1, -999, 2));
  EXPECT_EQ(click.mode, actions::Click::Mode::drag);
  ASSERT_EQ(click.claims.size(), 2);
  EXPECT_EQ(std::pair(click.claims[0].slot, click.claims[0].count), std::pair(36, 0));
  EXPECT_EQ(std::pair(click.claims[1].slot, click.claims[1].count), std::pair(-1, 64));

  EXPECT_TRUE(action<actions::Sneak>(player_input, "21").on);
  EXPECT_FALSE(action<actions::Sneak>(player_input, "5f").on);
  EXPECT_TRUE(action<actions::Sprint>(entity_action, "01 01 00").on);
  EXPECT_FALSE(action<actions::Sprint>(entity_action, "01 02 00").on);
  EXPECT_TRUE(action<actions::Fly>(abilities, "02").on);
  EXPECT_NO_THROW(action<actions::Respawn>(client_command, "00"));
  EXPECT_EQ(action<actions::Command>(change_gamemode, "03").line, "gamemode spectator");
  EXPECT_EQ(action<actions::Command>(chat_command_signed, "'say é' ZZ 00 00 000000 01").line, "say é");
}

TEST(PlayPackets, ValuesOutOfRangeAreRefused) {
  using enum PlayToServer;
  for (const Bytes& packet :
       {spelt(position, "7ff8000000000000 ZZ 00"), spelt(position, "Z fff0000000000000 Z 00"),
        spelt(look, "7fc00000 00000000 00"), spelt(held_item_slot, "0009"), spelt(held_item_slot, "ffff"),
        spelt(arm_animation, "02"), spelt(block_dig, "08 Z 00 00"), spelt(block_dig, "00 Z 00 ffffffff0f"),
        spelt(block_place, "00 Z 06 Z 00000000 00 00 00"), spelt(change_gamemode, "04"),
        spelt(window_click, "00 00 0000 00 07 00 00"), spelt(window_click, "00 00 0000 00 00 ffffffff07"),
        spelt(custom_payload, "'No Such'"), spelt(configuration_acknowledged, ""), spell("7f"), spell("ffffffff0f"),
        packet_of(chat_message, chat_body(std::string(257, 'a')))}) {
    EXPECT_THROW(decode_play(packet), MalformedData) << testing::PrintToString(packet);
  }
  for (const auto* words : {"a\nb", "§4red", "\x7f"}) {
    EXPECT_TRUE(
        std::holds_alternative<from_client::IllegalCharacters>(decode_play(packet_of(chat_message, chat_body(words)))));
  }
}

void mutate(Bytes& packet, Random& random) {
  const auto place = packet.begin() + random.below(static_cast<int>(packet.size()));
  const auto byte = static_cast<std::uint8_t>(random.below(2) == 0 ? random.next() : 0x7f + 0x80 * random.below(2));
  const int kind = random.below(5);
  if (kind == 0) {
    packet.insert(place, byte);
  } else if (kind == 1 && packet.size() > 1) {
    packet.erase(place);
  } else {
    *place = byte;
  }
}

TEST(PlayPackets, MutantsAreRefusedOrKeepThePromisesOfActions) {
  Random random(5);
  int moves = 0;
  int refused = 0;
  for (const Bytes& example : examples()) {
    for (int round = 0; round < 400; ++round) {
      Bytes packet = example;
      for (int changes = random.between(1, 4); changes > 0; --changes) {
        mutate(packet, random);
      }
      try {
        const PlayPacket decoded = decode_play(packet);
        if (const auto* move = std::get_if<actions::Move>(std::get_if<Action>(&decoded))) {
          ++moves;
          ASSERT_TRUE(within_world_limits(move->position.value_or(Vec3{})));
          ASSERT_LE(std::abs(move->rotation.value_or(Rotation{}).yaw), 180);
          ASSERT_LE(std::abs(move->rotation.value_or(Rotation{}).pitch), 90);
        }
      } catch (const MalformedData&) {
        ++refused;
      }
    }
  }
  EXPECT_GT(moves, 100);
  EXPECT_GT(refused, 1000);
}

TEST(Identity, MatchesVanilla) {
  EXPECT_EQ(to_string(offline_uuid("Notch")), "b50ad385-829d-3141-a216-7e7d7539ba7f");
  EXPECT_EQ(session_hash(bytes_of("Not"), bytes_of("ch")), "4ed1f46bbe04bc756bcb17c0c7ce3e4632f06a48");
  EXPECT_EQ(session_hash(bytes_of("jeb_"), {}), "-7c9d5b0044c130109a5d7b5fb5c317c02b4e28c1");
  EXPECT_EQ(session_hash(bytes_of("simon"), {}), "88e16a1019277b15d58faf0541e11910eb756f6");
}

}  // namespace
}  // namespace orrery::net::test
