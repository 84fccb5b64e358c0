#include "net/protocol/boards/display_packets.hpp"

#include "net/protocol/effect_packets.hpp"
#include "net/protocol/frame_writer.hpp"
#include "net/protocol/item_codec.hpp"
#include "net/protocol/packet_ids.hpp"

namespace orrery::net {
namespace {

void write_shown(Bytes& out, const displays::Title& title) {
  constexpr std::array ids{PlayToClient::set_title_text, PlayToClient::set_title_subtitle, PlayToClient::action_bar};
  write_frame(out, ids.at(static_cast<std::size_t>(title.place)),
              [&](PacketWriter& packet) { packet.text(title.text); });
}

void write_shown(Bytes& out, const displays::TitleTimes& times) {
  write_frame(out, PlayToClient::set_title_time, [&](PacketWriter& packet) {
    for (const std::int32_t ticks : {times.fade_in_ticks, times.stay_ticks, times.fade_out_ticks}) {
      packet.put<std::int32_t>(ticks);
    }
  });
}

void write_shown(Bytes& out, const displays::ClearTitles& clear) {
  write_frame(out, PlayToClient::clear_titles, [&](PacketWriter& packet) { packet.boolean(clear.resets_times); });
}

/// Like a slot, but with the item before the count.
void write_particle_item(PacketWriter& packet, const ItemStack& stack) {
  Bytes slot;
  ByteWriter writer(slot);
  write_slot_for_show(writer, stack);
  ByteReader reader(slot);
  const std::int32_t count = reader.varint();
  packet.varint(reader.varint());
  packet.varint(count);
  packet.raw(reader.raw(reader.remaining()));
}

/// Every kind has its options in this one order.
void write_particle_options(PacketWriter& packet, const displays::ParticleOptions& particle) {
  if (particle.block) {
    packet.varint(static_cast<std::int32_t>(*particle.block));
  }
  if (!particle.item.empty()) {
    write_particle_item(packet, particle.item);
  }
  if (particle.target) {
    packet.vec3(*particle.target);
  }
  if (particle.destination) {
    packet.varint(0);  // A block, not an entity.
    packet.position(*particle.destination);
  }
  for (const auto& color : {particle.color, particle.final_color}) {
    if (color) {
      packet.put<std::int32_t>(*color);
    }
  }
  if (particle.amount) {
    packet.put<float>(*particle.amount);
  }
  if (particle.ticks) {
    packet.varint(*particle.ticks);
  }
}

void write_shown(Bytes& out, const displays::Particles& particles) {
  Bytes options;
  PacketWriter writer(options);
  write_particle_options(writer, particles.options);
  write_particles(out, particles.cloud, options, particles.forced);
}

void write_shown(Bytes& out, const displays::PlaySound& play) {
  write_sound(out, play.sound, play.seed);
}

void write_shown(Bytes& out, const displays::StopSound& stop) {
  write_frame(out, PlayToClient::stop_sound, [&](PacketWriter& packet) {
    packet.put<std::uint8_t>((stop.source ? 1 : 0) | (stop.name ? 2 : 0));
    if (stop.source) {
      packet.varint(static_cast<std::int32_t>(*stop.source));
    }
    if (stop.name) {
      packet.identifier(*stop.name);
    }
  });
}

}  // namespace

void write_display(Bytes& out, const Display& display) {
  std::visit([&](const auto& shown) { write_shown(out, shown); }, display.value);
}

}  // namespace orrery::net
