#pragma once

#include "worlds/anvil/entity_tags.hpp"
#include "worlds/anvil/portal_survey.hpp"
#include "worlds/model/column.hpp"

// Between a chunk's records and the game's two chunks for it: one in `region/` and one in `entities/`. The readers take
// any version from 1.18 on, and throw MalformedData with the cause.
namespace orrery::anvil {

struct ImportedChunk {
  Column column;
  /// Without entities.
  ChunkContents contents;
  /// Its structures, and whatever else Orrery has no use for.
  nbt::Compound kept;
  PortalSurvey portals;
  /// Those that it still held from before the game gave them files of their own.
  std::vector<ImportedEntity> entities;
};

/// None for a chunk that is not finished.
std::optional<ImportedChunk> read_chunk_tags(nbt::Compound tags, ChunkPos at, const Passage& passage, Remarks& remarks);
/// Some may lie in other chunks.
std::vector<ImportedEntity> read_entity_chunk(nbt::Compound tags, ChunkPos at, const Passage& passage,
                                              Remarks& remarks);

/// Unless it `is_lit`, the game lights it anew.
nbt::Compound write_chunk_tags(ChunkPos at, const Column& column, const ChunkContents& contents, nbt::Compound kept,
                               const Passage& passage, bool is_lit);
nbt::Compound write_entity_chunk(ChunkPos at, nbt::List entities);

}  // namespace orrery::anvil
