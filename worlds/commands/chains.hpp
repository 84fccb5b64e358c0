#pragma once

#include <map>
#include <memory>

#include "worlds/commands/runner.hpp"
#include "worlds/model/reports.hpp"

namespace orrery::commands {

/// Runs the commands of command blocks, each chain as one sender, and tells their world how they went.
class ChainRunner {
 public:
  ChainRunner(CommandHost& host, CommandRunner& runner) : host_(&host), runner_(&runner) {}

  /// A chain that is still busy with its last few runs misses this one, and so does one past the server's limit.
  void run(WorldId world, reports::ChainFired chain);

 private:
  struct Run;

  void start_links(const std::shared_ptr<Run>& run);
  void finish(const Run& run);

  CommandHost* host_;
  CommandRunner* runner_;
  std::map<std::pair<WorldId, BlockPos>, int> runs_by_head_;
  std::size_t links_under_way_ = 0;
};

}  // namespace orrery::commands
