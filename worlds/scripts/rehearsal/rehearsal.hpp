#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "worlds/commands/runner.hpp"
#include "worlds/scripts/reload.hpp"
#include "worlds/tick/world.hpp"

namespace orrery::scripts {

/// A server in memory, for trying plugins: real worlds and real commands, ticked by hand, with players who need no
/// client. It starts with a flat `overworld`. No world sleeps and no chunk unloads. A call that names a player or a
/// world that is not there, or that waits in vain, throws std::runtime_error.
class Rehearsal {
 public:
  /// A plugin that does not load is in `failures`.
  explicit Rehearsal(PluginFolder folder);
  ~Rehearsal();

  // These tick until they are done, and what plugins have asked for has been answered.
  void join(const std::string& player);
  void quit(const std::string& player);
  /// From the console, unless a player is named.
  commands::Reply run(const std::string& line, const std::string& player = {});
  void act(const std::string& player, Action action);

  void tick(int count = 1);

  World& world(const std::string& name);
  World& world_of(const std::string& player);
  EntityId entity_of(const std::string& player);
  /// All that they have been told or shown.
  std::vector<std::string>& heard_by(const std::string& player);
  /// Replaces a world by one made from what `carry` makes of its image, as a move to another node does.
  void migrate(const std::string& world, const std::function<WorldImage(WorldImage)>& carry);

  /// What `plugin reload` reads.
  PluginFolder& folder();
  std::vector<std::string> failures;
  std::vector<std::string> log;
  /// If set, it is shown each tick of each world.
  std::function<void(const TickInputs&, const TickOutputs&, const World&)> on_tick;

 private:
  class Host;

  /// And then until the players have arrived and nothing is unanswered, as long as that takes only a few ticks.
  void tick_until(const std::function<bool()>& done);

  std::unique_ptr<Host> host_;
};

}  // namespace orrery::scripts
