#include <gtest/gtest.h>

#include "tests/worlds/generation/landscape.hpp"
#include "tests/worlds/support/scenario.hpp"
#include "worlds/blocks/behaviour.hpp"
#include "worlds/data/block_names.hpp"
#include "worlds/data/properties.hpp"
#include "worlds/generation/structures.hpp"

// Generated land is at rest: no block update or random tick has anything to put right, at a chunk's border either.

namespace orrery::testing {
namespace {

int true_leaf_distance(Landscape& land, BlockPos at) {
  int distance = 7;
  for (const Face face : all_faces) {
    const BlockState near = land.state(at.beside(face));
    if (data::is_leaves(near)) {
      distance = std::min(distance, data::number(near, Property::distance) + 1);
    } else if (data::name_of(data::block_of(near)).ends_with("_log")) {
      distance = 1;
    }
  }
  return distance;
}

bool is_held_in(Landscape& land, PlacedBlock fluid) {
  return std::all_of(all_faces.begin(), all_faces.end(), [&](Face face) {
    const BlockState near = land.state(fluid.at.beside(face));
    return face == Face::up || data::blocks_motion(near) ||
           (data::has_fluid(near) && data::is_lava(near) == data::is_lava(fluid.state));
  });
}

/// Empty if nothing is wrong with it.
std::string_view fault_of(Tx& tx, Landscape& land, PlacedBlock placed) {
  const auto [at, state] = placed;
  const Block block = data::block_of(state);
  if (data::is_leaves(state)) {
    const int distance = true_leaf_distance(land, at);
    return distance == 7 || distance != data::number(state, Property::distance) ? "has the wrong distance" : "";
  }
  if (data::has_fluid(state) && !is_held_in(land, placed)) {
    return "would flow";
  }
  if (block == blocks::sand || block == blocks::red_sand || block == blocks::gravel) {
    return data::blocks_motion(land.state(at.below())) ? "" : "would fall";
  }
  if (block == blocks::grass_block || block == blocks::mycelium || block == blocks::crimson_nylium ||
      block == blocks::warped_nylium) {
    if (const BlockState above = land.state(at.above()); data::light_opacity(above) > 1 || data::has_fluid(above)) {
      return "would wither";
    }
  }
  const BlockBehaviour& behaviour = behaviour_of(state);
  if (behaviour.stands != nullptr && !behaviour.stands(tx, placed)) {
    return "would break";
  }
  const auto reshapes = [&](Face face) {
    return behaviour.reshape(tx, placed, face, land.state(placed.at.beside(face))) != placed.state;
  };
  const bool shaped = behaviour.reshape != nullptr && block != blocks::water && block != blocks::lava;
  return shaped && std::any_of(all_faces.begin(), all_faces.end(), reshapes) ? "would change its shape" : "";
}

void expect_at_rest(Landscape& land, ChunkPos chunk) {
  Scenario world(land.info.generator);
  world.edit([&](Tx& tx) {
    // Only the middle chunk's light is ever asked for.
    for (int index = 0; index < 9; ++index) {
      const ChunkPos near{chunk.x + index % 3 - 1, chunk.z + index / 3 - 1};
      Column column = land.draft(near)->column;
      column.light = land.lit(chunk)->light;
      tx.add_chunk(near, std::make_shared<const Column>(column));
    }
    int faults = 0;
    land.for_each_block(chunk, [&](BlockPos at, BlockState state) {
      const Block block = data::block_of(state);
      if (block == blocks::stone || block == blocks::deepslate || block == blocks::netherrack) {
        return;
      }
      if (const auto fault = fault_of(tx, land, {at, state}); !fault.empty() && ++faults <= 3) {
        ADD_FAILURE() << data::state_text(state) << " at " << at.x << " " << at.y << " " << at.z << " " << fault;
      }
    });
  });
}

TEST(GeneratedLand, IsAtRestInEveryBiomeOfTheOverworld) {
  const std::int64_t seed = 5 + GTEST_FLAG_GET(random_seed);
  for (const auto& [biome, chunk] : overworld_biomes(seed)) {
    Landscape land("terrain", seed);
    expect_at_rest(land, chunk);
  }
}

/// The chunks of a cross through its middle, which in a village are those of its main streets.
void expect_structure_at_rest(StructureKind kind, std::int64_t seed, std::optional<VillageStyle> style) {
  Landscape land(kind == StructureKind::fortress ? "nether" : "terrain", seed);
  const ChunkPos middle = nearest_structure(land.info, kind, {}, style).value().at.chunk();
  for (const ChunkPos step : {ChunkPos{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
    expect_at_rest(land, {middle.x + step.x, middle.z + step.z});
  }
}

TEST(GeneratedLand, IsAtRestInStructures) {
  for (int style = 0; style <= static_cast<int>(VillageStyle::snowy); ++style) {
    expect_structure_at_rest(StructureKind::village, 1 + style, static_cast<VillageStyle>(style));
  }
  for (const StructureKind kind : {StructureKind::outpost, StructureKind::stronghold, StructureKind::fortress}) {
    expect_structure_at_rest(kind, 1, std::nullopt);
  }
}

TEST(GeneratedLand, IsAtRestInTheNetherAndTheEnd) {
  for (int index = 0; index < 14; ++index) {
    for (const char* generator : {"nether", "end"}) {
      Landscape land(generator, index + 100 * GTEST_FLAG_GET(random_seed));
      expect_at_rest(land, {-200, index * 40});
    }
  }
}

}  // namespace
}  // namespace orrery::testing
