#pragma once

#include <cstdint>
#include <string>

#include "worlds/replay/trace_writer.hpp"

namespace orrery::actors {

/// A trace being written to a new file. Each call may throw std::exception, whose message names the cause; the file
/// then still ends with a whole block, and `end` may follow.
class TraceFile {
 public:
  /// Never opens a file that exists, nor follows a link to one.
  TraceFile(std::string path, std::uint64_t limit_bytes);
  TraceFile(const TraceFile&) = delete;
  TraceFile& operator=(const TraceFile&) = delete;
  ~TraceFile();

  void write(std::vector<replay::TraceEntry> entries);
  /// Makes the trace complete and durable.
  void end(const std::string& reason);

  const std::string& path() const { return path_; }
  std::uint64_t ticks() const { return writer_.ticks_written(); }

 private:
  void append(ByteSpan bytes);

  std::string path_;
  std::uint64_t limit_bytes_;
  int descriptor_;
  std::uint64_t size_bytes_ = 0;
  bool ending_ = false;
  replay::TraceWriter writer_{[this](ByteSpan bytes) { append(bytes); }};
};

/// Deletes the oldest traces in `folder` until the rest are within both limits. Other files are left alone.
void prune_traces(const std::string& folder, std::uint64_t limit_bytes, std::uint64_t limit_files);

}  // namespace orrery::actors
