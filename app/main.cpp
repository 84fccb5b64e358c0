#include <csignal>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/format.h>
#include <unistd.h>

#include "app/backups/subcommands.hpp"
#include "app/check.hpp"
#include "app/cluster_copy.hpp"
#include "app/cluster_init.hpp"
#include "app/console/control_socket.hpp"
#include "app/load/load.hpp"
#include "app/moving/commands.hpp"
#include "app/plugin.hpp"
#include "app/replay.hpp"
#include "app/serve.hpp"

namespace orrery::app {
namespace {

ExitCode control(const std::string& data_folder, const std::vector<std::string>& words) {
  const auto reply = send_command(data_folder, fmt::to_string(fmt::join(words, " ")));
  if (!reply) {
    return fail(reply.error().message);
  }
  write_all(STDOUT_FILENO, reply->text);
  return reply->succeeded ? exit_success : exit_failure;
}

/// An empty value is usually a script's unset variable, and must not bring the default.
template <class Value>
void add_value(CLI::App& command, const char* name, const char* placeholder, Value& value, const char* description) {
  command.add_option(name, value, description)->type_name(placeholder)->take_last()->check([](const std::string& text) {
    return text.empty() ? "the value is empty" : "";
  });
}

void add_data_option(CLI::App& command, std::string& data_folder) {
  add_value(command, "--data", "DIR", data_folder, "The data folder (default: ./data)");
}

/// For every command that finds its store through the settings.
void add_settings_options(CLI::App& command, ServeOptions& options) {
  add_value(command, "--config", "FILE", options.config_file,
            "The settings file (default: orrery.toml here, or in the data folder)");
  add_data_option(command, options.data_folder);
  command.add_option("--set", options.overrides, "Change a setting; may be repeated")
      ->type_name("KEY=VALUE")
      ->allow_extra_args(false)
      ->take_all();
}

CLI::App* add_serve(CLI::App& program, ServeOptions& options) {
  CLI::App* command = program.add_subcommand("serve", "Run a server");
  add_settings_options(*command, options);
  command->add_flag("--local", options.local, "Listen on loopback only, and do not check accounts");
  add_value(*command, "--port", "N", options.port, "The game port (default: 25565; 0 picks a free one)");
  add_value(*command, "--telemetry-port", "N", options.telemetry_port,
            "The HTTP port (default: 25580; 0 picks a free one)");
  command->footer(fmt::format("Settings:\n  {}", fmt::join(setting_keys(), "\n  ")));
  return command;
}

CLI::App* add_load(CLI::App& program, LoadOptions& options) {
  CLI::App* command = program.add_subcommand("load", "Run a load test: many real clients, by a scenario file");
  command->add_option("scenario", options.scenario_file, "A file such as scenarios/lobby.toml")
      ->type_name("")
      ->required();
  add_value(*command, "--host", "HOST", options.host, "The server (default: 127.0.0.1)");
  add_value(*command, "--port", "N", options.port, "Its game port (default: 25565)");
  add_value(*command, "--data", "DIR", options.data_folder, "Run the scenario's commands on this folder's server");
  add_value(*command, "--operator", "NAME", options.operator_name, "Or join under this name, and type them");
  add_value(*command, "--pid", "N", options.server_process, "Measure this process's CPU time and memory too");
  add_value(*command, "--clients", "N", options.clients, "Scale the scenario to this many clients");
  add_value(*command, "--duration", "TIME", options.duration, "Scale its hold to this length, such as 30s or 5m");
  add_value(*command, "--seed", "N", options.seed, "Replace its seed");
  command->add_option("--threshold", options.thresholds, "Replace its thresholds; may be repeated")
      ->type_name("\"tps >= 19\"")
      ->allow_extra_args(false)
      ->take_all();
  add_value(*command, "--report", "PATH", options.report_path, "Write PATH.json and PATH.html (default: load-report)");
  command->add_flag("--check", options.check_only, "Read the scenario and describe it, connecting to nothing");
  return command;
}

CLI::App* add_cluster_init(CLI::App& cluster, std::string& folder) {
  CLI::App* command = cluster.add_subcommand("init", "Write the certificates with which nodes know each other");
  command->add_option("folder", folder, "Where they go; no file is ever overwritten")->type_name("")->required();
  command->footer(renewal_advice());
  return command;
}

CLI::App* add_cluster_copy(CLI::App& cluster, ServeOptions& options, std::string& target) {
  CLI::App* command = cluster.add_subcommand("copy", "Copy the data folder's store into storage.url, or back");
  command->add_option("--to", target, "postgres or sqlite; it must hold no store yet")->type_name("KIND")->required();
  add_settings_options(*command, options);
  return command;
}

CLI::App* add_import(CLI::App& program, moving::ImportOptions& import, ServeOptions& options) {
  CLI::App* command = program.add_subcommand("import", "Bring in a world, or a whole server, of the game or of Paper");
  add_value(*command, "folder", "", import.folder, "The folder that holds level.dat or server.properties");
  command->get_option("folder")->required();
  add_settings_options(*command, options);
  add_value(*command, "--name", "WORLD", import.name,
            "Name the world, and give it a group of its own (default: overworld)");
  add_value(*command, "--generator", "NAME", import.generator, "What lies beyond its land: terrain, flat or void");
  command->add_flag("--replace", import.replace,
                    "Delete worlds of the same names, and replace their players' belongings");
  return command;
}

CLI::App* add_export(CLI::App& program, std::string& world, std::string& folder, ServeOptions& options) {
  CLI::App* command = program.add_subcommand("export", "Write a world and its players as the game saves them");
  command->add_option("world", world, "Its name, such as overworld")->type_name("")->required();
  add_value(*command, "folder", "", folder, "A folder that is new or empty");
  command->get_option("folder")->required();
  add_settings_options(*command, options);
  return command;
}

CLI::App* add_backup(CLI::App& program, BackupOptions& options, ServeOptions& server) {
  CLI::App* command = program.add_subcommand("backup", "Copy a running or stopped server's store into one file");
  command->add_option("file", options.file, "The file to write")->type_name("")->required();
  add_settings_options(*command, server);
  command->add_flag("--replace", options.replace, "Overwrite an earlier backup");
  return command;
}

CLI::App* add_restore(CLI::App& program, BackupOptions& options, ServeOptions& server) {
  CLI::App* command = program.add_subcommand("restore", "Bring back everything, or one world, from a backup");
  command->add_option("file", options.file, "The backup")->type_name("")->required();
  add_settings_options(*command, server);
  add_value(*command, "--world", "NAME", options.world, "Only this world");
  add_value(*command, "--as", "NAME", options.as, "Make it a copy, under this name");
  command->get_option("--as")->needs("--world");
  command->add_flag("--replace", options.replace, "Overwrite what is there, after keeping a backup of it");
  return command;
}

/// Sets `exit_code` when one of its own subcommands runs.
void add_plugin(CLI::App& program, std::string& folder, std::optional<ExitCode>& exit_code) {
  CLI::App* command = program.add_subcommand("plugin", "Work on plugins")->require_subcommand(1);
  CLI::App* test = command->add_subcommand("test", "Run the *.test.lua files of a folder of plugins, without a client");
  test->add_option("folder", folder, "The folder of plugins (default: data/plugins)")->type_name("");
  test->callback([&] { exit_code = test_plugins(folder); });
  command->add_subcommand("types", "Print type definitions for editors")->callback([&] {
    exit_code = print_plugin_types();
  });
  command->add_subcommand("reference", "Print the API's reference")->callback([&] {
    exit_code = print_plugin_reference();
  });
}

int run(int argc, char** argv) {
  CLI::App program("A Minecraft Java Edition server for many worlds", "orrery");
  program.set_version_flag("--version", "orrery " ORRERY_VERSION);
  program.require_subcommand(0, 1);
  ServeOptions options;
  const CLI::App* serve_command = add_serve(program, options);
  CLI::App* control_command =
      program.add_subcommand("ctl", "Run a console command on a running server, and print the reply");
  add_data_option(*control_command, options.data_folder);
  std::vector<std::string> words;
  control_command->add_option("command", words, "The command, such as \"world list\"")->type_name("")->required();
  CLI::App* replay_command =
      program.add_subcommand("replay", "Simulate a trace again, and name the first tick and table that differ");
  std::string trace;
  replay_command->add_option("trace", trace, "A file from `replay start`, or from a failure's line in the log")
      ->type_name("")
      ->required();
  CLI::App* check_command = program.add_subcommand("check", "Verify a store and count what it holds, changing nothing");
  add_settings_options(*check_command, options);
  LoadOptions load_options;
  const CLI::App* load_command = add_load(program, load_options);
  CLI::App* cluster_command = program.add_subcommand("cluster", "Set up a cluster")->require_subcommand(1);
  std::string certificate_folder;
  const CLI::App* init_command = add_cluster_init(*cluster_command, certificate_folder);
  std::string copy_target;
  const CLI::App* copy_command = add_cluster_copy(*cluster_command, options, copy_target);
  // The rest run as soon as the line is parsed.
  std::optional<ExitCode> exit_code;
  moving::ImportOptions import;
  add_import(program, import, options)->callback([&] { exit_code = import_command(import, options); });
  std::string world;
  std::string folder;
  add_export(program, world, folder, options)->callback([&] { exit_code = export_command(world, folder, options); });
  BackupOptions backup;
  add_backup(program, backup, options)->callback([&] { exit_code = back_up(backup, options); });
  add_restore(program, backup, options)->callback([&] { exit_code = restore(backup, options); });
  std::string plugin_folder = "data/plugins";
  add_plugin(program, plugin_folder, exit_code);

  try {
    program.parse(argc, argv);
  } catch (const CLI::Success& done) {
    return program.exit(done);
  } catch (const CLI::ParseError& error) {
    return fail(std::string(error.what()) + " (see orrery --help)", exit_usage);
  }
  if (serve_command->parsed()) {
    return serve(options);
  }
  if (control_command->parsed()) {
    return control(options.data_folder, words);
  }
  if (replay_command->parsed()) {
    return replay_trace(trace);
  }
  if (check_command->parsed()) {
    return check(options);
  }
  if (load_command->parsed()) {
    return load(load_options);
  }
  if (copy_command->parsed()) {
    return copy_store(options, copy_target);
  }
  if (init_command->parsed()) {
    return init_cluster(certificate_folder);
  }
  return exit_code ? *exit_code : fail("expected a subcommand, such as serve (see orrery --help)", exit_usage);
}

}  // namespace
}  // namespace orrery::app

int main(int argc, char** argv) {
  // A file past the size limit is then an error like a full disk.
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    return orrery::app::run(argc, argv);
  } catch (const std::exception& error) {
    return orrery::app::fail(error.what());
  }
}
