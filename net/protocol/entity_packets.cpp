#include "net/protocol/entity_packets.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <utility>

#include "net/protocol/frame_writer.hpp"
#include "net/protocol/item_codec.hpp"
#include "net/protocol/packet_ids.hpp"

namespace orrery::net {
namespace {

using Steps = std::array<std::int64_t, 3>;

Steps steps_between(Vec3 from, Vec3 to) {
  constexpr double steps_per_block = 4096;
  const auto rounded = [](double axis) { return static_cast<std::int64_t>(std::floor(axis * steps_per_block + 0.5)); };
  return {rounded(to.x) - rounded(from.x), rounded(to.y) - rounded(from.y), rounded(to.z) - rounded(from.z)};
}

void write_step(Bytes& out, std::int32_t id, const Steps& steps, bool turned, const Body& body) {
  const bool stepped = steps != Steps{} || !turned;
  const PlayToClient stepping = turned ? PlayToClient::entity_move_look : PlayToClient::rel_entity_move;
  write_frame(out, stepped ? stepping : PlayToClient::entity_look, [&](PacketWriter& packet) {
    packet.varint(id);
    if (stepped) {
      for (const std::int64_t step : steps) {
        packet.put<std::int16_t>(static_cast<std::int16_t>(step));
      }
    }
    if (turned) {
      packet.angle(body.rotation.yaw);
      packet.angle(body.rotation.pitch);
    }
    packet.boolean(body.on_ground);
  });
}

}  // namespace

void write_bundle_delimiter(Bytes& out) {
  write_frame(out, PlayToClient::bundle_delimiter);
}

void write_spawn(Bytes& out, std::int32_t id, const Identity& identity, const Body& body, std::int32_t spawn_data) {
  write_frame(out, PlayToClient::spawn_entity, [&](PacketWriter& packet) {
    packet.varint(id);
    packet.uuid(identity.uuid);
    packet.varint(static_cast<std::int32_t>(identity.kind));
    packet.vec3(body.position);
    packet.low_precision_vec3(body.velocity);
    packet.angle(body.rotation.pitch);
    packet.angle(body.rotation.yaw);
    packet.angle(body.rotation.yaw);  // The head's.
    packet.varint(spawn_data);
  });
}

void write_remove(Bytes& out, std::span<const std::int32_t> ids) {
  constexpr std::size_t max_ids_per_frame = 1U << 16U;
  while (!ids.empty()) {
    const auto some = ids.first(std::min(ids.size(), max_ids_per_frame));
    write_frame(out, PlayToClient::entity_destroy, [&](PacketWriter& packet) {
      packet.count(some.size());
      for (const std::int32_t id : some) {
        packet.varint(id);
      }
    });
    ids = ids.subspan(some.size());
  }
}

void write_movement(Bytes& out, std::int32_t id, const Body& known, const Body& body) {
  const Steps steps = steps_between(known.position, body.position);
  const bool yawed = angle_of(known.rotation.yaw) != angle_of(body.rotation.yaw);
  const bool turned = yawed || angle_of(known.rotation.pitch) != angle_of(body.rotation.pitch);
  if (!std::ranges::all_of(steps, std::in_range<std::int16_t, std::int64_t>)) {
    write_position_sync(out, id, body);
  } else if (turned || steps != Steps{} || known.on_ground != body.on_ground) {
    write_step(out, id, steps, turned, body);
  }
  if (yawed) {
    write_frame(out, PlayToClient::entity_head_rotation, [&](PacketWriter& packet) {
      packet.varint(id);
      packet.angle(body.rotation.yaw);
    });
  }
}

void write_position_sync(Bytes& out, std::int32_t id, const Body& body) {
  write_frame(out, PlayToClient::sync_entity_position, [&](PacketWriter& packet) {
    packet.varint(id);
    packet.vec3(body.position);
    packet.vec3(body.velocity);
    packet.put<float>(body.rotation.yaw);
    packet.put<float>(body.rotation.pitch);
    packet.boolean(body.on_ground);
  });
}

void write_velocity(Bytes& out, std::int32_t id, Vec3 velocity) {
  write_frame(out, PlayToClient::entity_velocity, [&](PacketWriter& packet) {
    packet.varint(id);
    packet.low_precision_vec3(velocity);
  });
}

void write_lead(Bytes& out, std::int32_t id, std::int32_t holder_id) {
  write_frame(out, PlayToClient::attach_entity, [&](PacketWriter& packet) {
    packet.put<std::int32_t>(id);
    packet.put<std::int32_t>(holder_id);
  });
}

Equipment equipment_of(const Inventory& inventory) {
  const auto& stacks = inventory.stacks;
  return {inventory.held(Hand::main), inventory.held(Hand::off), stacks[slots::feet],
          stacks[slots::legs],        stacks[slots::chest],      stacks[slots::head]};
}

void write_equipment(Bytes& out, std::int32_t id, const Equipment& known, const Equipment& equipment) {
  constexpr std::uint8_t more_follow = 0x80;
  if (known == equipment) {
    return;
  }
  write_frame(out, PlayToClient::entity_equipment, [&](PacketWriter& packet) {
    packet.varint(id);
    std::size_t last_entry = 0;
    for (std::size_t slot = 0; slot < equipment.size(); ++slot) {
      if (known[slot] != equipment[slot]) {
        last_entry = out.size();
        packet.put<std::uint8_t>(slot | more_follow);
        write_slot_for_show(packet, equipment[slot]);
      }
    }
    out[last_entry] ^= more_follow;
  });
}

void write_animation(Bytes& out, std::int32_t id, std::uint8_t animation) {
  write_frame(out, PlayToClient::animation, [&](PacketWriter& packet) {
    packet.varint(id);
    packet.put<std::uint8_t>(animation);
  });
}

void write_swing(Bytes& out, std::int32_t id, Hand hand) {
  constexpr std::uint8_t swing_main_hand = 0;
  constexpr std::uint8_t swing_off_hand = 3;
  write_animation(out, id, hand == Hand::main ? swing_main_hand : swing_off_hand);
}

void write_pickup(Bytes& out, std::int32_t item_id, std::int32_t collector_id, std::int32_t count) {
  write_frame(out, PlayToClient::collect, [&](PacketWriter& packet) {
    packet.varint(item_id);
    packet.varint(collector_id);
    packet.varint(count);
  });
}

}  // namespace orrery::net
