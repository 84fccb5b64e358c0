#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/base/bytes.hpp"
#include "runtime/base/uuid.hpp"

namespace orrery::net {

/// What the server list shows.
struct ServerStatus {
  struct Player {
    Uuid uuid;
    std::string_view name;
  };
  std::string_view motd;
  std::size_t online = 0;
  int max_players = 0;
  std::vector<Player> sample;
  std::string_view icon;
};

/// "26.1-26.1.2".
std::string release_range();

void write_status(Bytes& out, const ServerStatus& status);
void write_status_pong(Bytes& out, std::int64_t id);

/// Whether a connection's first bytes are the unframed ping of a client from before 1.7.
bool is_legacy_ping(ByteSpan first_bytes);
/// The MOTD keeps only its ASCII.
void write_legacy_status(Bytes& out, const ServerStatus& status);

}  // namespace orrery::net
