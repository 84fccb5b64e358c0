#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "worlds/model/block_entity.hpp"
#include "worlds/model/column.hpp"
#include "worlds/model/entity_data.hpp"

// Copies of parts of a world, as of one tick boundary. They never change, so any thread may read them.
namespace orrery::net {

struct SeenEntity {
  Identity identity;
  Vec3 position;
  /// A player's name, or why the entity is in quarantine.
  std::string note;
};

struct Survey {
  /// In the order of the chunks.
  std::vector<std::pair<ChunkPos, std::shared_ptr<const Column>>> columns;
  std::vector<std::pair<EntityKind, ChunkPos>> entities;
  std::vector<SeenEntity> players;
  std::vector<SeenEntity> quarantine;
};

struct SeenChunk {
  /// Of each of the two lists.
  static constexpr std::size_t most_listed = 256;

  bool ticking = false;
  std::size_t entity_count = 0;
  std::vector<SeenEntity> entities;
  std::vector<std::pair<BlockPos, BlockEntityKind>> block_entities;
};

struct SeenBlock {
  BlockState state{};
  std::optional<BlockEntity> block_entity;
};

struct Findings {
  std::uint64_t tick = 0;
  /// Nothing if what was asked for is not loaded.
  std::variant<std::monostate, Survey, SeenChunk, EntityData, SeenBlock> found;
};

}  // namespace orrery::net
