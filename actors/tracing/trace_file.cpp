#include "actors/tracing/trace_file.hpp"

#include <algorithm>
#include <filesystem>
#include <system_error>

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

namespace orrery::actors {
namespace {

/// Kept free under the size limit, for the block that ends the trace.
constexpr std::uint64_t room_for_end_bytes = 512;
/// Traces hold chat, and the lists of operators and bans.
constexpr mode_t owner_only = 0600;

[[noreturn]] void throw_last_error(const char* what, int error = errno) {
  throw std::system_error(error, std::generic_category(), what);
}

}  // namespace

TraceFile::TraceFile(std::string path, std::uint64_t limit_bytes)
    : path_(std::move(path)),
      limit_bytes_(limit_bytes),
      descriptor_(::open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_APPEND | O_CLOEXEC, owner_only)) {
  if (descriptor_ < 0) {
    throw_last_error("the file could not be created");
  }
}

TraceFile::~TraceFile() {
  ::close(descriptor_);
}

void TraceFile::write(std::vector<replay::TraceEntry> entries) {
  for (replay::TraceEntry& entry : entries) {
    writer_.add(std::move(entry));
  }
  writer_.flush();
}

void TraceFile::end(const std::string& reason) {
  ending_ = true;
  writer_.end(reason.substr(0, room_for_end_bytes / 2));
  if (::fsync(descriptor_) != 0) {
    throw_last_error("the file could not be synced");
  }
}

void TraceFile::append(ByteSpan bytes) {
  if (!ending_ && size_bytes_ + bytes.size() + room_for_end_bytes > limit_bytes_) {
    throw std::length_error(fmt::format("the file would pass its limit of {} bytes", limit_bytes_));
  }
  for (ByteSpan rest = bytes; !rest.empty();) {
    const ssize_t written = ::write(descriptor_, rest.data(), rest.size());
    if (written >= 0) {
      rest = rest.subspan(written);
    } else if (const int error = errno; error != EINTR) {
      // Taking back the half-written block often leaves room for the end.
      const bool taken_back = ::ftruncate(descriptor_, static_cast<off_t>(size_bytes_)) == 0;
      throw_last_error(taken_back ? "the file could not be written" : "the file was damaged by a failed write", error);
    }
  }
  size_bytes_ += bytes.size();
}

void prune_traces(const std::string& folder, std::uint64_t limit_bytes, std::uint64_t limit_files) {
  std::vector<std::pair<std::filesystem::file_time_type, std::filesystem::path>> traces;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (entry.is_regular_file() && entry.path().extension() == ".trace") {
      traces.emplace_back(entry.last_write_time(), entry.path());
    }
  }
  std::sort(traces.rbegin(), traces.rend());
  std::uint64_t bytes = 0;
  std::uint64_t files = 0;
  for (const auto& [time, path] : traces) {
    bytes += std::filesystem::file_size(path);
    if (++files > limit_files || bytes > limit_bytes) {
      std::filesystem::remove(path);
    }
  }
}

}  // namespace orrery::actors
