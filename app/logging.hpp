#pragma once

#include <memory>
#include <optional>
#include <string>

#include "app/settings/settings.hpp"

namespace spdlog {
class logger;
}

namespace orrery::app {

class Spool;

/// While it lives, spdlog's default logger writes to the screen's spool, which must outlive it. No logging call blocks.
class Logging {
 public:
  Logging(Spool& screen, LogLevel level);
  ~Logging();

  /// Copies the log to `logs/orrery.log` in the folder from now on. Call before other threads log.
  std::optional<Error> add_file(const std::string& data_folder);
  /// Logs a line that scripts wait for, whatever the level.
  void announce(const std::string& line) const;
  /// Logs a line to the file alone, because the screen shows it anyway.
  void record(const std::string& line) const;
  /// For a process that ends without destructors: silences the log, and waits until what it holds is written.
  void finish();

 private:
  Spool& screen_;
  std::unique_ptr<Spool> file_;
  std::shared_ptr<spdlog::logger> logger_;
  std::shared_ptr<spdlog::logger> replaced_;
};

}  // namespace orrery::app
