#pragma once

#include <map>
#include <set>

#include "tests/worlds/support/hosted_world.hpp"
#include "worlds/commands/chains.hpp"
#include "worlds/commands/displays.hpp"
#include "worlds/commands/runner.hpp"
#include "worlds/shared/scoreboard/scoreboard.hpp"
#include "worlds/shared/shared_state.hpp"
#include "worlds/store/view.hpp"

namespace orrery::testing {

/// A CommandHost over real worlds that are ticked by hand: "overworld" and "the_nether" at first.
class TestServer : public commands::CommandHost {
 public:
  TestServer();

  void join(const std::string& name, int level = 0);
  void tick();
  SharedState& shared_state() { return shared_; }

  /// Starts a command as the console or, by name, a player. Its reply is added to `replies`.
  void start(const std::string& line, const std::string& sender = "");
  void start(const std::string& line, const CommandSource& source);
  /// Ticks until every command is answered, and returns how many ticks that took.
  int finish();
  /// The reply in English, a line for a line, with "! " before it if the command failed.
  std::string run(const std::string& line, const std::string& sender = "");
  /// Runs lines that must succeed.
  void prepare(std::initializer_list<std::string> lines);

  const View& view(std::string_view world = "overworld");
  /// "stone", "oak_slab[type=top,waterlogged=false]".
  std::string block(BlockPos at, std::string_view world = "overworld");
  std::string world_of(const std::string& player) const;
  EntityData player(const std::string& name);

  const SharedState& shared() const override { return shared_; }
  Scoreboard& scoreboard() override { return scoreboard_; }
  std::uint64_t cycle() const override { return cycle_; }
  commands::Tempo& tempo() override { return tempo_; }
  commands::TickTimes tick_times(WorldId /*world*/) const override { return {}; }
  std::vector<std::string> describe_pace(std::optional<WorldId> /*world*/) const override { return {"pace"}; }
  std::vector<std::string> describe_lag(std::optional<WorldId> /*world*/) const override { return {"lag"}; }
  std::int64_t unix_time_s() const override { return now_s; }
  int max_players() const override { return 20; }
  std::vector<commands::OnlinePlayer> players() const override { return players_; }
  std::vector<const WorldInfo*> worlds() const override;
  const WorldInfo* find_world(std::string_view name) const override;
  const WorldInfo* find_world(WorldId world) const override;
  bool awake(WorldId world) const override { return awake_.contains(world); }
  std::vector<WorldId> worlds_with_quarantine() const override { return {}; }
  bool faults_enabled() const override { return false; }
  Result<scripts::PluginFolder> read_plugins() const override { return scripts::PluginFolder{}; }
  RequestId request(commands::Request request) override;
  void tell(Uuid player, Text message) override;
  void broadcast(Text message) override;
  void show(const std::vector<Uuid>& players, const Display& display) override;
  void log(const Text& message) override;
  void kick(Uuid player, Text reason) override;
  void stop_server(NodeId /*node*/) override { stopped = true; }

  std::vector<commands::Reply> replies;
  std::map<Uuid, std::vector<std::string>> told;
  std::map<Uuid, std::vector<Display>> shown;
  std::map<Uuid, std::string> kicked;
  std::vector<std::string> broadcasts;
  std::vector<std::string> logged;
  std::size_t requests = 0;
  std::size_t most_blocks_in_a_tick = 0;
  /// Flushes get no answer while this is set.
  bool disk_stalled = false;
  bool stopped = false;
  UnixTime now_s = 0;

 private:
  commands::OnlinePlayer* online(Uuid uuid);
  HostedWorld& wake(WorldId world);
  commands::Answer create(const commands::requests::CreateWorld& request);
  void dispatch(RequestId id, const commands::Request& request);
  void take(WorldId world, const Report& report);

  TestStorage storage_;
  std::map<WorldId, WorldInfo> catalog_;
  std::map<WorldId, HostedWorld> awake_;
  std::vector<commands::OnlinePlayer> players_;
  std::set<Uuid> travelling_;
  SharedState shared_;
  Scoreboard scoreboard_;
  commands::Tempo tempo_;
  std::uint64_t cycle_ = 0;
  std::uint32_t worlds_created_ = 0;
  std::size_t started_ = 0;
  std::vector<std::pair<RequestId, commands::Request>> requests_;
  std::vector<std::pair<RequestId, commands::Answer>> answers_;
  commands::CommandRunner runner_{*this};
  commands::ChainRunner chains_{*this, runner_};
};

}  // namespace orrery::testing
