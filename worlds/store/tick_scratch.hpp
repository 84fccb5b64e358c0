#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "worlds/data/ids.hpp"
#include "worlds/model/geometry.hpp"

namespace orrery {

class PathSearch;
class Units;
class WireNetwork;
struct PluginWork;

/// Updates for up to six blocks, those beside `origin`.
struct UpdateFrame {
  enum class Kind : std::uint8_t { neighbours, shapes };
  BlockPos origin;
  Block source{};
  Kind kind{};
  /// A bit for each Face whose block has yet to be told.
  std::uint8_t faces = 0;
  /// Whether a block that loses its support leaves its drops.
  bool drops = true;
};

struct TickScratch {
  /// Empty between units of work.
  std::vector<UpdateFrame> stack;
  bool draining = false;
  std::size_t updates_run = 0;
  std::uint32_t timers_set = 0;
  std::size_t blast_rays = 0;
  std::size_t portals_built = 0;
  std::size_t site_searches = 0;
  std::shared_ptr<WireNetwork> wire_network;
  std::size_t path_nodes = 0;
  /// The lowest id that may search for a path on this tick; none until a mob has asked.
  std::optional<std::uint64_t> first_path_seeker;
  std::shared_ptr<PathSearch> path_search;

  /// A bit for each Hook that a plugin may guard or hear of in this world.
  std::uint32_t guarded_hooks = 0;
  std::uint32_t heard_hooks = 0;
  /// Null until the server has a plugin.
  std::shared_ptr<PluginWork> plugins;
  /// The tick's own, so that a rule can run a unit inside its unit. Null between ticks.
  Units* units = nullptr;

  void start_tick() {
    updates_run = 0;
    timers_set = 0;
    blast_rays = 0;
    portals_built = 0;
    site_searches = 0;
    path_nodes = 0;
    first_path_seeker.reset();
  }
};

}  // namespace orrery
