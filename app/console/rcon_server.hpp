#pragma once

#include <memory>
#include <optional>
#include <string>

#include "app/console/client_threads.hpp"
#include "app/settings/settings.hpp"

namespace orrery::app {

/// Runs console commands for RCON clients that know the password.
class RconServer {
 public:
  /// Takes the port, and answers nobody before `serve`. Null without a password.
  static Result<std::unique_ptr<RconServer>> open(const RconSettings& settings);
  RconServer(Descriptor listener, std::string password);

  std::uint16_t port() const { return port_; }
  /// `run` is used until this is destroyed.
  void serve(RunCommand run);

 private:
  Descriptor listener_;
  std::uint16_t port_;
  std::string password_;
  std::optional<ClientThreads> threads_;
};

}  // namespace orrery::app
