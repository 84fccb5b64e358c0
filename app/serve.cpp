#include "app/serve.hpp"

#include <chrono>
#include <filesystem>

#include <spdlog/spdlog.h>
#include <unistd.h>

#include "actors/server.hpp"
#include "app/backups/schedule.hpp"
#include "app/cluster_entry.hpp"
#include "app/console/console.hpp"
#include "app/console/control_server.hpp"
#include "app/console/rcon_server.hpp"
#include "app/console/terminal.hpp"
#include "app/hosting/icon.hpp"
#include "app/logging.hpp"
#include "app/storage.hpp"
#include "app/system/heap_trimmer.hpp"
#include "app/system/spool.hpp"
#include "net/admin/telemetry_port.hpp"
#include "worlds/format/save_reader.hpp"
#include "worlds/format/text_codec.hpp"
#include "worlds/shared/shared_state.hpp"

namespace orrery::app {
namespace {

/// Standard input and output. There is a terminal only if both are one.
struct StandardStreams {
  std::shared_ptr<Terminal> terminal = Terminal::available() ? std::make_shared<Terminal>() : nullptr;
  StreamLines piped{STDIN_FILENO};
  Spool screen{[to = terminal](const std::string& text) {
    if (to) {
      to->print(text);
    } else {
      write_all(STDOUT_FILENO, text);
    }
  }};

  LineSource& lines() { return terminal ? static_cast<LineSource&>(*terminal) : piped; }
};

/// Each may use those above it.
struct Services {
  HeapTrimmer trimmer;
  std::unique_ptr<Storage> storage;
  /// Null on a server by itself.
  std::unique_ptr<ClusterEntry> cluster;
  std::unique_ptr<net::Gateway> gateway;
  std::unique_ptr<actors::Server> server;
  std::unique_ptr<net::TelemetryPort> telemetry;
  std::unique_ptr<RconServer> rcon;
  std::optional<BackupSchedule> backups;
  /// From then on, even a start that fails may leave threads that wait for the database.
  bool has_joined = false;
};

template <class Service>
std::optional<Error> keep(Result<std::unique_ptr<Service>> opened, std::unique_ptr<Service>& place) {
  if (!opened) {
    return opened.error();
  }
  place = std::move(*opened);
  return std::nullopt;
}

std::string endpoint(const std::string& address, std::uint16_t port) {
  if (address.find(':') != std::string::npos) {
    return fmt::format("[{}]:{}", address, port);
  }
  return fmt::format("{}:{}", address.empty() ? "0.0.0.0" : address, port);
}

/// The folder comes first, so that a second server touches nothing in it; the worlds last, so that a port in use does
/// not leave any behind.
std::optional<Error> start(Services& services, const Settings& settings, const std::string& folder, Logging& logging) {
  if (auto error = keep(open_store({settings.storage_url, folder}, read_server), services.storage)) {
    return error;
  }
  if (auto error = logging.add_file(folder)) {
    return error;
  }
  net::GatewaySettings gateway = settings.gateway;
  gateway.icon = icon_url(folder);
  if (settings.cluster.enabled()) {
    if (auto error = keep(ClusterEntry::open(settings), services.cluster)) {
      return error;
    }
    gateway.node = services.cluster->node();
    logging.announce(fmt::format("Node {} of a cluster, with links on {}", settings.cluster.node,
                                 endpoint(settings.cluster.bind_address, services.cluster->port())));
  }
  if (auto error = keep(net::Gateway::open(gateway), services.gateway)) {
    return error;
  }
  if (auto error = keep(net::TelemetryPort::open(settings.telemetry), services.telemetry)) {
    return error;
  }
  if (auto error = keep(RconServer::open(settings.rcon), services.rcon)) {
    return error;
  }
  std::optional<actors::Fellowship> fellowship;
  if (services.cluster) {
    auto joined = services.cluster->join(services.gateway->port());
    if (!joined) {
      return joined.error();
    }
    fellowship.emplace(*joined);
    services.has_joined = true;
  }
  if (auto error =
          keep(actors::Server::start(settings.server, *services.storage, *services.gateway, request_stop, fellowship),
               services.server)) {
    return error;
  }
  services.telemetry->serve(services.server->status());
  return std::nullopt;
}

void start_hosting_tools(Services& services, const Settings& settings, const std::string& folder,
                         const Logging& logging) {
  if (services.rcon) {
    services.rcon->serve(
        std::bind_front(&actors::Server::run_command, services.server.get(), commands::Caller::control));
    logging.announce("RCON running on " + endpoint(settings.rcon.bind_address, services.rcon->port()));
  }
  if (settings.backups.interval_ms > 0) {
    services.backups.emplace(settings.backups, folder,
                             std::bind_front(view_store, StoreLocation{settings.storage_url, folder}));
  }
}

void announce(const Logging& logging, const Settings& settings, const Services& services,
              std::chrono::duration<double> start_up) {
  const net::GatewaySettings& gateway = settings.gateway;
  const bool is_public = !gateway.bind_address.starts_with("127.") && gateway.bind_address != "::1";
  if (is_public && settings.cluster.enabled() && !settings.cluster.game_address) {
    const Endpoint game = settings.cluster.game_endpoint(services.gateway->port());
    spdlog::warn("cluster.game-address is not set, so the players of a node that stops are told to join {}",
                 endpoint(game.host, game.port));
  }
  if (is_public && !gateway.check_accounts && gateway.proxy_secret.empty()) {
    spdlog::warn("Accounts are not checked: anyone who can reach the port can join under any name, an operator's too");
  }
  logging.announce(fmt::format("Listening on {}, telemetry on {}",
                               endpoint(gateway.bind_address, services.gateway->port()),
                               endpoint(services.telemetry->address(), services.telemetry->port())));
  logging.announce(fmt::format("Done ({:.3f}s)! For help, type \"help\"", start_up.count()));
}

Terminal::Complete completion_for(const StatusSource& status) {
  return [&status](std::string_view line) {
    std::vector<std::string> names;
    for (WorldStatus& world : status.worlds()) {
      names.push_back(std::move(world.name));
    }
    return commands::complete(line, highest_permission_level, {}, names);
  };
}

/// None if the folder cannot hold a socket, as some shared folders cannot; the server is still of use.
std::unique_ptr<ControlServer> open_control(const std::string& folder, const RunCommand& run) {
  std::unique_ptr<ControlServer> control;
  if (const auto error = keep(ControlServer::open(folder, run), control)) {
    spdlog::warn("orrery ctl will not work: {}", printable(error->message));
  }
  return control;
}

/// The console's replies go to the log file too, as its changes are not logged otherwise.
RunCommand run_for_console(actors::Server& server, const Logging& logging) {
  return [&server, &logging](std::string line, std::function<void(commands::Reply)> done) {
    server.run_command(commands::Caller::console, std::move(line),
                       [&logging, done = std::move(done)](commands::Reply reply) {
                         for (const Text& reply_line : reply.lines) {
                           logging.record(printable(plain_text(reply_line)));
                         }
                         done(std::move(reply));
                       });
  };
}

/// Takes commands until the server is asked to stop. The terminal is back in its usual modes on return.
void attend(actors::Server& server, StandardStreams& streams, const Logging& logging) {
  if (streams.terminal) {
    streams.terminal->complete_with(completion_for(server.status()));
  }
  const Console console(streams.lines(), run_for_console(server, logging), streams.screen);
  wait_for_stop();
}

/// Threads that could not be ended still use the services, the log and static data, so nothing may be destroyed.
[[noreturn]] void abandon(const Error& failure, ControlServer* control, Logging& logging) {
  spdlog::error("Stopped: {}", printable(failure.message));
  logging.finish();
  if (control != nullptr) {
    control->report_stopped(failure);
  }
  std::_Exit(fail(failure.message));
}

std::optional<Error> run_until_stopped(const Settings& settings, const std::string& folder) {
  const auto began = std::chrono::steady_clock::now();
  StandardStreams streams;
  Logging logging(streams.screen, settings.log_level);
  std::unique_ptr<ControlServer> control;
  {
    Services services;
    if (auto error = start(services, settings, folder, logging)) {
      if (services.has_joined) {
        abandon(*error, nullptr, logging);
      }
      return error;
    }
    actors::Server& server = *services.server;
    control = open_control(folder, std::bind_front(&actors::Server::run_command, &server, commands::Caller::control));
    start_hosting_tools(services, settings, folder, logging);
    announce(logging, settings, services, std::chrono::steady_clock::now() - began);
    attend(server, streams, logging);

    if (control) {
      control->close();
    }
    const auto failure = server.stop();
    services.gateway->close();
    if (failure) {
      abandon(*failure, control.get(), logging);
    }
    spdlog::info("Stopped: everything is saved");
  }
  if (control) {
    control->report_stopped(std::nullopt);
  }
  return std::nullopt;
}

}  // namespace

ExitCode serve(const ServeOptions& options) {
  auto settings = load_settings(options, environment_entries());
  if (!settings) {
    return fail(settings.error().message, exit_usage);
  }
  if (settings->cluster.enabled() == settings->storage_url.empty()) {
    return fail(
        "storage.url and cluster.node go together: a server on PostgreSQL is a node of a cluster, even the only one",
        exit_usage);
  }
  settings->server.traces.folder = (std::filesystem::absolute(options.data_folder) / "traces").lexically_normal();
  if (actors::PluginSettings& plugins = settings->server.plugins; plugins.folder.empty()) {
    plugins = {std::filesystem::path(options.data_folder) / "plugins", true, plugins.forwards_writes};
  }
  prepare_to_serve();
  const auto failure = run_until_stopped(*settings, options.data_folder);
  return failure ? fail(failure->message) : exit_success;
}

}  // namespace orrery::app
