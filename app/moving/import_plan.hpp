#pragma once

#include "app/moving/moving.hpp"
#include "app/moving/source.hpp"
#include "worlds/anvil/passage.hpp"
#include "worlds/format/save_layout.hpp"
#include "worlds/format/save_reader.hpp"

// Which worlds an import makes, and which it replaces. These throw std::runtime_error, saying what to do.
namespace orrery::app::moving {

struct PlannedWorld {
  SourceDimension dimension;
  anvil::Passage passage;
  /// Whether generated land meets the imported land without a step.
  bool is_seamless = false;
};

/// The first has the name that was asked for. They have no ids yet.
std::vector<PlannedWorld> plan_worlds(const Source& source, const ImportOptions& options);
/// Gives them their ids, and returns the deletions of the worlds that have their names.
Changes make_room(const Source& source, std::vector<PlannedWorld>& worlds, Storage& storage, const SavedServer& server,
                  bool replace);

}  // namespace orrery::app::moving
