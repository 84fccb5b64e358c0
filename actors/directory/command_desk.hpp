#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "actors/directory/board_keeper.hpp"
#include "actors/directory/cloner.hpp"
#include "actors/directory/cluster_desk.hpp"
#include "actors/directory/stays.hpp"
#include "actors/directory/tempo_keeper.hpp"
#include "runtime/base/calendar.hpp"
#include "worlds/commands/chains.hpp"
#include "worlds/commands/runner.hpp"
#include "worlds/format/save_layout.hpp"

namespace orrery::actors {

/// What the whole server has, and commands can see.
struct ServerState {
  std::uint64_t cycle = 0;
  std::shared_ptr<const SharedState> shared;
  WorldId last_world{};
  /// The seat's, in a cluster.
  std::optional<Lease> lease;
  commands::Tempo tempo;
};

/// Runs commands, and sends their requests to whoever can carry them out.
class CommandDesk : private commands::CommandHost {
 public:
  CommandDesk(Staff& staff, ServerState& server, Roster& roster, Clients& clients, Stays& stays, BoardKeeper& keeper,
              ClusterDesk& cluster, Outgoing& outgoing, std::uint64_t first_number);

  void run_for_console(NodeId node, std::string line, std::function<void(commands::Reply)> done,
                       commands::Caller caller);
  void run_for_player(const reports::CommandIssued& issued);
  void run_chain(WorldId world, reports::ChainFired chain) { chains_.run(world, std::move(chain)); }
  commands::PluginDesk& plugins() const { return runner_.plugins(); }
  bool busy() const { return commands_under_way_ > 0; }
  Cloner& cloner() { return cloner_; }

  void skip_night(const std::string& group, std::int64_t morning);
  void order_done(const reports::OrderDone& done);
  void flushed(RequestId request);
  void saved(RequestId request, bool changed);
  void world_deleted(WorldId world, const std::optional<std::string>& error);
  /// Requests that wait for a commit are answered with the error, so that the console stays usable.
  void saving_failed(const std::string& error);
  /// Gives the outgoing answers to their commands, which may then ask for more.
  void deliver_answers();

 private:
  struct OpenRequest {
    std::optional<Uuid> player;
    bool waits_for_commit = false;
    std::size_t flushes_left = 0;
    WorldId deleting{};
  };

  const SharedState& shared() const override { return *server_.shared; }
  Scoreboard& scoreboard() override { return keeper_.board(); }
  commands::Tempo& tempo() override { return server_.tempo; }
  commands::TickTimes tick_times(WorldId world) const override;
  std::vector<std::string> describe_pace(std::optional<WorldId> world) const override;
  std::vector<std::string> describe_lag(std::optional<WorldId> world) const override;
  std::int64_t unix_time_s() const override { return unix_now(); }
  std::uint64_t cycle() const override { return server_.cycle; }
  int max_players() const override { return staff_.settings.max_players; }
  std::vector<commands::OnlinePlayer> players() const override;
  std::vector<const WorldInfo*> worlds() const override;
  const WorldInfo* find_world(std::string_view name) const override;
  const WorldInfo* find_world(WorldId world) const override;
  bool awake(WorldId world) const override;
  std::vector<WorldId> worlds_with_quarantine() const override;
  bool faults_enabled() const override { return staff_.settings.faults_enabled; }
  Result<scripts::PluginFolder> read_plugins() const override { return read_plugin_folder(staff_.settings.plugins); }
  RequestId request(commands::Request request) override;
  void tell(Uuid player, Text message) override { clients_.tell(player, std::move(message)); }
  void broadcast(Text message) override { clients_.broadcast(std::move(message)); }
  void show(const std::vector<Uuid>& players, const Display& display) override;
  void log(const Text& message) override;
  void kick(Uuid player, Text reason) override { stays_.kick(player, std::move(reason)); }
  void stop_server(NodeId node) override { cluster_.stop(node); }

  void run(const CommandSource& source, std::string line, std::function<void(commands::Reply)> done,
           commands::Caller caller = {});
  void start(RequestId request, const commands::requests::RunTask& task);
  void start(RequestId request, const commands::requests::WriteShared& write);
  void start(RequestId request, const commands::requests::CreateWorld& create);
  void start(RequestId request, const commands::requests::CloneWorld& clone);
  void start(RequestId request, const commands::requests::DeleteWorld& deletion);
  void start(RequestId request, const commands::requests::Flush& flush);
  void start(RequestId request, const commands::requests::CheckWorld& check);
  void start(RequestId request, const commands::requests::Pregenerate& pregeneration);
  void start(RequestId request, const auto& for_a_node) { cluster_.start(request, for_a_node); }
  /// Takes the world's id. If it cannot be made, the request is answered and this returns false.
  bool admit(RequestId request, const Result<WorldInfo>& world);
  std::function<void(Result<std::string>)> note_for(RequestId request) const;
  std::function<void()> answer_from_autosave(RequestId request) const;
  void answer_when_saved(RequestId request, Changes changes);

  Staff& staff_;
  ServerState& server_;
  Roster& roster_;
  Clients& clients_;
  Stays& stays_;
  BoardKeeper& keeper_;
  ClusterDesk& cluster_;
  Outgoing& outgoing_;
  Cloner cloner_{staff_, roster_, outgoing_, server_.lease};
  std::map<RequestId, OpenRequest> open_;
  /// In a cluster, new worlds that are not yet in the catalog. They outlast a request that has been given up.
  std::map<RequestId, WorldInfo> creations_;
  std::uint64_t last_request_;
  std::size_t commands_under_way_ = 0;
  commands::CommandRunner runner_{*this};
  commands::ChainRunner chains_{*this, runner_};
};

}  // namespace orrery::actors
