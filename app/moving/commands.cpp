#include "app/moving/commands.hpp"

#include <unistd.h>

#include "app/storage.hpp"
#include "app/system/descriptor.hpp"
#include "worlds/format/save_reader.hpp"

namespace orrery::app {
namespace {

void print_progress(const std::string& line) {
  write_all(STDERR_FILENO, line + '\n');
}

ExitCode print_summary(const moving::Summary& summary) {
  if (!summary) {
    return fail(summary.error().message);
  }
  for (const std::string& line : *summary) {
    write_all(STDOUT_FILENO, line + '\n');
  }
  return exit_success;
}

}  // namespace

ExitCode import_command(moving::ImportOptions options, const ServeOptions& store) {
  options.data_folder = store.data_folder;
  const auto settings = load_settings(store, environment_entries());
  if (!settings) {
    return fail(settings.error().message, exit_usage);
  }
  const auto open = [&] { return open_store_offline({settings->storage_url, store.data_folder}, read_server); };
  return print_summary(moving::import_level(options, open, print_progress));
}

ExitCode export_command(const std::string& world, const std::string& folder, const ServeOptions& store) {
  const auto settings = load_settings(store, environment_entries());
  if (!settings) {
    return fail(settings.error().message, exit_usage);
  }
  const auto storage = view_store({settings->storage_url, store.data_folder});
  return print_summary(storage ? moving::export_level(**storage, world, folder, print_progress) : storage.error());
}

}  // namespace orrery::app
