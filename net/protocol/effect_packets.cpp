#include "net/protocol/effect_packets.hpp"

#include <algorithm>

#include "net/protocol/frame_writer.hpp"
#include "net/protocol/packet_ids.hpp"
#include "worlds/data/registries.hpp"

namespace orrery::net {
namespace {

/// By events::Sound::Source.
constexpr std::array sound_source_ids{4, 6, 7};

}  // namespace

void write_cracks(Bytes& out, std::int32_t digger_wire_id, BlockPos at, int stage) {
  constexpr int last_stage = 9;
  write_frame(out, PlayToClient::block_break_animation, [&](PacketWriter& packet) {
    packet.varint(digger_wire_id);
    packet.position(at);
    packet.put<std::int8_t>(stage >= 0 && stage <= last_stage ? stage : -1);
  });
}

void write_block_broken(Bytes& out, BlockPos at, BlockState state) {
  constexpr std::int32_t block_broken = 2001;
  write_frame(out, PlayToClient::world_event, [&](PacketWriter& packet) {
    packet.put<std::int32_t>(block_broken);
    packet.position(at);
    packet.put<std::int32_t>(static_cast<std::int32_t>(state));
    packet.boolean(false);  // Not heard everywhere.
  });
}

void write_lid(Bytes& out, BlockPos at, Block block, int viewers) {
  constexpr std::uint8_t set_viewer_count = 1;
  write_frame(out, PlayToClient::block_action, [&](PacketWriter& packet) {
    packet.position(at);
    packet.put<std::uint8_t>(set_viewer_count);
    packet.put<std::uint8_t>(std::min(viewers, 255));
    packet.varint(static_cast<std::int32_t>(block));
  });
}

void write_sound(Bytes& out, const events::Sound& sound, std::uint64_t seed) {
  constexpr double steps_per_block = 8;
  write_frame(out, PlayToClient::sound_effect, [&](PacketWriter& packet) {
    const auto id = data::registry_id("sound_event", sound.name);
    packet.varint(id ? *id + 1 : 0);
    if (!id) {
      packet.identifier(sound.name);
      packet.boolean(false);  // No fixed range.
    }
    packet.varint(sound_source_ids.at(static_cast<std::size_t>(sound.source)));
    for (const double axis : {sound.at.x, sound.at.y, sound.at.z}) {
      packet.put<std::int32_t>(static_cast<std::int32_t>(axis * steps_per_block));
    }
    packet.put<float>(sound.volume);
    packet.put<float>(sound.pitch);
    packet.put<std::uint64_t>(seed);
  });
}

}  // namespace orrery::net
