#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <functional>
#include <map>
#include <set>
#include <string>

#include <sqlite3.h>
#include <sys/stat.h>

#include "runtime/base/random.hpp"

namespace orrery::testing {

/// While it lives it is SQLite's file system. Files are real, but of those in the watched folder it knows which bytes
/// have been synced, and it can fail any write or sync. Names are taken to be durable at once. One at a time.
class VolatileDisk {
 public:
  /// How much of what has not been synced a power cut takes.
  enum class Loss : std::uint8_t { all, none, some_sectors };

  VolatileDisk() {
    active = this;
    file_system_.zName = "volatile";
    file_system_.xOpen = open;
    sqlite3_vfs_register(&file_system_, 1);
  }
  VolatileDisk(const VolatileDisk&) = delete;
  VolatileDisk& operator=(const VolatileDisk&) = delete;
  ~VolatileDisk() {
    sqlite3_vfs_unregister(&file_system_);
    sqlite3_vfs_register(real_system_, 1);
  }

  /// `verdict` is asked before each write, truncation and sync in the folder, and gives its SQLite result code.
  void watch(const std::string& folder, std::function<int()> verdict) {
    folder_ = std::filesystem::canonical(folder);
    verdict_ = std::move(verdict);
    files_.clear();
  }

  void copy_after_power_cut(const std::string& from, const std::string& to, Loss loss, Random& random) {
    for (const auto& entry : std::filesystem::directory_iterator(from)) {
      const File& file = files_[inode_of(entry.path())];
      const std::string bytes =
          file.with_sectors([&] { return loss == Loss::none || (loss == Loss::some_sectors && random.below(4) != 0); });
      std::ofstream(std::filesystem::path(to) / entry.path().filename(), std::ios::binary) << bytes;
    }
  }

 private:
  static constexpr std::size_t sector_bytes = 512;

  struct File {
    /// The synced bytes, and each unsynced sector that `survives`.
    std::string with_sectors(const std::function<bool()>& survives) const {
      std::string bytes = synced;
      for (const std::size_t sector : unsynced_sectors) {
        if (const std::size_t start = sector * sector_bytes; start < cached.size() && survives()) {
          overwrite(bytes, start, std::string_view(cached).substr(start, sector_bytes));
        }
      }
      return bytes;
    }

    std::string cached;
    std::string synced;
    std::set<std::size_t> unsynced_sectors;
  };

  static void overwrite(std::string& bytes, std::size_t start, std::string_view with) {
    bytes.resize(std::max(bytes.size(), start + with.size()));
    bytes.replace(start, with.size(), with);
  }

  static ino_t inode_of(const std::filesystem::path& path) {
    struct stat status{};
    ::stat(path.c_str(), &status);
    return status.st_ino;
  }

  static int open(sqlite3_vfs* /*self*/, const char* name, sqlite3_file* handle, int flags, int* flags_given) {
    VolatileDisk& disk = *active;
    const int code = disk.real_system_->xOpen(disk.real_system_, name, handle, flags, flags_given);
    disk.handles_.erase(handle);
    if (code != SQLITE_OK) {
      return code;
    }
    if (name != nullptr && std::filesystem::path(name).parent_path() == disk.folder_) {
      File& file = disk.files_[inode_of(name)];
      // A new file may have the inode of a deleted one.
      file = std::filesystem::is_empty(name) ? File{} : file;
      disk.handles_[handle].file = &file;
    }
    Handle& entry = disk.handles_[handle];
    entry.real = handle->pMethods;
    entry.methods = *entry.real;
    entry.methods.xWrite = write;
    entry.methods.xTruncate = truncate;
    entry.methods.xSync = sync;
    handle->pMethods = &entry.methods;
    return SQLITE_OK;
  }

  /// One that fails is half done.
  static int write(sqlite3_file* handle, const void* data, int size, sqlite3_int64 offset) {
    const Handle& entry = active->handles_.at(handle);
    if (entry.file == nullptr) {
      return entry.real->xWrite(handle, data, size, offset);
    }
    const int verdict = active->verdict_();
    size = verdict == SQLITE_OK ? size : size / 2;
    const auto start = static_cast<std::size_t>(offset);
    overwrite(entry.file->cached, start, {static_cast<const char*>(data), static_cast<std::size_t>(size)});
    for (std::size_t sector = start / sector_bytes; sector * sector_bytes < start + size; ++sector) {
      entry.file->unsynced_sectors.insert(sector);
    }
    const int code = entry.real->xWrite(handle, data, size, offset);
    return verdict == SQLITE_OK ? code : verdict;
  }

  static int truncate(sqlite3_file* handle, sqlite3_int64 size) {
    const Handle& entry = active->handles_.at(handle);
    if (entry.file != nullptr) {
      if (const int verdict = active->verdict_(); verdict != SQLITE_OK) {
        return verdict;
      }
      entry.file->cached.resize(static_cast<std::size_t>(size));
    }
    return entry.real->xTruncate(handle, size);
  }

  /// As on Linux, what one fails to write stays readable, but no later one writes it. None waits for the real disk.
  static int sync(sqlite3_file* handle, int /*flags*/) {
    File* file = active->handles_.at(handle).file;
    if (file == nullptr) {
      return SQLITE_OK;
    }
    const int verdict = active->verdict_();
    if (verdict == SQLITE_OK) {
      file->synced = file->with_sectors([] { return true; });
      file->synced.resize(file->cached.size());
    }
    file->unsynced_sectors.clear();
    return verdict;
  }

  struct Handle {
    const sqlite3_io_methods* real = nullptr;
    sqlite3_io_methods methods{};
    /// Null outside the watched folder.
    File* file = nullptr;
  };

  static inline VolatileDisk* active = nullptr;

  sqlite3_vfs* real_system_ = sqlite3_vfs_find(nullptr);
  sqlite3_vfs file_system_ = *real_system_;
  std::filesystem::path folder_;
  std::function<int()> verdict_;
  /// By inode, which a renamed file keeps.
  std::map<ino_t, File> files_;
  std::map<sqlite3_file*, Handle> handles_;
};

}  // namespace orrery::testing
