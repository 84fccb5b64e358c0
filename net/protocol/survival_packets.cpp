#include "net/protocol/survival_packets.hpp"

#include <cmath>
#include <numbers>

#include "net/protocol/frame_writer.hpp"
#include "net/protocol/packet_ids.hpp"
#include "worlds/data/attributes.hpp"

namespace orrery::net {
namespace {

enum EffectFlag : std::uint8_t { is_ambient = 1, shows_particles = 2, shows_icon = 4, blends = 8 };

constexpr double sprinting_boost = 0.3F;

void write_modifier(PacketWriter& packet, std::string_view name, double amount, data::ModifierOperation operation) {
  packet.identifier(name);
  packet.put<double>(amount);
  packet.varint(static_cast<std::int32_t>(operation));
}

}  // namespace

void write_health(Bytes& out, float points, const Hunger& hunger) {
  write_frame(out, PlayToClient::update_health, [&](PacketWriter& packet) {
    packet.put<float>(points);
    packet.varint(hunger.food);
    packet.put<float>(hunger.saturation);
  });
}

void write_experience(Bytes& out, const Experience& experience) {
  write_frame(out, PlayToClient::experience, [&](PacketWriter& packet) {
    packet.put<float>(experience.progress);
    packet.varint(experience.level);
    packet.varint(experience.total);
  });
}

void write_cooldown(Bytes& out, Item item, std::int32_t ticks) {
  write_frame(out, PlayToClient::set_cooldown, [&](PacketWriter& packet) {
    packet.identifier(data::name_of(item));
    packet.varint(ticks);
  });
}

void write_effect(Bytes& out, std::int32_t id, const ActiveEffect& effect, bool fades_in) {
  write_frame(out, PlayToClient::entity_effect, [&](PacketWriter& packet) {
    packet.varint(id);
    packet.varint(static_cast<std::int32_t>(effect.effect));
    packet.varint(effect.amplifier);
    packet.varint(effect.ticks);
    packet.put<std::uint8_t>((effect.ambient ? is_ambient : 0) | (effect.particles ? shows_particles : 0) |
                             (effect.icon ? shows_icon : 0) | (fades_in ? blends : 0));
  });
}

void write_effect_removed(Bytes& out, std::int32_t id, Effect effect) {
  write_frame(out, PlayToClient::remove_entity_effect, [&](PacketWriter& packet) {
    packet.varint(id);
    packet.varint(static_cast<std::int32_t>(effect));
  });
}

void write_attributes(Bytes& out, std::int32_t id, std::span<const AttributeValue> values, bool sprinting) {
  write_frame(out, PlayToClient::entity_update_attributes, [&](PacketWriter& packet) {
    packet.varint(id);
    packet.count(values.size());
    for (const auto& [attribute, base, value] : values) {
      const bool boosted = sprinting && attribute == attributes::movement_speed;
      packet.varint(static_cast<std::int32_t>(attribute));
      packet.put<double>(base);
      packet.count(boosted ? 2 : 1);
      write_modifier(packet, "orrery:all", value - base, data::ModifierOperation::add_value);
      if (boosted) {
        write_modifier(packet, "sprinting", sprinting_boost, data::ModifierOperation::add_multiplied_total);
      }
    }
  });
}

void write_hurt(Bytes& out, std::int32_t id, DamageType type, std::optional<std::int32_t> attacker_id,
                std::optional<std::int32_t> direct_id) {
  write_frame(out, PlayToClient::damage_event, [&](PacketWriter& packet) {
    packet.varint(id);
    packet.varint(static_cast<std::int32_t>(type));
    packet.varint(attacker_id ? *attacker_id + 1 : 0);
    packet.varint(direct_id ? *direct_id + 1 : 0);
    packet.boolean(false);  // No position, which a client has no use for.
  });
}

void write_flinch(Bytes& out, const Body& body, std::int32_t id, Vec3 from) {
  const Vec3 line = from - body.position;
  write_frame(out, PlayToClient::hurt_animation, [&](PacketWriter& packet) {
    packet.varint(id);
    packet.put<float>(static_cast<float>(std::atan2(line.z, line.x) * 180 / std::numbers::pi) - body.rotation.yaw);
  });
}

}  // namespace orrery::net
