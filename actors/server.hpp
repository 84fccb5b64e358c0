#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "actors/cluster/fellowship.hpp"
#include "actors/server_settings.hpp"
#include "net/admin/inquiry.hpp"
#include "runtime/base/result.hpp"
#include "worlds/commands/runner.hpp"

namespace orrery {
class Storage;
}
namespace orrery::net {
class GatewayLink;
}

namespace orrery::actors {

/// The running actors, behind a header without CAF. Any thread may call.
class Server {
 public:
  /// Reads the catalog, creates missing worlds and starts the actors. The storage and the gateway must outlive the
  /// server. `stop_requested` is called on an actor's thread when the `stop` command runs. A node of a cluster
  /// is started once it is in touch with the seat.
  static Result<std::unique_ptr<Server>> start(ServerSettings settings, Storage& storage, net::GatewayLink& gateway,
                                               std::function<void()> stop_requested,
                                               std::optional<Fellowship> cluster = std::nullopt);
  ~Server();

  /// Runs a console command. `done` is called exactly once, on any thread, even if the server stops first.
  void run_command(commands::Caller caller, std::string line, std::function<void(commands::Reply)> done);
  const net::AdminSource& status() const;

  /// Lets commands under way finish, disconnects the players, saves everything and ends the actors. In a cluster,
  /// worlds and players go to the other nodes, if any can take them. Blocks.
  /// Returns the reason if something could not be saved. A thread may then still be using the storage, so the process
  /// must end without destroying it.
  std::optional<Error> stop();

 private:
  struct Parts;
  explicit Server(std::unique_ptr<Parts> parts);
  std::unique_ptr<Parts> parts_;
};

}  // namespace orrery::actors
