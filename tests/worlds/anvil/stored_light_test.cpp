#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <map>

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "worlds/anvil/chunk_terrain.hpp"
#include "worlds/anvil/region.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/systems/relight.hpp"

namespace orrery::anvil {
namespace {

constexpr std::string_view reference_folder = "../shared/reference/worlds/survival-1.20.5/region";

struct ChunkTerrain {
  bool finished = false;
  Column column;
};

/// Unfinished chunks too, since light crosses them.
std::map<ChunkPos, ChunkTerrain> read_chunks_within(int radius) {
  std::map<ChunkPos, ChunkTerrain> chunks;
  for (const ChunkPos region : {ChunkPos{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 0}, {0, 1}}) {
    std::ifstream file(fmt::format("{}/r.{}.{}.mca", reference_folder, region.x, region.z), std::ios::binary);
    const Bytes bytes{std::istreambuf_iterator<char>(file), {}};
    for (int index = 0; index < chunks_per_region; ++index) {
      const ChunkPos at{region.x * 32 + index % 32, region.z * 32 + index / 32};
      const auto chunk =
          std::max(std::abs(at.x), std::abs(at.z)) <= radius ? read_region_chunk(bytes, index) : std::nullopt;
      if (chunk) {
        Remarks remarks;
        chunks[at] = {is_finished(*chunk),
                      read_chunk_terrain(*chunk, *data::find_dimension_type("overworld"), remarks)};
      }
    }
  }
  return chunks;
}

/// From darkness, a chunk at a time.
std::map<ChunkPos, Column> relit(const std::map<ChunkPos, ChunkTerrain>& stored, int radius) {
  std::map<ChunkPos, Column> columns;
  for (const auto& [at, chunk] : stored) {
    auto& [sky, block] = columns.emplace(at, chunk.column).first->second.light;
    std::ranges::fill(sky, Light::dark());
    std::ranges::fill(block, Light::dark());
    sky.back() = Light::bright();
  }
  const auto find_column = [&](ChunkPos at) { return columns.contains(at) ? &columns.at(at) : nullptr; };
  const auto matters = [&](ChunkPos at) {
    return stored.contains(at) && stored.at(at).finished && std::max(std::abs(at.x), std::abs(at.z)) < radius;
  };
  for (const auto& [at, column] : columns) {
    if (!matters(at) && std::ranges::none_of(neighbours_of(at), matters)) {
      continue;
    }
    std::vector<StaleLight> boxes;
    for (int index = 0; index < std::ssize(column.sections); ++index) {
      const SectionPos section{at.x, at.z, column.min_section + index};
      boxes.push_back({block_in(section, 0), block_in(section, cells_per_section - 1)});
    }
    for (RelitSection& section : relight(find_column, boxes, true).sections) {
      Column& lit = columns.at(section.at.chunk());
      lit.light[static_cast<std::size_t>(section.layer)][section.at.y - lit.min_section + 1] = std::move(section.light);
    }
  }
  return columns;
}

struct Agreement {
  std::int64_t blocks = 0;
  /// Neither in full sunlight nor in full darkness, by either account. These are the hard ones.
  std::int64_t shaded = 0;
  std::int64_t wrong = 0;

  void compare(const Column& stored, const Column& ours, int section_y) {
    const auto levels = [section_y](const Column& column, int cell) {
      return std::pair{column.light_of(LightLayer::sky, section_y)->get(cell),
                       column.light_of(LightLayer::block, section_y)->get(cell)};
    };
    for (int cell = 0; cell < cells_per_section; ++cell) {
      const auto theirs = levels(stored, cell);
      const bool differs = theirs != levels(ours, cell);
      wrong += differs ? 1 : 0;
      shaded += differs || theirs.first % 15 != 0 || theirs.second != 0 ? 1 : 0;
    }
    blocks += cells_per_section;
  }
};

// With LIGHT_FULL set, it covers every finished chunk, which needs an optimised build.
TEST(GameReferenceWorld, RelightingAgreesWithTheLightThatTheGameStored) {
  const int radius = std::getenv("LIGHT_FULL") != nullptr ? 99 : 2;  // NOLINT(concurrency-mt-unsafe): one thread.
  const auto stored = read_chunks_within(radius);
  if (stored.empty()) {
    GTEST_SKIP() << "the game's own world is not at " << reference_folder;
  }
  const auto ours = relit(stored, radius);
  Agreement agreement;
  int chunks = 0;
  for (const auto& [at, chunk] : stored) {
    if (chunk.finished && std::max(std::abs(at.x), std::abs(at.z)) < radius) {
      ++chunks;
      for (int index = 0; index < std::ssize(chunk.column.sections); ++index) {
        agreement.compare(chunk.column, ours.at(at), chunk.column.min_section + index);
      }
    }
  }
  fmt::print("{} chunks, {} blocks, {} of them shaded: {} differ\n", chunks, agreement.blocks, agreement.shaded,
             agreement.wrong);
  EXPECT_GE(chunks, 9);
  EXPECT_LE(agreement.wrong * 1000, agreement.blocks);
  EXPECT_LE(agreement.wrong * 50, agreement.shaded);
}

}  // namespace
}  // namespace orrery::anvil
