#pragma once

#include <memory>
#include <optional>
#include <string>

#include "app/console/command.hpp"
#include "runtime/base/result.hpp"

namespace orrery::app {

/// Answers `orrery ctl`, each client on a thread of its own. SIGPIPE must be ignored.
class ControlServer {
 public:
  /// The caller must hold the folder until `close`.
  static Result<std::unique_ptr<ControlServer>> open(const std::string& data_folder, RunCommand run);
  /// Closes, and waits for the replies to commands under way.
  ~ControlServer();

  /// Removes the socket. Once this returns, no more commands are run.
  void close();
  /// Answers those who sent `stop`, whose effect is that all is saved and another server can start.
  void report_stopped(const std::optional<Error>& failure);

 private:
  struct Parts;
  explicit ControlServer(std::unique_ptr<Parts> parts);
  std::unique_ptr<Parts> parts_;
};

}  // namespace orrery::app
