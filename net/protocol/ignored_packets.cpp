#include "net/protocol/ignored_packets.hpp"

#include <initializer_list>

#include "net/protocol/decode.hpp"
#include "worlds/format/nbt_codec.hpp"

namespace orrery::net {
namespace {

/// Reads past one field. The limits in the layouts below are the game's own.
using Field = void (*)(PacketReader&);
using Layout = std::initializer_list<Field>;

void varint(PacketReader& in) {
  in.varint();
}

void varlong(PacketReader& in) {
  in.varlong();
}

void identifier(PacketReader& in) {
  in.identifier();
}

void float32(PacketReader& in) {
  in.finite_float();
}

/// Only ever a packet's last field. A tree takes more memory than its bytes, so those have a limit of our own.
void tag(PacketReader& in) {
  PacketReader inner(in.rest(65'536));
  nbt::read(inner);
  inner.expect_end();
}

template <std::size_t Size>
void fixed(PacketReader& in) {
  in.raw(Size);
}

template <std::size_t Choices>
void one_of(PacketReader& in) {
  in.up_to(Choices - 1);
}

template <std::size_t MaxUnits = max_string_units>
void string(PacketReader& in) {
  in.string(MaxUnits);
}

template <std::size_t MaxBytes>
void bytes(PacketReader& in) {
  in.bytes(MaxBytes);
}

template <std::size_t MaxBytes>
void rest(PacketReader& in) {
  in.rest(MaxBytes);
}

template <Field Inner>
void optional(PacketReader& in) {
  if (in.boolean()) {
    Inner(in);
  }
}

template <std::size_t MaxCount, Field... Element>
void list(PacketReader& in) {
  for (int left = in.up_to(MaxCount); left > 0; --left) {
    (Element(in), ...);
  }
}

/// Opening a tab names it; closing the screen does not.
void advancement_tab(PacketReader& in) {
  if (in.up_to(1) == 0) {
    in.identifier();
  }
}

constexpr Field byte = fixed<1>;
constexpr Field boolean = fixed<1>;
constexpr Field position = fixed<8>;
constexpr Field uuid = fixed<16>;

constexpr Layout cookie_response{identifier, optional<bytes<5120>>};
constexpr Layout custom_payload{identifier, rest<32'767>};
constexpr Layout custom_click_action{identifier, bytes<65'536>};
constexpr Layout pong{fixed<4>};
constexpr Layout resource_pack_receive{uuid, one_of<8>};

void skip(PacketReader& in, Layout layout) {
  for (const Field field : layout) {
    field(in);
  }
}

/// The screens of command blocks, structure blocks and the like.
void skip_operator_tool(PlayToServer id, PacketReader& in) {
  switch (id) {
    case PlayToServer::query_block_nbt:
      return skip(in, {varint, position});
    case PlayToServer::query_entity_nbt:
      return skip(in, {varint, varint});
    case PlayToServer::set_difficulty:
      return skip(in, {one_of<4>});
    case PlayToServer::lock_difficulty:
      return skip(in, {boolean});
    case PlayToServer::set_game_rule:
      return skip(in, {list<1024, identifier, string<>>});
    case PlayToServer::debug_subscription_request:
      return skip(in, {list<32, varint>});
    case PlayToServer::generate_structure:
      return skip(in, {position, varint, boolean});
    case PlayToServer::update_command_block_minecart:
      return skip(in, {varint, string<>, boolean});
    case PlayToServer::update_jigsaw_block:
      return skip(in, {position, identifier, identifier, identifier, string<>, string<>, varint, varint});
    case PlayToServer::update_structure_block:
      return skip(in, {position, one_of<4>, one_of<4>, string<>, fixed<6>, one_of<3>, one_of<4>, string<128>, float32,
                       varlong, byte});
    case PlayToServer::set_test_block:
      return skip(in, {position, one_of<4>, string<>});
    case PlayToServer::test_instance_block_action:
      return skip(in, {position, one_of<7>, optional<identifier>, varint, varint, varint, one_of<4>, boolean, one_of<3>,
                       optional<tag>});
    default:
      unexpected_packet();
  }
}

/// The screens that any player has.
void skip_screen(PlayToServer id, PacketReader& in) {
  switch (id) {
    case PlayToServer::displayed_recipe:
      return skip(in, {varint});
    case PlayToServer::advancement_tab:
      return skip(in, {advancement_tab});
    default:
      return skip_operator_tool(id, in);
  }
}

}  // namespace

void skip_ignored(ConfigurationToServer id, PacketReader& in) {
  switch (id) {
    case ConfigurationToServer::cookie_response:
      return skip(in, cookie_response);
    case ConfigurationToServer::custom_payload:
      return skip(in, custom_payload);
    case ConfigurationToServer::custom_click_action:
      return skip(in, custom_click_action);
    case ConfigurationToServer::pong:
      return skip(in, pong);
    default:
      unexpected_packet();
  }
}

void skip_ignored(PlayToServer id, PacketReader& in) {
  switch (id) {
    case PlayToServer::tick_end:
      return;
    case PlayToServer::cookie_response:
      return skip(in, cookie_response);
    case PlayToServer::custom_payload:
      return skip(in, custom_payload);
    case PlayToServer::custom_click_action:
      return skip(in, custom_click_action);
    case PlayToServer::pong:
      return skip(in, pong);
    case PlayToServer::resource_pack_receive:
      return skip(in, resource_pack_receive);
    case PlayToServer::spectate_entity:
    case PlayToServer::message_acknowledgement:
      return skip(in, {varint});
    case PlayToServer::chat_session_update:
      return skip(in, {uuid, fixed<8>, bytes<512>, bytes<4096>});
    case PlayToServer::pick_item_from_entity:
      return skip(in, {varint, boolean});
    case PlayToServer::spectate:
      return skip(in, {uuid});
    default:
      return skip_screen(id, in);
  }
}

}  // namespace orrery::net
