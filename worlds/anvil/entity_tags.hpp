#pragma once

#include "worlds/anvil/passage.hpp"
#include "worlds/anvil/remarks.hpp"
#include "worlds/model/entity_data.hpp"
#include "worlds/model/nbt.hpp"
#include "worlds/model/records.hpp"

// Between entities and the tags that 26.1 saves for them.
namespace orrery::anvil {

struct ImportedEntity {
  /// Without a runtime id.
  EntityData entity;
  /// All its tags but its passengers. An export writes what has changed over them.
  nbt::Compound kept;
};

/// Adds the entity, its passengers, and the knots that their leads are tied to. What cannot come is a remark.
void read_entity(nbt::Compound tags, const Passage& passage, Remarks& remarks, std::vector<ImportedEntity>& found);

struct EntityLookups {
  /// Empty for an entity that no import brought.
  std::function<nbt::Compound(Uuid)> kept;
  /// Where a lead is tied, if its holder is a knot.
  std::function<std::optional<BlockPos>(Uuid)> knot;
};

/// A chunk's entities, with riders inside their vehicles, and the animals that it was generated with.
nbt::List write_entities(const ChunkContents& contents, const Passage& passage, const EntityLookups& lookups);

}  // namespace orrery::anvil
