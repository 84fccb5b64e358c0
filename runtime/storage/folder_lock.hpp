#pragma once

#include <string>

#include "runtime/base/result.hpp"

namespace orrery {

/// Sole use of a data folder. The system drops the lock when the process ends, however it ends.
class FolderLock {
 public:
  /// Creates the folder if need be. Refuses one that is locked or cannot be written.
  static Result<FolderLock> take(const std::string& folder);
  /// Keeps servers out of a folder while it is read. None if a server has it already, or it cannot be opened.
  static std::optional<FolderLock> share(const std::string& folder);

  /// Makes the names of the folder's files durable.
  std::optional<Error> sync() const;

  FolderLock(FolderLock&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
  FolderLock& operator=(FolderLock&&) = delete;
  ~FolderLock();

 private:
  explicit FolderLock(int descriptor) : descriptor_(descriptor) {}

  int descriptor_;
};

}  // namespace orrery
