#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <thread>

#include "app/settings/settings.hpp"
#include "app/system/descriptor.hpp"
#include "runtime/storage/storage.hpp"

namespace orrery::app {

/// Takes a backup whenever the newest in the folder is an interval old, on a thread of its own, and deletes the oldest.
class BackupSchedule {
 public:
  using OpenView = std::function<Result<std::unique_ptr<Storage>>()>;

  /// The interval must not be 0.
  BackupSchedule(const BackupSettings& settings, const std::string& data_folder, OpenView open_view);
  /// Calls off a backup that is under way.
  ~BackupSchedule() { interrupt_.raise(); }

 private:
  void keep_schedule(const std::stop_token& stop) const;
  int first_wait_ms() const;
  std::optional<Error> take_one(const std::stop_token& stop) const;
  void delete_old(const std::filesystem::path& newest) const;

  BackupSettings settings_;
  std::filesystem::path folder_;
  OpenView open_view_;
  Interrupt interrupt_;
  std::jthread thread_;
};

}  // namespace orrery::app
