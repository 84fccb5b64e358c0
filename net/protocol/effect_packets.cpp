#include "net/protocol/effect_packets.hpp"

#include "net/protocol/frame_writer.hpp"
#include "net/protocol/packet_ids.hpp"
#include "worlds/data/registries.hpp"

namespace orrery::net {

void write_cracks(Bytes& out, std::int32_t digger_wire_id, BlockPos at, int stage) {
  constexpr int last_stage = 9;
  write_frame(out, PlayToClient::block_break_animation, [&](PacketWriter& packet) {
    packet.varint(digger_wire_id);
    packet.position(at);
    packet.put<std::int8_t>(stage >= 0 && stage <= last_stage ? stage : -1);
  });
}

void write_spectacle(Bytes& out, Spectacle kind, BlockPos at, std::int32_t detail) {
  write_frame(out, PlayToClient::world_event, [&](PacketWriter& packet) {
    packet.put<std::int32_t>(static_cast<std::int32_t>(kind));
    packet.position(at);
    packet.put<std::int32_t>(detail);
    packet.boolean(false);  // Not heard everywhere.
  });
}

void write_block_action(Bytes& out, const events::BlockActed& acted) {
  write_frame(out, PlayToClient::block_action, [&](PacketWriter& packet) {
    packet.position(acted.at);
    packet.put<std::uint8_t>(acted.action);
    packet.put<std::uint8_t>(acted.detail);
    packet.varint(static_cast<std::int32_t>(acted.block));
  });
}

void write_status(Bytes& out, std::int32_t wire_id, EntityStatus status) {
  write_frame(out, PlayToClient::entity_status, [&](PacketWriter& packet) {
    packet.put<std::int32_t>(wire_id);
    packet.put<std::uint8_t>(static_cast<std::uint8_t>(status));
  });
}

void write_particles(Bytes& out, const events::ParticlesShown& particles, ByteSpan options, bool from_afar) {
  write_frame(out, PlayToClient::world_particles, [&](PacketWriter& packet) {
    packet.boolean(from_afar);
    packet.boolean(false);  // Not against the client's setting.
    for (const double axis : {particles.at.x, particles.at.y, particles.at.z}) {
      packet.put<double>(axis);
    }
    for (const double axis : {particles.spread.x, particles.spread.y, particles.spread.z}) {
      packet.put<float>(static_cast<float>(axis));
    }
    packet.put<float>(particles.speed);
    packet.put<std::int32_t>(particles.count);
    packet.varint(data::registry_id("particle_type", particles.name).value());
    packet.raw(options);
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
    packet.varint(static_cast<std::int32_t>(sound.source));
    for (const double axis : {sound.at.x, sound.at.y, sound.at.z}) {
      packet.put<std::int32_t>(static_cast<std::int32_t>(axis * steps_per_block));
    }
    packet.put<float>(sound.volume);
    packet.put<float>(sound.pitch);
    packet.put<std::uint64_t>(seed);
  });
}

void write_explosion(Bytes& out, const events::Exploded& explosion) {
  const auto particle = [](std::string_view name) { return data::registry_id("particle_type", name).value(); };
  write_frame(out, PlayToClient::explosion, [&](PacketWriter& packet) {
    packet.vec3(explosion.center);
    packet.put<float>(explosion.radius);
    packet.put<std::int32_t>(explosion.blocks);
    packet.boolean(false);  // A player who is thrown is told so apart, so that this packet is the same for all.
    packet.varint(particle(explosion.radius < 2 ? "explosion" : "explosion_emitter"));
    packet.varint(data::registry_id("sound_event", "entity.generic.explode").value() + 1);
    packet.count(2);
    for (const auto& [debris, scaling] : {std::pair{"poof", 0.5F}, {"smoke", 1.0F}}) {
      packet.varint(particle(debris));
      packet.put<float>(scaling);
      packet.put<float>(1);  // Its speed,
      packet.varint(1);      // and its weight.
    }
  });
}

}  // namespace orrery::net
