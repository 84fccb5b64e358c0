#pragma once

#include <cstdint>
#include <string>

namespace orrery::actors {

struct TraceSettings {
  /// An absolute path. While it is empty, nothing is traced.
  std::string folder;
  /// A recording ends before its file would pass this size.
  std::uint64_t recording_bytes = std::uint64_t{1} << 30U;
  /// Past either, the oldest traces of failures are deleted.
  std::uint64_t failures_bytes = std::uint64_t{256} << 20U;
  std::uint64_t failures_files = 200;

  std::string failures_folder() const { return folder + "/failures"; }
};

}  // namespace orrery::actors
