#include "app/backups/schedule.hpp"

#include <algorithm>
#include <set>

#include <fnmatch.h>

#include "app/backups/backup_file.hpp"
#include "app/system/new_file.hpp"
#include "runtime/base/log.hpp"
#include "worlds/format/text_codec.hpp"

namespace orrery::app {
namespace {

constexpr std::string_view scheduled_prefix = "scheduled-";
constexpr int backup_retry_ms = 300'000;

/// The scheduled backups, oldest first, whose names go on with `ending`. No other file in the folder is ever touched.
std::set<std::filesystem::path> scheduled_in(const std::filesystem::path& folder, std::string_view ending = "") {
  const std::string pattern = fmt::format("{}{:?>8}-{:?>6}.backup{}", scheduled_prefix, "", "", ending);
  std::set<std::filesystem::path> files;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
    if (fnmatch(pattern.c_str(), entry.path().filename().c_str(), 0) == 0) {
      files.insert(entry.path());
    }
  }
  return files;
}

}  // namespace

BackupSchedule::BackupSchedule(const BackupSettings& settings, const std::string& data_folder, OpenView open_view)
    : settings_(settings),
      folder_(std::filesystem::path(data_folder) / settings.folder),
      open_view_(std::move(open_view)),
      thread_([this](const std::stop_token& stop) { keep_schedule(stop); }) {}

void BackupSchedule::keep_schedule(const std::stop_token& stop) const {
  for (int wait_ms = first_wait_ms(); interrupt_.sleep(wait_ms);) {
    const auto error = take_one(stop);
    if (error && !stop.stop_requested()) {
      log::error("The scheduled backup failed, and will be tried again: {}", printable(error->message));
    }
    wait_ms = error ? std::min(settings_.interval_ms, backup_retry_ms) : settings_.interval_ms;
  }
}

int BackupSchedule::first_wait_ms() const {
  const auto backups = scheduled_in(folder_);
  std::error_code unknown;
  const auto written = last_write_time(backups.empty() ? "" : *backups.rbegin(), unknown);
  if (unknown) {
    return 0;
  }
  const auto age = std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::file_clock::now() - written);
  return static_cast<int>(std::clamp<std::int64_t>(settings_.interval_ms - age.count(), 0, settings_.interval_ms));
}

std::optional<Error> BackupSchedule::take_one(const std::stop_token& stop) const try {
  create_directories(folder_);
  for (const auto& remains : scheduled_in(folder_, std::string(NewFile::partial_mark) + '*')) {
    remove(remains);
  }
  const auto view = open_view_();
  if (!view) {
    return view.error();
  }
  const auto path = folder_ / backup_name(scheduled_prefix, unix_now());
  const auto facts = write_backup(**view, path, [&stop] { return !stop.stop_requested(); });
  if (!facts) {
    return facts.error();
  }
  delete_old(path);
  log::info("Backed up {} records to {}", facts->records, printable(path.string()));
  return std::nullopt;
} catch (const std::exception& error) {
  return Error{error.what()};
}

void BackupSchedule::delete_old(const std::filesystem::path& newest) const {
  auto others = scheduled_in(folder_);
  // After the clock was set back, the newest has not the last name.
  others.erase(newest);
  while (others.size() >= settings_.keep) {
    remove(others.extract(others.begin()).value());
  }
}

}  // namespace orrery::app
