#pragma once

#include <optional>

#include "runtime/base/result.hpp"
#include "worlds/data/ids.hpp"
#include "worlds/model/decor.hpp"
#include "worlds/model/minds.hpp"
#include "worlds/model/text.hpp"

namespace orrery {

struct EntityData;
namespace nbt {
struct Entry;
}

/// What the tags of `summon` say of how an entity looks and what it wears. Each part is only for a kind that has it.
struct Dressing {
  Quirks quirks;
  std::optional<Gear> gear;
  std::optional<Baby> baby;
  std::optional<CubeSize> cube;
  std::optional<Stand> stand;
  std::optional<Hanging> hanging;
  ORRERY_FIELDS(quirks, gear, baby, cube, stand, hanging)
};

/// False if the kind has no such tag.
Result<bool, Text> read_dressing(Dressing& dressing, EntityKind kind, const nbt::Entry& entry);

/// For an entity that has just been made.
void dress(EntityData& entity, const Dressing& dressing);

}  // namespace orrery
