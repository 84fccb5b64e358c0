#pragma once

#include "app/moving/files.hpp"
#include "app/moving/tally.hpp"
#include "app/moving/workers.hpp"
#include "runtime/storage/storage.hpp"
#include "worlds/anvil/passage.hpp"
#include "worlds/anvil/remarks.hpp"

namespace orrery::app::moving {

/// Writes a world's chunks into a dimension's folder. A damaged record is a remark.
Tally export_land(Storage& storage, const anvil::Passage& passage, const WorldRecord& record, const Path& folder,
                  anvil::Remarks& remarks, const Progress& progress);

/// The tags that an entity or a player came with, into any of the passage's worlds. Empty if there are none.
nbt::Compound kept_tags_of(Storage& storage, const anvil::Passage& passage, Uuid entity);

}  // namespace orrery::app::moving
