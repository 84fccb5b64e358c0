#pragma once

#include <string>

#include "runtime/base/result.hpp"

namespace orrery {

/// Sole use of a data folder. The system drops the lock when the process ends, however it ends.
class FolderLock {
 public:
  /// Creates the folder if need be. Refuses one that is locked or cannot be written.
  static Result<FolderLock> take(const std::string& folder);

  FolderLock(FolderLock&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
  FolderLock& operator=(FolderLock&&) = delete;
  ~FolderLock();

 private:
  explicit FolderLock(int descriptor) : descriptor_(descriptor) {}

  int descriptor_;
};

}  // namespace orrery
