#include "net/gateway/presence.hpp"

#include <stdexcept>
#include <utility>

#include "net/protocol/command_packets.hpp"
#include "net/protocol/recipe_packets.hpp"
#include "worlds/data/registries.hpp"

namespace orrery::net {

bool Presence::accepts(const Recipient& recipient) const {
  return recipient.entrance ? recipient.visit >= visit_.value_or(0) : recipient.visit == visit_;
}

void Presence::enter(const Entrance& entrance, std::uint32_t visit) {
  const data::DimensionType* type = data::find_dimension_type(entrance.dimension_type);
  if (type == nullptr) {
    throw std::invalid_argument("the game has no dimension type named " + entrance.dimension_type);
  }
  const SpawnInfo spawn{entrance.world, type->id, entrance.flat, entrance.mode};
  Bytes& out = channel_.out();
  if (std::exchange(furnished_world_, entrance.world) == entrance.world) {
    // A client keeps its chunks and entities unless the name changes. No world's name has a namespace.
    write_respawn(out, {"orrery:elsewhere", type->id, entrance.flat, entrance.mode});
  }
  if (std::exchange(visit_, visit)) {
    write_respawn(out, spawn);
    write_permission_level(out, wire_id_, level_);
    return;
  }
  const GatewaySettings& settings = commons_.settings;
  write_join(out, {wire_id_, settings.max_players, settings.view_distance, settings.simulation_distance}, spawn);
  set_permission(level_);
  write_recipe_facts(out);
  commons_.roster.write_list(out);
  ByteWriter(out).raw(std::exchange(held_frames_, {}));
  for (const Bytes& message : std::exchange(held_messages_, {})) {
    show_system_message(message);
  }
}

void Presence::set_permission(int level) {
  level_ = level;
  if (has_entered()) {
    write_permission_level(channel_.out(), wire_id_, level_);
  }
  send_commands();
}

void Presence::send_commands() {
  if (has_entered()) {
    ByteWriter(channel_.out()).raw(commons_.commands->tree_frame(level_));
  }
}

void Presence::show_list_news(ByteSpan frames) {
  if (has_entered()) {
    ByteWriter(channel_.out()).raw(frames);
  }
}

bool Presence::show_frames(ByteSpan frames) {
  ByteWriter(has_entered() ? channel_.out() : held_frames_).raw(frames);
  return held_frames_.size() <= limits::backlog_bytes;
}

void Presence::show_system_message(ByteSpan frame) {
  if (!has_entered()) {
    if (held_messages_.size() == limits::held_messages) {
      held_messages_.erase(held_messages_.begin());
    }
    held_messages_.emplace_back(frame.begin(), frame.end());
  } else if (chat_ != from_client::Settings::Chat::hidden) {
    ByteWriter(channel_.out()).raw(frame);
  }
}

void Presence::show_chat(const ChatPacket& chat) {
  if (has_entered() && chat_ == from_client::Settings::Chat::full) {
    chat.write(channel_.out(), chat_index_++);
  }
}

void Presence::complete(const from_client::CompletionRequest& request) {
  if (has_entered() && request.line.size() <= limits::completed_line_bytes && completions_.spend(1, commons_.now_ms)) {
    const std::vector<std::string> worlds(commons_.world_names.begin(), commons_.world_names.end());
    write_completions(channel_.out(), request,
                      commands::complete(request.line, level_, commons_.roster.names(), worlds,
                                         commons_.scoreboard_names, commons_.commands->added()));
  }
}

}  // namespace orrery::net
