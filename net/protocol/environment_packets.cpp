#include "net/protocol/environment_packets.hpp"

#include "net/protocol/frame_writer.hpp"
#include "net/protocol/game_event.hpp"
#include "net/protocol/packet_ids.hpp"
#include "worlds/environment/environment.hpp"
#include "worlds/environment/weather.hpp"

namespace orrery::net {

void write_spawn_point(Bytes& out, std::string_view world, const Placement& spawn) {
  write_frame(out, PlayToClient::spawn_position, [&](PacketWriter& packet) {
    packet.identifier(world);
    packet.position(block_at(spawn.position));
    packet.put<float>(spawn.rotation.yaw);
    packet.put<float>(spawn.rotation.pitch);
  });
}

void write_difficulty(Bytes& out, Difficulty difficulty) {
  write_frame(out, PlayToClient::difficulty, [&](PacketWriter& packet) {
    packet.varint(static_cast<std::int32_t>(difficulty));
    packet.boolean(false);  // Not locked.
  });
}

void write_border(Bytes& out, const Border& border, std::uint64_t tick) {
  write_frame(out, PlayToClient::initialize_world_border, [&](PacketWriter& packet) {
    packet.put<double>(border.center_x);
    packet.put<double>(border.center_z);
    packet.put<double>(border_size(border, tick));
    packet.put<double>(border.to_size);
    packet.varlong(border.to_tick > tick ? static_cast<std::int64_t>(border.to_tick - tick) : 0);
    packet.varint(static_cast<std::int32_t>(Border::max_size / 2));
    packet.varint(border.warning_blocks);
    packet.varint(border.warning_ticks);
  });
}

void write_weather(Bytes& out, const Environment& known, const Environment& environment) {
  const bool turned = is_raining(known) != is_raining(environment);
  if (turned) {
    write_game_event(out, is_raining(environment) ? GameEvent::rain_starts : GameEvent::rain_stops, 0);
  }
  const auto share = [](const Spell& spell) { return static_cast<float>(spell.strength) / full_spell_strength; };
  if (turned || known.rain.strength != environment.rain.strength) {
    write_game_event(out, GameEvent::rain_strength, share(environment.rain));
  }
  if (turned || known.thunder.strength != environment.thunder.strength) {
    write_game_event(out, GameEvent::thunder_strength, share(environment.thunder));
  }
}

void write_tempo(Bytes& out, const commands::Tempo& tempo) {
  write_frame(out, PlayToClient::set_ticking_state, [&](PacketWriter& packet) {
    packet.put<float>(tempo.ticks_per_second);
    packet.boolean(tempo.frozen);
  });
  write_frame(out, PlayToClient::step_tick, [&](PacketWriter& packet) { packet.varint(tempo.steps_left); });
}

void write_game_rule(Bytes& out, GameRule rule, std::int32_t value) {
  if (rule == GameRule::immediate_respawn) {
    write_game_event(out, GameEvent::immediate_respawn, static_cast<float>(value));
  } else if (rule == GameRule::limited_crafting) {
    write_game_event(out, GameEvent::limited_crafting, static_cast<float>(value));
  }
}

}  // namespace orrery::net
