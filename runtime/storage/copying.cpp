#include "runtime/storage/copying.hpp"

#include <filesystem>

#include "runtime/storage/folder_lock.hpp"
#include "runtime/storage/sqlite_storage.hpp"
#include "runtime/storage/store_file.hpp"

namespace orrery {
namespace {

constexpr std::uint64_t copy_batch_bytes = std::uint64_t{4} * 1024 * 1024;
constexpr std::size_t copy_batch_records = 20'000;

std::optional<Error> fill_and_move(const std::string& draft_folder, const std::string& path,
                                   const std::function<void(Storage&)>& fill) try {
  // What a process that was killed has left.
  std::filesystem::remove_all(draft_folder);
  if (auto draft = open_sqlite_storage(draft_folder)) {
    fill(**draft);
  } else {
    return draft.error();
  }
  const std::string draft_path = store_file::path_in(draft_folder);
  // Closing folds the log into the file, unless there is no room.
  if (std::filesystem::exists(draft_path + "-wal")) {
    return Error{"cannot finish writing " + path + "; the disk may be full"};
  }
  std::filesystem::rename(draft_path, path);
  return std::nullopt;
} catch (const std::runtime_error& error) {
  return Error{error.what()};
}

}  // namespace

Copied copy_records(Storage& from, Storage& to, const std::function<void(const Copied&)>& report) {
  Copied copied;
  Batch batch;
  std::uint64_t committed_bytes = 0;
  const auto commit = [&] {
    to.commit(std::exchange(batch, {}));
    committed_bytes = copied.bytes;
    if (report) {
      report(copied);
    }
  };
  from.scan("", [&](std::string_view key, ByteSpan value) {
    batch.writes.emplace_hint(batch.writes.end(), key, Bytes(value.begin(), value.end()));
    ++copied.records;
    copied.bytes += value.size();
    if (copied.bytes - committed_bytes >= copy_batch_bytes || batch.writes.size() >= copy_batch_records) {
      commit();
    }
  });
  commit();
  return copied;
}

std::optional<Error> fill_sqlite_storage(const std::string& data_folder, const std::function<void(Storage&)>& fill) {
  const auto lock = FolderLock::take(data_folder);
  if (!lock) {
    return lock.error();
  }
  const std::string path = store_file::path_in(data_folder);
  if (!store_file::is_new(path)) {
    return Error{"the data folder " + data_folder + " holds a store already"};
  }
  const std::string draft_folder = path + ".draft";
  const auto error = fill_and_move(draft_folder, path, fill);
  std::error_code ignored;
  std::filesystem::remove_all(draft_folder, ignored);
  return error ? error : lock->sync();
}

}  // namespace orrery
