#include "app/moving/land_export.hpp"

#include <mutex>
#include <set>

#include "app/moving/layout.hpp"
#include "worlds/anvil/chunk_tags.hpp"
#include "worlds/anvil/region.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/format/kept.hpp"
#include "worlds/format/save_layout.hpp"
#include "worlds/format/save_reader.hpp"
#include "worlds/generation/generator.hpp"
#include "worlds/sharing/chunk_index.hpp"

namespace orrery::app::moving {
namespace {

/// It is made when it gets its first chunk.
class RegionFile {
 public:
  RegionFile(Path folder, ChunkPos region) : folder_(std::move(folder)), region_(region) {}

  void add(int index, const nbt::Compound& chunk) {
    const auto placed = layout_.add(index, chunk);
    if (!file_) {
      file_.emplace(region_file(folder_, region_));
    }
    file_->write(placed.offset, placed.sectors);
    if (!placed.own_file.empty()) {
      OutputFile(oversized_chunk_file(folder_, anvil::chunk_in_region(region_, index))).write(0, placed.own_file);
    }
  }

  void finish() const {
    if (file_) {
      file_->write(0, layout_.header());
    }
  }

 private:
  Path folder_;
  ChunkPos region_;
  anvil::RegionWriter layout_;
  std::optional<OutputFile> file_;
};

std::set<ChunkPos> saved_regions(Storage& storage, WorldId world) {
  std::set<ChunkPos> regions;
  if (const auto index = read_index(storage, world)) {
    // The root has a step for each region, spelt as a chunk is in its key.
    for (const auto& [step, node] : read_node(storage, index->root, 0).children) {
      regions.insert(keys::chunk_in(keys::all_terrain(world) + step).value());
    }
    return regions;
  }
  for (const std::string& prefix : {keys::all_terrain(world), keys::all_contents(world)}) {
    storage.scan_keys(
        prefix, [&regions](std::string_view key) { regions.insert(anvil::region_of(keys::chunk_in(key).value())); });
  }
  return regions;
}

/// A lead is shorter than a chunk.
std::optional<BlockPos> find_knot(Storage& storage, const WorldInfo& world, ChunkPos near, Uuid knot) {
  for (int step = 0; step < 9; ++step) {
    for (const EntityData& entity :
         read_saved_chunk(storage, world, {near.x + step % 3 - 1, near.z + step / 3 - 1}).contents.entities) {
      if (*entity.identity == Identity{entity_kinds::leash_knot, knot}) {
        return block_at(entity.body->position);
      }
    }
  }
  return std::nullopt;
}

class LandExport {
 public:
  LandExport(Storage& storage, const anvil::Passage& passage, const WorldRecord& record, Path folder)
      : storage_(storage), passage_(passage), folder_(std::move(folder)) {
    for (const auto& [section, box] : record.stale_light) {
      unlit_.insert(section.chunk());
      std::ranges::copy(neighbours_of(section.chunk()), std::inserter(unlit_, unlit_.end()));
    }
    if (!is_landscape(passage.world)) {
      // These are never saved until they change, and may have a platform that the game would not generate.
      const ChunkPos spawn = spawn_of(passage.world).chunk();
      std::ranges::copy(neighbours_of(spawn), std::inserter(around_spawn_, around_spawn_.end()));
      around_spawn_.insert(spawn);
    }
  }

  std::vector<ChunkPos> regions() const {
    std::set<ChunkPos> regions = saved_regions(storage_, passage_.world.id);
    std::ranges::transform(around_spawn_, std::inserter(regions, regions.end()), anvil::region_of);
    return {regions.begin(), regions.end()};
  }

  Tally write_region(ChunkPos region, anvil::Remarks& remarks) const {
    RegionFile terrain(folder_ / "region", region);
    RegionFile entities(folder_ / "entities", region);
    Tally tally;
    for (int index = 0; index < anvil::chunks_per_region; ++index) {
      const ChunkPos at = anvil::chunk_in_region(region, index);
      try {
        write_chunk(at, index, terrain, entities, tally);
      } catch (const MalformedData& error) {
        remarks.now_at(place_of_chunk(passage_.world.name, at));
        remarks.add(fmt::format("left out: a chunk, since {}", error.what()), anvil::Remarks::many_places);
      }
    }
    terrain.finish();
    entities.finish();
    return tally;
  }

 private:
  void write_chunk(ChunkPos at, int index, RegionFile& terrain, RegionFile& entities, Tally& tally) const {
    const WorldInfo& world = passage_.world;
    const results::LoadedChunk chunk = read_saved_chunk(storage_, world, at);
    const ChunkContents& contents = chunk.contents;
    if (!chunk.column && contents.entities.empty() && !around_spawn_.contains(at)) {
      return;
    }
    const auto column = chunk.column ? chunk.column : generate(world, at);
    nbt::Compound kept = read_kept(storage_, keys::kept_chunk(world.id, at)).value_or(nbt::Compound());
    terrain.add(index, anvil::write_chunk_tags(at, *column, contents, std::move(kept), passage_, !unlit_.contains(at)));
    std::map<Uuid, std::optional<BlockPos>> knots;
    const anvil::EntityLookups lookups{
        .kept = [this](Uuid entity) { return kept_tags_of(storage_, passage_, entity); },
        .knot =
            [&](Uuid knot) {
              return knots.contains(knot) ? knots[knot] : knots[knot] = find_knot(storage_, world, at, knot);
            }};
    if (nbt::List written = anvil::write_entities(contents, passage_, lookups); !written.empty()) {
      entities.add(index, anvil::write_entity_chunk(at, std::move(written)));
    }
    tally.add_chunk(contents);
  }

  Storage& storage_;
  const anvil::Passage& passage_;
  Path folder_;
  std::set<ChunkPos> unlit_;
  std::set<ChunkPos> around_spawn_;
};

}  // namespace

nbt::Compound kept_tags_of(Storage& storage, const anvil::Passage& passage, Uuid entity) {
  for (const auto& [dimension, world] : passage.dimensions) {
    if (auto kept = read_kept(storage, keys::kept_entity(world, entity))) {
      return std::move(*kept);
    }
  }
  return {};
}

Tally export_land(Storage& storage, const anvil::Passage& passage, const WorldRecord& record, const Path& folder,
                  anvil::Remarks& remarks, const Progress& progress) {
  const LandExport land(storage, passage, record, folder);
  const std::vector<ChunkPos> regions = land.regions();
  Tally total;
  std::mutex mutex;
  const auto write = [&](std::size_t index) {
    anvil::Remarks own;
    const Tally tally = land.write_region(regions[index], own);
    const std::lock_guard guard(mutex);
    total.absorb(tally);
    remarks.absorb(own);
  };
  run_on_all_cores(regions.size(), write, passage.world.name, progress);
  return total;
}

}  // namespace orrery::app::moving
