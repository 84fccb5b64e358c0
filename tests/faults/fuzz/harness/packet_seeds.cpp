#include "tests/faults/fuzz/harness/packet_seeds.hpp"

#include "net/protocol/component_codec.hpp"
#include "tests/faults/fuzz/harness/seed_tools.hpp"
#include "tests/net/gateway/client.hpp"
#include "worlds/data/item_names.hpp"

namespace orrery::fuzz {
namespace {

using namespace net;
using Play = PlayToServer;
using Start = PacketOptions::Start;
using Mode = actions::Click::Mode;

/// Within reach of the spawn.
constexpr BlockPos grass{2, -61, 0};

/// An `int` is a varint, and any other number has its own size.
void put(PacketWriter& out, const auto& field) {
  using Field = std::decay_t<decltype(field)>;
  if constexpr (std::is_same_v<Field, int> || std::is_enum_v<Field>) {
    out.varint(static_cast<std::int32_t>(field));
  } else if constexpr (std::is_arithmetic_v<Field>) {
    out.put<Field>(field);
  } else if constexpr (std::is_same_v<Field, BlockPos>) {
    out.position(field);
  } else if constexpr (std::is_same_v<Field, Bytes>) {
    out.raw(field);
  } else {
    out.string(field);
  }
}

Bytes packet(const auto&... fields) {
  Bytes bytes;
  PacketWriter out(bytes);
  (put(out, fields), ...);
  return bytes;
}

Bytes seed(PacketOptions options, const std::vector<Bytes>& pieces) {
  Bytes input{options.byte()};
  ByteWriter out(input);
  for (const Bytes& piece : pieces) {
    out.raw(piece);
    out.raw(bytes_of(piece_separator));
  }
  return input;
}

Bytes framed(const Bytes& whole, Framing framing) {
  Bytes frame;
  write_frame(frame, whole[0], [&](PacketWriter& out) { out.raw(ByteSpan(whole).subspan(1)); }, framing);
  return frame;
}

Bytes handshake(int intent) {
  return packet(HandshakeToServer::set_protocol, protocol_number, "localhost", std::uint16_t{25565}, intent);
}

Bytes take_from_creative(std::int16_t slot, const ItemStack& stack) {
  const auto components = stack.components ? stack.components->entries() : std::vector<nbt::Entry>();
  Bytes bytes = packet(Play::set_creative_slot, slot, stack.count, stack.item, static_cast<int>(components.size()), 0);
  for (const auto& [name, value] : components) {
    Bytes written;
    PacketWriter out(written);
    write_component(out, name, value);
    PacketWriter(bytes).varint(component_type(name));
    PacketWriter(bytes).bytes(written);
  }
  return bytes;
}

Bytes click(int window, std::int16_t slot, std::int8_t button, Mode mode) {
  return packet(Play::window_click, window, 1, slot, button, mode, 1, slot, true, items::stone, 1, 0, 0, false);
}

Bytes use_on(BlockPos at) {
  return packet(Play::block_place, Hand::main, at, Face::up, 0.5F, 1.0F, 0.5F, false, false, 1);
}

Bytes dig(int action) {
  return packet(Play::block_dig, action, grass, Face::up, 2);
}

std::vector<Bytes> seeds_before_play() {
  const Bytes acknowledged = packet(LoginToServer::login_acknowledged);
  const Bytes packs = packet(ConfigurationToServer::select_known_packs, 1, "minecraft", "core", "26.1");
  const Bytes finished = packet(ConfigurationToServer::finish_configuration);
  return {
      seed({}, {handshake(1), packet(StatusToServer::ping_start), packet(StatusToServer::ping, std::int64_t{7})}),
      seed({}, {handshake(2), packet(LoginToServer::login_start, "Alex", Bytes(16)), acknowledged, packs, finished}),
      seed({.raw = true}, {framed(handshake(1), Framing::plain), {1}, {0}}),
      seed({.raw = true}, {{0xfe, 0x01}}),
      seed({Start::configuration},
           {acknowledged, test::packet_of(ConfigurationToServer::settings, test::settings_body()),
            packet(ConfigurationToServer::custom_payload, "minecraft:brand", "vanilla"), packs, finished}),
  };
}

}  // namespace

std::vector<Bytes> packet_seeds() {
  const Bytes hold_chests = take_from_creative(slots::first_hotbar, {items::chest, 9});
  const Bytes hold_sword = take_from_creative(slots::first_hotbar, ornate_stack());
  const std::vector<std::vector<Bytes>> plays{
      {test::packet_of(Play::settings, test::settings_body()), packet(Play::chunk_batch_received, 9.0F)},
      {packet(Play::tab_complete, 1, "/give @a[type=pig] oak"), packet(Play::ping_request, std::int64_t{1})},
      {test::packet_of(Play::chat_message, test::chat_body("hi")), packet(Play::chat_command, "list")},
      {packet(Play::position_look, 0.7, -60.0, 0.9, 30.0F, 10.0F, true), packet(Play::teleport_confirm, 1)},
      {packet(Play::abilities, 2), packet(Play::player_input, 32), packet(Play::entity_action, 1, 1, 0)},
      {packet(Play::arm_animation, Hand::off), packet(Play::client_command, 0), packet(Play::tick_end)},
      {packet(Play::pick_item_from_block, grass, false), dig(0), dig(2), dig(4), dig(6)},
      {take_from_creative(slots::first_hotbar, {items::oak_sign, 1}), use_on(grass),
       packet(Play::update_sign, grass.beside(Face::up), true, "a", "b", "", "d")},
      {take_from_creative(slots::first_hotbar, {items::writable_book, 1}),
       packet(Play::edit_book, 0, 2, "one", "two", true, "title"), packet(Play::use_item, Hand::main, 1, 0.0F, 0.0F)},
      {hold_sword, packet(Play::held_item_slot, std::int16_t{1}), packet(Play::use_item, Hand::main, 1, 0.0F, 0.0F)},
      {take_from_creative(slots::first_hotbar, {items::oak_door, 1}), use_on(grass), dig(0)},
      {hold_chests, use_on(grass), use_on(grass.beside(Face::up)), click(1, 54, 0, Mode::quick_move),
       click(1, 0, 1, Mode::pick_up), packet(Play::close_window, 1)},
      {hold_chests, click(0, 36, 0, Mode::pick_up), click(0, -999, 0, Mode::drag), click(0, 9, 1, Mode::drag),
       click(0, -999, 2, Mode::drag), click(0, 9, 3, Mode::swap), click(0, 39, 0, Mode::drop)},
  };
  std::vector<Bytes> inputs = seeds_before_play();
  for (const std::vector<Bytes>& pieces : plays) {
    inputs.push_back(seed({.start = Start::play, .creative = true}, pieces));
  }
  inputs.push_back(seed({Start::play}, {dig(0), dig(2), dig(1)}));
  inputs.push_back(
      seed({.start = Start::play, .raw = true},
           {framed(packet(Play::chat_command, std::string(compression_threshold_bytes, 'a')), Framing::compressed)}));
  return inputs;
}

}  // namespace orrery::fuzz
