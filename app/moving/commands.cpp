#include "app/moving/commands.hpp"

#include <filesystem>

#include <fmt/core.h>
#include <unistd.h>

#include "app/saved_view.hpp"
#include "app/system/descriptor.hpp"
#include "worlds/format/save_reader.hpp"
#include "worlds/format/text_codec.hpp"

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

void warn_of_unused_settings(const ServeOptions& store) {
  const std::filesystem::path brought = std::filesystem::path(store.data_folder) / settings_file_name;
  std::error_code unknown;
  if (const auto used = find_settings_file(store);
      used && exists(brought, unknown) && !equivalent(brought, *used, unknown)) {
    const std::string line =
        fmt::format("{} is not in use, since {} comes first. Copy its settings there", brought.string(), *used);
    write_all(STDOUT_FILENO, printable(line) + '\n');
  }
}

}  // namespace

ExitCode import_command(moving::ImportOptions options, const ServeOptions& store) {
  options.data_folder = store.data_folder;
  const auto settings = load_settings(store, environment_entries());
  if (!settings) {
    return fail(settings.error().message, exit_usage);
  }
  const auto& configured = settings->server.worlds;
  if (const auto world = configured.find(options.name.value_or("overworld")); world != configured.end()) {
    options.group = world->second.group;
  }
  const auto open = [&] { return open_store_offline({settings->storage_url, store.data_folder}, read_server); };
  const ExitCode code = print_summary(moving::import_level(options, open, print_progress));
  if (code == exit_success) {
    warn_of_unused_settings(store);
  }
  return code;
}

ExitCode export_command(const std::string& world, const std::string& folder, const ServeOptions& store) {
  const auto settings = load_settings(store, environment_entries());
  if (!settings) {
    return fail(settings.error().message, exit_usage);
  }
  const auto storage = view_after_saving({settings->storage_url, store.data_folder});
  return print_summary(storage ? moving::export_level(**storage, world, folder, print_progress) : storage.error());
}

}  // namespace orrery::app
