#include "worlds/anvil/chunk_tags.hpp"

#include <fmt/core.h>

#include "runtime/base/bytes.hpp"
#include "worlds/anvil/block_entity_tags.hpp"
#include "worlds/anvil/chunk_terrain.hpp"
#include "worlds/anvil/upgrade/upgrade.hpp"
#include "worlds/anvil/upgrade/versions.hpp"
#include "worlds/blocks/container.hpp"
#include "worlds/data/block_names.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/store/bulk.hpp"
#include "worlds/systems/relight.hpp"

namespace orrery::anvil {
namespace {

/// A timer's order starts with the tick on which it was set.
constexpr unsigned order_bits_below_tick = 24;

void require_place(ChunkPos found, ChunkPos at) {
  if (found != at) {
    throw MalformedData("the region's header points to another chunk's data");
  }
  if (!within_world_limits({at.x * 16.0, 0, at.z * 16.0})) {
    throw MalformedData("the chunk lies outside the world's limits");
  }
}

std::optional<BlockPos> place_within(Fields fields, ChunkPos chunk, const Column& column) {
  const BlockPos at{fields.whole("x", 0), fields.whole("y", 0), fields.whole("z", 0)};
  const int section = (at.y >> 4) - column.min_section;
  return at.chunk() == chunk && section >= 0 && section < std::ssize(column.sections) ? std::optional(at)
                                                                                      : std::nullopt;
}

Compound with_place(Compound tags, BlockPos at) {
  tags.set("x", {at.x});
  tags.set("y", {at.y});
  tags.set("z", {at.z});
  return tags;
}

/// Its neighbours are not at hand, so no light comes in from the sides.
void light_alone(Column& column, ChunkPos at, bool has_sky) {
  auto& [sky, block] = column.light;
  std::ranges::fill(sky, Light::dark());
  std::ranges::fill(block, Light::dark());
  sky.back() = has_sky ? Light::bright() : Light::dark();
  std::vector<StaleLight> boxes;
  for (int index = 0; index < std::ssize(column.sections); ++index) {
    const SectionPos section{at.x, at.z, column.min_section + index};
    boxes.push_back({block_in(section, 0), block_in(section, cells_per_section - 1)});
  }
  const auto find_column = [&](ChunkPos wanted) { return wanted == at ? &column : nullptr; };
  for (RelitSection& section : relight(find_column, boxes, has_sky).sections) {
    column.light[static_cast<std::size_t>(section.layer)][section.at.y - column.min_section + 1] =
        std::move(section.light);
  }
}

/// Gives each block the row that it should have, and notes the portals.
void survey_blocks(ImportedChunk& chunk, ChunkPos at) {
  const auto matters = [](BlockState state) {
    return data::block_of(state) == blocks::nether_portal || data::block_entity_kind(data::block_of(state));
  };
  SectionPos place{at.x, at.z, chunk.column.min_section};
  for (const auto& section : chunk.column.sections) {
    const bool has_any = section->palette().empty() || std::ranges::any_of(section->palette(), matters);
    for (int cell = 0; has_any && cell < cells_per_section; ++cell) {
      const BlockState state = section->get(cell);
      if (const auto kind = data::block_entity_kind(data::block_of(state))) {
        chunk.contents.block_entities[block_in(place, cell)] = {*kind, std::vector<ItemStack>(container_size(*kind))};
      } else if (matters(state)) {
        chunk.portals.add_block(block_in(place, cell), data::property(state, "axis") == "x");
      }
    }
    ++place.y;
  }
}

void read_block_entities(Compound& tags, ImportedChunk& chunk, ChunkPos at, int version, Remarks& remarks) {
  std::size_t bulk_bytes = 0;
  for_each_compound(tags, "block_entities", [&](Compound& saved) {
    const auto place = place_within(Fields(&saved), at, chunk.column);
    const auto row = place ? chunk.contents.block_entities.find(*place) : chunk.contents.block_entities.end();
    const std::string kind(Fields(&saved).name("id"));
    if (row == chunk.contents.block_entities.end() || data::name_of(row->second.kind) != kind) {
      // The game writes these in the place of one that it has yet to make.
      if (kind != "DUMMY") {
        remarks.add(fmt::format("left out: the block entity '{}', whose block is not there", kind));
      }
      return;
    }
    upgrade_block_entity(saved, version);
    for (const char* key : {"id", "x", "y", "z", "keepPacked"}) {
      saved.erase(key);
    }
    BlockEntity read = read_block_entity(row->second.kind, std::move(saved), remarks);
    if (const std::size_t bytes = bulk_of(read); bulk_bytes + bytes <= max_stored_bulk_bytes) {
      bulk_bytes += bytes;
      row->second = std::move(read);
    } else {
      remarks.add("left out: a block entity's contents, past what one chunk may hold", Remarks::many_places);
    }
  });
}

void read_timers(const Compound& tags, ImportedChunk& chunk, ChunkPos at, int version, std::uint64_t tick) {
  constexpr std::string_view flowing = "flowing_";
  std::uint64_t order = tick << order_bits_below_tick;
  for (const TimerKind kind : {TimerKind::block, TimerKind::fluid}) {
    for (const Tag& saved : Fields(&tags).list(kind == TimerKind::block ? "block_ticks" : "fluid_ticks")) {
      const Fields fields(&saved);
      const std::string_view name = present_name(fields.name("i"), version);
      const auto block = data::find_block(name.substr(name.starts_with(flowing) ? flowing.size() : 0));
      const auto place = place_within(fields, at, chunk.column);
      if (block && place && (kind == TimerKind::block || block == blocks::water || block == blocks::lava)) {
        const auto priority = static_cast<std::int8_t>(std::clamp(fields.whole("p", 0), -3, 3));
        // A place may have ticks for blocks that it had before, which would do nothing, and has room for one.
        const BlockState state = chunk.column.block(*place);
        const bool is_there = data::block_of(state) == block || (block == blocks::water && data::is_water(state));
        if (is_there || !chunk.contents.timers.contains({*place, kind})) {
          chunk.contents.timers[{*place, kind}] = {tick + std::max(fields.whole("t", 0), 0), priority, order++, *block};
        }
      }
    }
  }
  for (const auto& [place, row] : chunk.contents.block_entities) {
    if (needs_waking(row)) {
      chunk.contents.timers[{place, TimerKind::service}] = {tick, 0, order++,
                                                            data::block_of(chunk.column.block(place))};
    }
  }
}

std::vector<ImportedEntity> read_entity_list(Compound& tags, std::string_view key, int version, const Passage& passage,
                                             Remarks& remarks) {
  std::vector<ImportedEntity> found;
  for_each_compound(tags, key, [&](Compound& entity) {
    upgrade_entity(entity, version);
    read_entity(std::move(entity), passage, remarks, found);
  });
  return found;
}

List write_timers(const ChunkContents& contents, const Column& column, TimerKind kind, std::uint64_t tick) {
  std::multimap<std::uint64_t, const std::pair<const TimerKey, Timer>*> in_order;
  for (const auto& entry : contents.timers) {
    // A chunk that rests goes on from its first timer.
    tick = std::min(tick, entry.second.due_tick);
    if (entry.first.kind == kind) {
      in_order.emplace(entry.second.order, &entry);
    }
  }
  List written;
  for (const auto& [order, entry] : in_order) {
    const auto& [key, timer] = *entry;
    const bool flows = kind == TimerKind::fluid && data::property(column.block(key.at), "level").value_or("0") != "0";
    const auto delay = static_cast<std::int32_t>(std::min<std::uint64_t>(timer.due_tick - tick, INT32_MAX));
    const std::string name = std::string(flows ? "flowing_" : "").append(data::name_of(timer.block));
    written.push_back(
        {with_place(compound({{"i", name_tag(name)}, {"p", {std::int32_t{timer.priority}}}, {"t", {delay}}}), key.at)});
  }
  return written;
}

}  // namespace

std::optional<ImportedChunk> read_chunk_tags(Compound tags, ChunkPos at, const Passage& passage, Remarks& remarks) {
  const int version = version_of(tags);
  require_place({Fields(&tags).whole("xPos", 0), Fields(&tags).whole("zPos", 0)}, at);
  if (!is_finished(tags)) {
    return std::nullopt;
  }
  const data::DimensionType& dimension = *data::find_dimension_type(passage.world.dimension_type);
  ImportedChunk chunk{read_chunk_terrain(tags, dimension, remarks)};
  // Paper marks its light in a way of its own.
  if (!Fields(&tags).flag("isLightOn", false) && tags.find("starlight.light_version") == nullptr) {
    remarks.add("changed: a chunk without stored light was lit without its neighbours");
    light_alone(chunk.column, at, dimension.has_skylight);
  }
  if (tags.find("below_zero_retrogen") != nullptr) {
    remarks.add("kept as it is: a chunk from before 1.18 that the game had yet to deepen, and that is empty below y 0");
  }
  survey_blocks(chunk, at);
  read_block_entities(tags, chunk, at, version, remarks);
  read_timers(tags, chunk, at, version, passage.tick);
  chunk.entities = read_entity_list(tags, "entities", version, passage, remarks);
  for (const char* key : {"DataVersion", "xPos", "yPos", "zPos", "Status", "LastUpdate", "sections", "Heightmaps",
                          "isLightOn", "starlight.light_version", "block_entities", "block_ticks", "fluid_ticks",
                          "PostProcessing", "below_zero_retrogen", "CarvingMasks", "Lights", "entities"}) {
    tags.erase(key);
  }
  chunk.kept = std::move(tags);
  return chunk;
}

std::vector<ImportedEntity> read_entity_chunk(Compound tags, ChunkPos at, const Passage& passage, Remarks& remarks) {
  const int version = version_of(tags);
  const auto position = take_as<nbt::IntArray>(tags, "Position");
  require_place(position.size() == 2 ? ChunkPos{position[0], position[1]} : at, at);
  return read_entity_list(tags, "Entities", version, passage, remarks);
}

Compound write_chunk_tags(ChunkPos at, const Column& column, const ChunkContents& contents, Compound kept,
                          const Passage& passage, bool is_lit) {
  List block_entities;
  for (const auto& [place, row] : contents.block_entities) {
    Compound tags = with_place(write_block_entity(row, column.block(place)), place);
    tags.set("id", name_tag(data::name_of(row.kind)));
    block_entities.push_back({std::move(tags)});
  }
  const bool has_sky = data::find_dimension_type(passage.world.dimension_type)->has_skylight;
  kept.set("DataVersion", {exported_version});
  kept.set("xPos", {at.x});
  kept.set("yPos", {column.min_section});
  kept.set("zPos", {at.z});
  kept.set("Status", name_tag("full"));
  kept.set("LastUpdate", {static_cast<std::int64_t>(passage.tick)});
  kept.set("isLightOn", flag_tag(is_lit));
  kept.set("sections", {write_chunk_terrain(column, has_sky)});
  kept.set("block_entities", {std::move(block_entities)});
  kept.set("block_ticks", {write_timers(contents, column, TimerKind::block, passage.tick)});
  kept.set("fluid_ticks", {write_timers(contents, column, TimerKind::fluid, passage.tick)});
  return kept;
}

Compound write_entity_chunk(ChunkPos at, List entities) {
  Compound tags = compound({{"DataVersion", {exported_version}}, {"Position", {nbt::IntArray{at.x, at.z}}}});
  tags.set("Entities", {std::move(entities)});
  return tags;
}

}  // namespace orrery::anvil
