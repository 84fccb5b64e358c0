#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include "actors/world/relocation.hpp"
#include "runtime/base/bytes.hpp"
#include "runtime/base/fields.hpp"
#include "runtime/base/node_id.hpp"
#include "worlds/model/geometry.hpp"

/// What couriers send each other. Terrain and images are blocks of a trace.
namespace orrery::actors::consignments {

struct Piece {
  Bytes block;
  ORRERY_FIELDS(block)
};

struct PieceTaken {
  ORRERY_FIELDS()
};

struct Image {
  /// The terrain that has changed, and then all else.
  Bytes block;
  /// Every loaded chunk.
  std::vector<ChunkPos> chunks;
  std::uint64_t digest = 0;
  std::uint64_t epoch = 0;
  ReplicationNotes notes;
  /// Each of these is sent a Marker.
  std::vector<NodeId> gateways;
  ORRERY_FIELDS(block, chunks, digest, epoch, notes, gateways)
};

/// Follows the old owner's last packets to a third node, so that the new owner's cannot overtake them.
struct Marker {
  NodeId to{};
  ORRERY_FIELDS(to)
};

struct MarkerPassed {
  ORRERY_FIELDS()
};

using Contents = std::variant<Piece, PieceTaken, Image, Marker, MarkerPassed>;

struct Consignment {
  std::uint64_t move = 0;
  Contents contents;
  ORRERY_FIELDS(move, contents)
};

Bytes encode(const Consignment& consignment);
/// Throws MalformedData.
Consignment decode(ByteSpan bytes);

}  // namespace orrery::actors::consignments
