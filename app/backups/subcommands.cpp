#include "app/backups/subcommands.hpp"

#include <filesystem>

#include <fmt/core.h>
#include <unistd.h>

#include "app/backups/backup_file.hpp"
#include "app/backups/restore.hpp"
#include "app/saved_view.hpp"
#include "worlds/format/save_reader.hpp"
#include "worlds/format/text_codec.hpp"
#include "worlds/model/world_name.hpp"

namespace orrery::app {
namespace {

void print_line(const std::string& line) {
  write_all(STDOUT_FILENO, printable(line) + '\n');
}

bool is_taken(const std::string& path) {
  std::error_code ignored;
  return exists(std::filesystem::symlink_status(path, ignored));
}

bool holds_anything(Storage& store) {
  bool found = false;
  store.scan_keys("", [&found](std::string_view /*key*/) { found = true; });
  return found;
}

/// So that a restore of the wrong backup, or of the wrong world, can be undone.
std::optional<Error> keep_present_state(Storage& store, const std::string& data_folder) {
  // The restore that was interrupted has kept it.
  if (store.read(restoring_key)) {
    return std::nullopt;
  }
  std::filesystem::create_directories(data_folder);
  std::string path;
  for (UnixTime time = unix_now(); path.empty() || is_taken(path); ++time) {
    path = std::filesystem::path(data_folder) / backup_name("before-restore-", time);
  }
  if (const auto facts = write_backup(store, path); !facts) {
    return Error{"nothing was restored, since the present state could not be kept: " + facts.error().message};
  }
  print_line("The present state is kept in " + path);
  return std::nullopt;
}

void report(const WorldToRestore& world, const RestoredWorld& restored, UnixTime taken) {
  print_line(fmt::format("Restored {} as of {}: {} chunks, {} entities", world.as, utc_text(taken), restored.chunks,
                         restored.entities));
  if (restored.entities_elsewhere > 0) {
    print_line(fmt::format("{} more have since left its chunks, and stay where they are", restored.entities_elsewhere));
  }
  if (restored.entities_gone > 0) {
    print_line(fmt::format("{} entities that appeared or arrived since are gone", restored.entities_gone));
  }
  print_line(
      "Players and other worlds are unchanged: items taken out of this world since now exist twice, and items put into "
      "it are gone");
}

ExitCode back_up_store(const BackupOptions& options, const StoreLocation& location) {
  if (is_taken(options.file) && !options.replace) {
    return fail(options.file + " is already there; --replace overwrites it");
  }
  if (is_taken(options.file) && !open_backup(options.file)) {
    return fail(options.file + " is not a sound backup, so it is not overwritten");
  }
  const auto view = view_after_saving(location);
  const auto facts = view ? write_backup(**view, options.file) : view.error();
  if (!facts) {
    return fail(facts.error().message);
  }
  print_line(fmt::format("Backed up {} records to {} ({} bytes)", facts->records, options.file, facts->bytes));
  return exit_success;
}

ExitCode restore_store(const BackupOptions& options, const StoreLocation& location) {
  const std::string name = options.world.value_or("");
  const WorldToRestore world{name, options.as.value_or(name)};
  if (const auto error = options.world ? check_world_name(world.as) : std::nullopt) {
    return fail("cannot name a world so: " + error->message, exit_usage);
  }
  const auto backup = open_backup(options.file);
  if (!backup) {
    return fail(backup.error().message);
  }
  if (options.world && !has_world(*backup->store, world.name)) {
    return fail("the backup has no world named " + world.name);
  }
  const auto opened = open_store_offline(location);
  if (!opened) {
    return fail(opened.error().message + "; a restore needs a store that is not being served, or a new one");
  }
  Storage& store = **opened;
  if (options.world ? has_world(store, world.as) : holds_anything(store)) {
    if (!options.replace) {
      return fail(options.world ? "there is a world named " + world.as +
                                      "; --replace overwrites it, and --as NAME restores beside it"
                                : "the store is not empty; --replace overwrites it");
    }
    if (const auto error = keep_present_state(store, location.data_folder)) {
      return fail(error->message);
    }
  }
  if (options.world) {
    report(world, restore_world(*backup->store, store, world), backup->facts.taken);
  } else {
    restore_everything(*backup->store, store);
    print_line(
        fmt::format("Restored everything as of {}: {} records", utc_text(backup->facts.taken), backup->facts.records));
  }
  return exit_success;
}

ExitCode with_store(auto act, const BackupOptions& options, const ServeOptions& server) {
  const auto settings = load_settings(server, environment_entries());
  return settings ? act(options, {settings->storage_url, server.data_folder})
                  : fail(settings.error().message, exit_usage);
}

}  // namespace

ExitCode back_up(const BackupOptions& options, const ServeOptions& server) {
  return with_store(back_up_store, options, server);
}

ExitCode restore(const BackupOptions& options, const ServeOptions& server) {
  return with_store(restore_store, options, server);
}

}  // namespace orrery::app
