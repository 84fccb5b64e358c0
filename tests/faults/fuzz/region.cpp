// An input is the place of one chunk, as a region file's header has it, and then all that follows the header. What the
// chunk holds is tried as each thing that an import reads. Whatever comes in must be fit to save, and to export.

#include "worlds/anvil/region.hpp"

#include <algorithm>

#include "tests/faults/fuzz/harness/target.hpp"
#include "tests/worlds/support/anvil_samples.hpp"
#include "worlds/anvil/chunk_tags.hpp"
#include "worlds/anvil/level_tags.hpp"
#include "worlds/anvil/player_tags.hpp"
#include "worlds/anvil/upgrade/upgrade.hpp"
#include "worlds/anvil/upgrade/versions.hpp"
#include "worlds/format/record.hpp"

namespace orrery::fuzz {
namespace {

constexpr std::ptrdiff_t place_bytes = 4;
constexpr std::ptrdiff_t header_bytes = 8192;
constexpr ChunkPos sample_chunk{3, 0};

template <class Record>
void require_savable(const Record& record) {
  require(decodes([&] { decode_record<Record>(encode_record(record)); }), "what is imported can be loaded");
}

void try_as_land(const nbt::Compound& tags, const anvil::Passage& passage, anvil::Remarks& remarks) {
  if (const auto chunk = anvil::read_chunk_tags(tags, sample_chunk, passage, remarks)) {
    require_savable(chunk->column);
    require_savable(chunk->contents);
    require_savable(WorldRecord{.portals = chunk->portals.portals()});
    anvil::write_chunk_tags(sample_chunk, chunk->column, chunk->contents, chunk->kept, passage, true);
  }
}

void try_as_entities(const nbt::Compound& tags, const anvil::Passage& passage, anvil::Remarks& remarks) {
  for (anvil::ImportedEntity& imported : anvil::read_entity_chunk(tags, sample_chunk, passage, remarks)) {
    imported.entity.id = EntityId{1};
    const ChunkContents contents{.entities = {imported.entity}};
    require_savable(contents);
    anvil::write_entities(
        contents, passage,
        {[&](Uuid /*entity*/) { return imported.kept; }, [](Uuid /*knot*/) { return std::optional<BlockPos>(); }});
  }
}

void try_as_player(nbt::Compound tags, const anvil::Passage& passage, anvil::Remarks& remarks) {
  anvil::upgrade_player(tags, anvil::version_of(tags));
  const anvil::ImportedPlayer player = anvil::read_player_tags(tags, {1, 1}, passage, remarks);
  require_savable(player.record);
  anvil::write_player_tags(player.record, player.kept, passage, {}, remarks);
}

void try_as_level(const nbt::Compound& tags, const anvil::Passage& passage, anvil::Remarks& remarks) {
  nbt::Compound files = anvil::compound({{"level", {tags}}});
  anvil::upgrade_level(files, anvil::version_of(tags));
  anvil::edge_of(files, "overworld");
  const WorldRecord record = anvil::read_level(files, passage, remarks);
  require_savable(record);
  anvil::write_level(files, record, passage, anvil::day_time_of(files));
}

}  // namespace

std::vector<Bytes> seeds() {
  std::vector<Bytes> inputs;
  const auto add = [&inputs](const nbt::Compound& tags, int compression) {
    Bytes region = testing::region_with(tags, compression);
    region.erase(region.begin() + 4 * place_bytes, region.begin() + header_bytes);
    inputs.emplace_back(region.begin() + 3 * place_bytes, region.end());
  };
  for (const int compression : {1, 2, 4}) {
    add(testing::chunk_with("minecraft:chain", 3837), compression);
  }
  for (const auto sample : {testing::furnished_chunk, testing::old_entities, testing::old_player, testing::old_level}) {
    add(sample(), 3);
  }
  return inputs;
}

bool run(ByteSpan input) {
  Bytes region(input.begin(), input.end());
  if (std::ssize(region) > place_bytes) {
    region.insert(region.begin() + place_bytes, header_bytes - place_bytes, 0);
  }
  return decodes([&] {
    if (const auto tags = anvil::read_region_chunk(region, 0)) {
      const anvil::Passage passage{
          {WorldId{1}, "overworld", "flat", "minecraft:overworld", 0, "main"}, 100, {{"overworld", WorldId{1}}}};
      anvil::Remarks remarks;
      try_as_entities(*tags, passage, remarks);
      try_as_player(*tags, passage, remarks);
      try_as_level(*tags, passage, remarks);
      if (tags->find("sections") != nullptr) {
        try_as_land(*tags, passage, remarks);
      }
    }
  });
}

}  // namespace orrery::fuzz
