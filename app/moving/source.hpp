#pragma once

#include <optional>

#include "app/moving/files.hpp"
#include "worlds/anvil/remarks.hpp"

namespace orrery::app::moving {

struct SourceDimension {
  /// Without the game's namespace.
  std::string name;
  /// It holds `region` and `entities`.
  Path folder;
  /// In the form of 26.1, as worlds/anvil/level_tags.hpp takes them.
  nbt::Compound files;
};

/// A level that the game or Paper saved.
struct Source {
  /// Only if that was what was asked for.
  std::optional<Path> server;
  Path level;
  /// Those that have regions, the standard three first. None for a server that has yet to make its world.
  std::vector<SourceDimension> dimensions;
  /// The standard ones that have none.
  std::vector<SourceDimension> unvisited;
  /// Before 26.1, level.dat holds the one player of a world that was played alone.
  std::optional<nbt::Compound> host;
};

/// Takes a level's folder or a server's. Throws std::runtime_error, saying what to do, if there is nothing to import.
Source find_source(const Path& folder, anvil::Remarks& remarks);

}  // namespace orrery::app::moving
