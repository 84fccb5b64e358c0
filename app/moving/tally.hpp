#pragma once

#include <cstdint>
#include <string>

#include <fmt/core.h>

#include "worlds/model/records.hpp"

namespace orrery::app::moving {

/// What went into a world, or came out of it.
struct Tally {
  std::int64_t chunks = 0;
  std::int64_t block_entities = 0;
  std::int64_t entities = 0;
  std::int64_t pending_ticks = 0;

  void add_chunk(const ChunkContents& contents) {
    ++chunks;
    block_entities += std::ssize(contents.block_entities);
    entities += std::ssize(contents.entities) + std::ssize(contents.natives);
    for (const auto& [key, timer] : contents.timers) {
      pending_ticks += key.kind == TimerKind::block || key.kind == TimerKind::fluid ? 1 : 0;
    }
  }
  void absorb(const Tally& other) {
    chunks += other.chunks;
    block_entities += other.block_entities;
    entities += other.entities;
    pending_ticks += other.pending_ticks;
  }
  std::string text() const {
    return fmt::format("{} chunks, {} block entities, {} entities, {} pending ticks", chunks, block_entities, entities,
                       pending_ticks);
  }
};

inline std::string place_of_chunk(const std::string& world, ChunkPos at) {
  return fmt::format("{} chunk {} {}", world, at.x, at.z);
}

}  // namespace orrery::app::moving
