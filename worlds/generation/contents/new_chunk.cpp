#include "worlds/generation/contents/new_chunk.hpp"

#include <algorithm>
#include <memory>
#include <utility>
#include <variant>
#include <vector>

#include "worlds/blocks/container.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/generation/contents/chest_loot.hpp"
#include "worlds/generation/parts/draft.hpp"
#include "worlds/generation/parts/noise.hpp"
#include "worlds/mobs/illagers/captain.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/model/nbt.hpp"
#include "worlds/model/world_info.hpp"
#include "worlds/population/natives.hpp"
#include "worlds/spawners/spawner.hpp"

namespace orrery {
namespace {

void add_bare_block_entities(ChunkContents& contents, ChunkPos chunk, const Column& column) {
  const auto kind_of = [](BlockState state) { return data::block_entity_kind(data::block_of(state)); };
  SectionPos place{.x = chunk.x, .z = chunk.z, .y = column.min_section};
  for (const auto& section : column.sections) {
    const bool has_any =
        std::ranges::any_of(section->palette(), [&](BlockState state) { return kind_of(state).has_value(); });
    for (int cell = 0; has_any && cell < cells_per_section; ++cell) {
      if (const auto kind = kind_of(section->get(cell))) {
        contents.block_entities[block_in(place, cell)] = {*kind, std::vector<ItemStack>(container_size(*kind))};
      }
    }
    ++place.y;
  }
}

void add_fixture(ChunkContents& contents, std::int64_t seed, const generation::Fixture& fixture) {
  using namespace generation;
  const auto& [at, filling] = fixture;
  if (const auto* resident = std::get_if<Resident>(&filling)) {
    contents.natives.push_back({resident->kind, at});
    return;
  }
  const auto found = contents.block_entities.find(at);
  // A later piece may have taken the block away.
  if (found == contents.block_entities.end()) {
    return;
  }
  BlockEntity& row = found->second;
  if (const auto* table = std::get_if<ChestLoot>(&filling)) {
    Random random = random_for(combine(key_for(seed, "loot"), at.y), at.x, at.z);
    stock_chest(row.stacks, *table, random);
  } else if (const auto* brood = std::get_if<Brood>(&filling)) {
    row = spawner_of(std::move(row), brood->kind);
  } else {
    row.data = std::make_shared<const nbt::Compound>(
        nbt::Compound({{"patterns", *component(ominous_banner(), "banner_patterns")}}));
  }
}

}  // namespace

results::LoadedChunk new_chunk(const WorldInfo& world, ChunkPos at, const DraftSource& drafts) {
  // A source may count how often each draft is taken, so the chunk's own is kept as it goes by.
  std::shared_ptr<const generation::Draft> own;
  results::LoadedChunk chunk{at, generate(world, at, [&](ChunkPos near) {
                               auto draft = drafts ? drafts(near) : draft_of(world, near);
                               own = near == at ? draft : own;
                               return draft;
                             })};
  if (own) {
    add_bare_block_entities(chunk.contents, at, *chunk.column);
    // No herd grazes on a roof.
    if (own->fixtures.empty()) {
      chunk.contents.natives = natives_of(world, at, *chunk.column);
    }
    for (const generation::Fixture& fixture : own->fixtures) {
      add_fixture(chunk.contents, world.seed, fixture);
    }
  }
  return chunk;
}

}  // namespace orrery
