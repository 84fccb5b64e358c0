#pragma once

#include <map>
#include <string>

#include "net/gateway/limits.hpp"
#include "runtime/base/log.hpp"
#include "runtime/base/time.hpp"

namespace orrery::actors {

/// A log that neither redialling nor strangers can flood or forge.
class LinkLog {
 public:
  /// Any bytes may be in `line`. The same warning is written at most twice a minute.
  void write(log::Level level, const std::string& line);

 private:
  net::Allowance lines_{net::limits::log_lines};
  std::map<std::string, Nanoseconds> warned_;
};

}  // namespace orrery::actors
