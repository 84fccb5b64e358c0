#pragma once

#include <cstdint>
#include <string_view>
#include <variant>

#include "runtime/base/bytes.hpp"
#include "worlds/model/actions.hpp"
#include "worlds/model/session.hpp"

namespace orrery::net {

/// What a client says during configuration and play, apart from Actions. Strings view the packet.
namespace from_client {

/// Well formed, but about something that Orrery does not have.
struct Ignored {};

struct KeepAlive {
  std::int64_t id = 0;
};

struct Settings {
  /// In the order of the game's ids.
  enum class Chat : std::uint8_t { full, system_only, hidden };
  ClientSettings client;
  Chat chat{};
  bool shown_in_server_list = false;
};

struct KnownPacks {
  /// The client has the game's own data, so registry entries need only their names.
  bool has_core = false;
};

/// The game's ids.
enum class PackStatus : std::uint8_t {
  loaded,
  declined,
  download_failed,
  accepted,
  downloaded,
  bad_url,
  reload_failed,
  discarded
};

struct ConfigurationFinished {};

struct Ping {
  std::int64_t id = 0;
};

struct CompletionRequest {
  std::int32_t id = 0;
  std::string_view line;
};

struct BatchAcknowledged {
  /// Perhaps NaN.
  float chunks_per_tick = 0;
};

/// Chat or a command with a control character or a section sign.
struct IllegalCharacters {};

}  // namespace from_client

using ConfigurationPacket =
    std::variant<from_client::Ignored, from_client::KeepAlive, from_client::Settings, from_client::KnownPacks,
                 from_client::PackStatus, from_client::ConfigurationFinished>;

using PlayPacket = std::variant<from_client::Ignored, from_client::KeepAlive, from_client::Settings, from_client::Ping,
                                from_client::CompletionRequest, from_client::BatchAcknowledged,
                                from_client::IllegalCharacters, Action>;

/// Each takes a packet's id and fields, and throws MalformedData, naming the packet, unless it is exactly well formed.
ConfigurationPacket decode_configuration(ByteSpan packet);
PlayPacket decode_play(ByteSpan packet);

}  // namespace orrery::net
