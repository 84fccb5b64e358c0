#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "runtime/base/bytes.hpp"
#include "runtime/base/uuid.hpp"
#include "worlds/model/game_mode.hpp"
#include "worlds/model/session.hpp"

namespace orrery::net {

/// Whole frames inside one of a Delivery's blobs.
struct Slice {
  std::uint32_t blob = 0;
  std::uint32_t offset = 0;
  std::uint32_t size = 0;
};

struct Persona {
  Uuid uuid;
  std::string name;
  ORRERY_FIELDS(uuid, name)
};

/// What the gateway needs for the login or respawn packet that starts a visit.
struct Entrance {
  std::string world;
  std::string dimension_type;
  bool flat = false;
  GameMode mode{};
  Persona player;
};

struct Recipient {
  ConnectionId connection{};
  /// The gateway drops what belongs to a visit before the connection's newest.
  std::uint32_t visit = 0;
  /// Set on the first tick of a visit; it goes before the slices.
  std::optional<Entrance> entrance;
  std::vector<Slice> slices;
  /// The slices take back every chunk and entity of the visit. A visit that a crash ends has no such farewell.
  bool farewell = false;
  /// The slices hold a batch of chunks, which the client will answer.
  bool chunk_batch = false;
  /// Counts from 1 at each entrance, where a link could lose one. Otherwise it is 0.
  std::uint32_t number = 0;
};

/// One tick's packets for one world's viewers: framed and compressed, not yet encrypted. Viewers share the blobs.
struct Delivery {
  std::vector<std::shared_ptr<const Bytes>> blobs;
  std::vector<Recipient> recipients;
  /// Only in a cluster: players whom these or later packets may show. A client ignores a player who is not on its list,
  /// and the seat's word of them may be late.
  std::vector<std::pair<ConnectionId, Persona>> cast;
};

struct BatchReceived {
  /// As the client sent it, perhaps NaN.
  float chunks_per_tick = 0;
  ORRERY_FIELDS(chunks_per_tick)
};

inline constexpr std::uint32_t first_visit = 1;

/// Any visit but the first sends no chunks until it gets this.
struct EarlierBatchesAnswered {
  std::uint32_t visit = 0;
  /// Of the last answer, if the client has ever given one.
  std::optional<float> chunks_per_tick;
  ORRERY_FIELDS(visit, chunks_per_tick)
};

/// News from a client that only replication needs, so it passes the simulation by.
struct ViewerUpdate {
  ConnectionId connection{};
  std::variant<BatchReceived, EarlierBatchesAnswered, ClientSettings> what;
  ORRERY_FIELDS(connection, what)
};

}  // namespace orrery::net
