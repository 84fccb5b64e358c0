#include "app/cluster_copy.hpp"

#include <array>
#include <filesystem>

#include <fmt/core.h>
#include <unistd.h>

#include "app/settings/values.hpp"
#include "app/system/descriptor.hpp"
#include "runtime/base/time.hpp"
#include "runtime/storage/copying.hpp"
#include "runtime/storage/folder_lock.hpp"
#include "runtime/storage/postgres/postgres_storage.hpp"
#include "worlds/format/save_reader.hpp"
#include "worlds/format/text_codec.hpp"

namespace orrery::app {
namespace {

constexpr std::array<std::string_view, 2> store_kinds{"postgres", "sqlite"};
constexpr Nanoseconds copy_progress_interval = 2 * second;

/// What is played after a copy began would be missing from it, so these refuse a store that is being served.
Result<std::unique_ptr<Storage>> still_sqlite(const std::string& data_folder) {
  const auto lock = FolderLock::share(data_folder);
  if (!lock && ::access(data_folder.c_str(), R_OK) == 0 && std::filesystem::is_directory(data_folder)) {
    return Error{fmt::format("the data folder {} is in use by a server", data_folder)};
  }
  return view_sqlite_storage(data_folder);
}

Result<std::unique_ptr<Storage>> still_postgres(const std::string& url) {
  // A view refuses an empty database, where a writer would make its tables.
  if (auto view = view_postgres_storage(url); !view) {
    return view;
  }
  return open_postgres_offline(url);
}

std::string amount_of(const Copied& copied) {
  return fmt::format("{} records, {:.1f} MB", copied.records, static_cast<double>(copied.bytes) / 1e6);
}

Copied copy_with_progress(Storage& from, Storage& to) {
  // What no server would start on is not worth copying.
  read_server(from);
  Nanoseconds shown = steady_now();
  const Copied copied = copy_records(from, to, [&shown](const Copied& so_far) {
    if (steady_now() - shown >= copy_progress_interval) {
      shown = steady_now();
      write_all(STDOUT_FILENO, fmt::format("{} so far\n", amount_of(so_far)));
    }
  });
  if (copied.records == 0) {
    throw StorageError("there is nothing to copy: the store is empty");
  }
  return copied;
}

}  // namespace

ExitCode copy_store(const ServeOptions& options, const std::string& target) {
  const auto kind = parse_choice(target, store_kinds);
  if (!kind) {
    return fail("--to: " + kind.error().message, exit_usage);
  }
  const auto settings = load_settings(options, environment_entries());
  if (!settings) {
    return fail(settings.error().message, exit_usage);
  }
  const std::string& url = settings->storage_url;
  if (url.empty()) {
    return fail("no database is named: set storage.url, or ORRERY_STORAGE_URL", exit_usage);
  }
  const bool to_postgres = store_kinds.at(*kind) == "postgres";
  const auto source = to_postgres ? still_sqlite(options.data_folder) : still_postgres(url);
  if (!source) {
    return fail(source.error().message);
  }
  Copied copied;
  const auto fill = [&](Storage& to) { copied = copy_with_progress(**source, to); };
  if (const auto error =
          to_postgres ? fill_postgres_storage(url, fill) : fill_sqlite_storage(options.data_folder, fill)) {
    return fail(error->message);
  }
  write_all(STDOUT_FILENO, fmt::format("Copied {}, into {}\n", amount_of(copied),
                                       to_postgres ? "PostgreSQL" : printable(options.data_folder)));
  return exit_success;
}

}  // namespace orrery::app
