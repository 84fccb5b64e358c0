#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "net/gateway/channel.hpp"
#include "net/gateway/commons.hpp"
#include "net/protocol/session_packets.hpp"

namespace orrery::net {

/// What a player is shown, from being allowed in. Nothing may reach a client before its first world, so until then
/// each thing is held back or left to be caught up on.
class Presence {
 public:
  Presence(const to_gateway::Allow& allowed, Channel& channel, const Commons& commons)
      : channel_(channel), commons_(commons), wire_id_(allowed.wire_id), level_(allowed.permission_level) {}

  /// Whether a recipient's packets are for where the client is, or is about to be.
  bool accepts(const Recipient& recipient) const;
  /// Throws std::invalid_argument for a dimension type that the game does not have.
  void enter(const Entrance& entrance, std::uint32_t visit);
  void note_farewell() { furnished_world_.reset(); }

  void set_permission(int level);
  void send_commands();
  int permission_level() const { return level_; }
  void set_chat(from_client::Settings::Chat chat) { chat_ = chat; }

  void show_list_news(ByteSpan frames);
  /// False if more is held back than a connection may have waiting.
  bool show_frames(ByteSpan frames);
  void show_system_message(ByteSpan frame);
  void show_chat(const ChatPacket& chat);
  void complete(const from_client::CompletionRequest& request);

  bool has_entered() const { return visit_.has_value(); }

 private:
  Channel& channel_;
  const Commons& commons_;
  std::int32_t wire_id_;
  int level_;
  from_client::Settings::Chat chat_{};
  std::optional<std::uint32_t> visit_;
  /// The world whose chunks and entities the client holds.
  std::optional<std::string> furnished_world_;
  std::int32_t chat_index_ = 0;
  std::vector<Bytes> held_messages_;
  Bytes held_frames_;
  Allowance completions_{limits::completions};
};

}  // namespace orrery::net
