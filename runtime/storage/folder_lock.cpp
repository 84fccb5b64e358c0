#include "runtime/storage/folder_lock.hpp"

#include <cerrno>
#include <filesystem>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

namespace orrery {

Result<FolderLock> FolderLock::take(const std::string& folder) {
  const auto failure = [&folder](std::string_view verb, int code) {
    return Error{fmt::format("cannot {} the data folder {}: {}", verb, folder, std::generic_category().message(code))};
  };
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) {
    return failure("create", error.value());
  }
  if (::access(folder.c_str(), W_OK | X_OK) != 0) {
    return failure("write to", errno);
  }
  FolderLock lock(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (lock.descriptor_ < 0) {
    return failure("open", errno);
  }
  if (::flock(lock.descriptor_, LOCK_EX | LOCK_NB) != 0) {
    if (errno != EWOULDBLOCK) {
      return failure("lock", errno);
    }
    return Error{
        fmt::format("the data folder {} is in use by {}", folder, share(folder) ? "orrery check" : "another server")};
  }
  return lock;
}

std::optional<FolderLock> FolderLock::share(const std::string& folder) {
  FolderLock lock(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (lock.descriptor_ < 0 || ::flock(lock.descriptor_, LOCK_SH | LOCK_NB) != 0) {
    return std::nullopt;
  }
  return lock;
}

std::optional<Error> FolderLock::sync() const {
  // Some file systems cannot sync a folder, and say so with EINVAL.
  if (::fsync(descriptor_) != 0 && errno != EINVAL) {
    return Error{"cannot sync the data folder: " + std::generic_category().message(errno)};
  }
  return std::nullopt;
}

FolderLock::~FolderLock() {
  if (descriptor_ >= 0) {
    ::close(descriptor_);
  }
}

}  // namespace orrery
