#include "app/moving/land_import.hpp"

#include "app/moving/layout.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/format/kept.hpp"
#include "worlds/format/record.hpp"
#include "worlds/format/save_layout.hpp"
#include "worlds/format/save_reader.hpp"

namespace orrery::app::moving {
namespace {

/// So that a world of one region keeps several cores busy.
constexpr int chunks_per_slice = 64;
constexpr int slices_per_region = anvil::chunks_per_region / chunks_per_slice;

anvil::RegionSource open_region(const Path& folder, ChunkPos region) {
  return {
      [file = std::make_shared<InputFile>(region_file(folder, region))](std::size_t offset, std::size_t size) {
        return file->read(offset, size);
      },
      [=](int index) { return read_whole_file(oversized_chunk_file(folder, anvil::chunk_in_region(region, index))); }};
}

std::optional<ChunkPos> nearer_to_origin(std::optional<ChunkPos> first, std::optional<ChunkPos> second) {
  const auto rank = [](ChunkPos at) { return std::pair(std::int64_t{at.x} * at.x + std::int64_t{at.z} * at.z, at); };
  return !first || (second && rank(*second) < rank(*first)) ? second : first;
}

}  // namespace

void LandImport::Findings::absorb(Findings other) {
  tally.absorb(other.tally);
  unfinished_chunks += other.unfinished_chunks;
  remarks.absorb(other.remarks);
  portals.absorb(std::move(other.portals));
  middle = nearer_to_origin(middle, other.middle);
  dragon_chunk = nearer_to_origin(dragon_chunk, other.dragon_chunk);
  std::ranges::move(other.strays, std::back_inserter(strays));
  refusal = std::max(refusal, other.refusal);
}

LandImport::LandImport(Path folder, anvil::Passage passage, Staging& staging)
    : folder_(std::move(folder)), passage_(std::move(passage)), staging_(staging) {}

void LandImport::read_regions(const Progress& progress) {
  const std::vector<ChunkPos> regions = regions_in(folder_ / "region");
  const auto read = [&](std::size_t slice) {
    read_slice(regions[slice / slices_per_region], static_cast<int>(slice % slices_per_region) * chunks_per_slice);
  };
  run_on_all_cores(regions.size() * slices_per_region, read, passage_.world.name, progress);
}

void LandImport::read_slice(ChunkPos region, int first_index) {
  const anvil::RegionSource terrain = open_region(folder_ / "region", region);
  const anvil::RegionSource entities = open_region(folder_ / "entities", region);
  Findings found;
  for (int index = first_index; index < first_index + chunks_per_slice; ++index) {
    const ChunkPos at = anvil::chunk_in_region(region, index);
    found.remarks.now_at(place_of_chunk(passage_.world.name, at));
    const auto leave_out = [&found](const std::exception& error) {
      found.refusal = error.what();
      found.remarks.add("left out: a chunk, since " + found.refusal, anvil::Remarks::many_places);
    };
    try {
      read_chunk(terrain, entities, index, at, found);
    } catch (const MalformedData& error) {
      leave_out(error);
    } catch (const std::length_error& error) {
      // An upgrade has made something too long to be saved.
      leave_out(error);
    }
  }
  const std::lock_guard guard(mutex_);
  findings_.absorb(std::move(found));
}

void LandImport::read_chunk(const anvil::RegionSource& terrain, const anvil::RegionSource& entities, int index,
                            ChunkPos at, Findings& found) {
  auto tags = anvil::read_region_chunk(terrain, index);
  auto chunk = tags ? anvil::read_chunk_tags(std::move(*tags), at, passage_, found.remarks) : std::nullopt;
  found.unfinished_chunks += tags && !chunk ? 1 : 0;
  if (!chunk) {
    return;
  }
  try {
    if (auto saved = anvil::read_region_chunk(entities, index)) {
      std::ranges::move(anvil::read_entity_chunk(std::move(*saved), at, passage_, found.remarks),
                        std::back_inserter(chunk->entities));
    }
  } catch (const MalformedData& error) {
    found.remarks.add(fmt::format("left out: a chunk's entities, since {}", error.what()), anvil::Remarks::many_places);
  }
  ChunkContents& contents = chunk->contents;
  for (anvil::ImportedEntity& imported : chunk->entities) {
    if (chunk_at(imported.entity.body->position) == at) {
      admit(std::move(imported), contents, found);
    } else {
      found.strays.push_back(std::move(imported));
    }
  }
  const WorldId world = passage_.world.id;
  if (!contents.entities.empty() || !contents.block_entities.empty() || !contents.timers.empty()) {
    staging_.put(keys::contents(world, at), encode_record(contents));
  }
  if (!chunk->kept.entries().empty()) {
    staging_.put(keys::kept_chunk(world, at), encode_kept(chunk->kept));
  }
  staging_.put(keys::terrain(world, at), encode_record(chunk->column));
  found.tally.add_chunk(contents);
  found.portals.absorb(std::move(chunk->portals));
  found.middle = nearer_to_origin(found.middle, at);
}

void LandImport::admit(anvil::ImportedEntity imported, ChunkContents& contents, Findings& found) {
  EntityData& entity = imported.entity;
  if (!staging_.claim_entity(passage_.world.id, entity.identity->uuid, encode_kept(imported.kept))) {
    // Each mob that is tied to a fence brings its knot.
    if (entity.identity->kind != entity_kinds::leash_knot) {
      found.remarks.add("left out: a second entity with the same UUID");
    }
    return;
  }
  entity.id = EntityId{last_entity_id_.fetch_add(entity.dragon ? 1 + Dragon::part_count : 1) + 1};
  found.dragon_chunk = entity.dragon ? chunk_at(entity.body->position) : found.dragon_chunk;
  contents.entities.push_back(std::move(entity));
}

void LandImport::place_strays() {
  std::map<ChunkPos, std::vector<anvil::ImportedEntity>> by_chunk;
  for (anvil::ImportedEntity& stray : std::exchange(findings_.strays, {})) {
    const ChunkPos at = chunk_at(stray.entity.body->position);
    by_chunk[at].push_back(std::move(stray));
  }
  for (auto& [at, strays] : by_chunk) {
    findings_.remarks.now_at(place_of_chunk(passage_.world.name, at));
    // Where no land came, they stand on what is generated.
    ChunkContents contents = read_saved_chunk(staging_.storage(), passage_.world, at).contents;
    findings_.tally.entities -= std::ssize(contents.entities);
    for (anvil::ImportedEntity& stray : strays) {
      admit(std::move(stray), contents, findings_);
    }
    findings_.tally.entities += std::ssize(contents.entities);
    staging_.put(keys::contents(passage_.world.id, at), encode_record(contents));
  }
}

Placement LandImport::highest_place_in(ChunkPos at) const {
  const auto column = read_saved_chunk(staging_.storage(), passage_.world, at).column;
  const int bottom = column->min_section * 16;
  BlockPos feet{at.x * 16 + 8, bottom + static_cast<int>(column->sections.size()) * 16, at.z * 16 + 8};
  while (feet.y > bottom && column->block(feet.below()) == BlockState::air) {
    feet = feet.below();
  }
  return {feet.corner() + Vec3{0.5, 0, 0.5}};
}

void LandImport::finish(WorldRecord& record) {
  staging_.flush();
  place_strays();
  record.counters[CounterName::last_entity_id] = {last_entity_id_};
  record.portals = findings_.portals.portals();
  for (auto& [key, fight] : record.dragon_fight) {
    fight.dragon_chunk = findings_.dragon_chunk.value_or(ChunkPos{});
  }
  // The generator's spawn may lie far from all that came.
  auto& spawn = record.environment[{}].spawn;
  if (!spawn && findings_.middle && passage_.world.dimension_type.ends_with("overworld")) {
    spawn = highest_place_in(*findings_.middle);
  }
}

}  // namespace orrery::app::moving
