#pragma once

#include <map>
#include <optional>
#include <vector>

#include "net/protocol/packet_ids.hpp"
#include "net/replication/delivery.hpp"
#include "tests/net/replication/model_chunk.hpp"
#include "worlds/model/actions.hpp"

namespace orrery::testing {

struct Packet {
  net::PlayToClient id{};
  Bytes body;
};

/// Splits and inflates whole frames. Throws MalformedData for any that a client would refuse.
std::vector<Packet> packets_in(ByteSpan frames);

struct ModelEntity {
  Identity identity;
  Vec3 position;
  std::uint8_t yaw = 0;
  std::uint8_t head_yaw = 0;
  /// Metadata by index, but for the item.
  std::map<int, float> numbers;
  ItemStack item;
  std::array<ItemStack, 8> equipment;
};

/// Builds a picture of the world from packets alone. It throws if one has bytes left over, or names a chunk, entity or
/// window that the client does not have. It passes over the components of stacks.
class ModelClient {
 public:
  void receive(const net::Delivery& delivery, const net::Recipient& recipient);
  /// Those of one kind among `received`.
  std::vector<Packet> got(net::PlayToClient id) const;
  /// Takes a claim as the client's own belief, as it does when it clicks.
  void predict(const actions::SlotClaim& claim);

  std::int32_t wire_id = 0;
  std::optional<net::Entrance> entrance;
  std::vector<Packet> received;
  int unanswered_batches = 0;

  std::map<ChunkPos, ModelChunk> chunks;
  std::map<std::int32_t, ModelEntity> entities;
  ModelEntity self;
  std::optional<std::int32_t> unconfirmed_teleport;
  float health = 0;

  std::int32_t window = 0;
  std::int32_t state_id = 0;
  std::vector<ItemStack> slots;
  ItemStack cursor;
  std::int32_t selected = 0;

 private:
  bool apply_to_terrain(net::PlayToClient id, ByteReader& in);
  bool apply_to_entities(net::PlayToClient id, ByteReader& in);
  bool apply_to_player(net::PlayToClient id, ByteReader& in);
  ModelEntity& entity(std::int32_t id) { return id == wire_id ? self : entities.at(id); }
  void read_section_blocks(ByteReader& in);
  void read_spawn(ByteReader& in);

  int chunks_in_batch_ = 0;
};

}  // namespace orrery::testing
