#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "runtime/base/result.hpp"
#include "worlds/commands/host.hpp"
#include "worlds/model/plugin_requests.hpp"

namespace orrery::commands {

class CommandRunner;

/// A server that is stopping still takes these, so that what plugins write as players leave is kept.
bool writes_plugin_values(const Request& request);

/// Carries out what plugins ask of the server, by the same requests as commands, and sends the outcomes back to their
/// worlds as tasks. It saves nothing, so each is carried out at most once.
class PluginDesk {
 public:
  PluginDesk(CommandHost& host, CommandRunner& runner) : host_(host), runner_(runner) {}

  void take(WorldId world, const reports::PluginAsked& asked);
  /// False if the request is not one of this desk's.
  bool answer(RequestId request, const Answer& answer);
  /// Whether a write to the shared store has yet to be saved.
  bool writing() const { return writing_; }

 private:
  /// Who asked.
  struct Errand {
    WorldId world{};
    std::string world_name;
    std::string plugin;
    std::string reply;
    PlainData context;
  };

  struct Account {
    std::size_t under_way = 0;
    std::uint64_t log_span = 0;
    std::size_t lines = 0;
  };

  void start(const Errand& errand, const asks::Log& line);
  void start(const Errand& errand, const asks::ShowTitle& title);
  void start(const Errand& errand, const asks::Teleport& teleport);
  void start(const Errand& errand, const asks::RunCommand& command);
  void start(const Errand& errand, const asks::CreateWorld& create);
  void start(const Errand& errand, const asks::CloneWorld& clone);
  void start(const Errand& errand, const asks::DeleteWorld& deletion);
  void start(const Errand& errand, const asks::Call& call);
  void start(const Errand& errand, const asks::SetShared& set);
  void start(const Errand& errand, const asks::AddShared& add);

  /// Ends the errand if there is none.
  const WorldInfo* world_named(const Errand& errand, const std::string& name);
  void send(const Errand& errand, Request request);
  /// All that have come while the last write was under way go in one.
  void write_shared();
  void finish(const Errand& errand, const Result<PlainData>& outcome);
  void log(const Errand& errand, const std::string& line);

  CommandHost& host_;
  CommandRunner& runner_;
  std::map<RequestId, std::function<void(const Answer&)>> open_;
  std::map<std::string, Account> accounts_;
  std::vector<std::pair<Errand, std::variant<asks::SetShared, asks::AddShared>>> unwritten_;
  /// What the host's shared state is not yet known to show.
  SharedPluginValues written_;
  bool writing_ = false;
};

}  // namespace orrery::commands
