#pragma once

#include <optional>
#include <string>

#include "app/settings/sources.hpp"
#include "app/system/process.hpp"

namespace orrery::app {

/// Of `orrery backup` and `orrery restore`.
struct BackupOptions {
  std::string file;
  bool replace = false;
  /// Only for restoring.
  std::optional<std::string> world;
  std::optional<std::string> as;
};

/// The server's settings say where its store is.
ExitCode back_up(const BackupOptions& options, const ServeOptions& server);
ExitCode restore(const BackupOptions& options, const ServeOptions& server);

}  // namespace orrery::app
