#include "actors/server.hpp"

#include <condition_variable>
#include <future>
#include <thread>

#include "actors/cluster/limits.hpp"
#include "actors/directory/catalog.hpp"
#include "actors/limits.hpp"
#include "actors/node.hpp"
#include "actors/plugins/plugin_folder.hpp"
#include "actors/system/caf_system.hpp"
#include "actors/tracing/limits.hpp"
#include "net/gateway/link.hpp"

namespace orrery::actors {
namespace {

int worker_count(const ServerSettings& settings) {
  // A hung world holds its thread, so there are threads to spare; idle ones cost nothing.
  constexpr int spare_workers = 8;
  return settings.workers > 0 ? settings.workers
                              : static_cast<int>(std::thread::hardware_concurrency()) + spare_workers;
}

void watch(const std::stop_token& stop, Node& node) {
  std::mutex mutex;
  std::condition_variable_any never;
  std::unique_lock lock(mutex);
  while (!never.wait_for(lock, stop, std::chrono::nanoseconds(limits::watchdog_period),
                         [&stop] { return stop.stop_requested(); })) {
    node.inspect_for_stalls();
  }
}

Error why_not_stopped(const Board& board) {
  if (const auto error = board.save_error()) {
    return {"the latest changes could not be saved, so the last good save stands: " + *error};
  }
  std::string hung;
  std::string waiting;
  for (const auto& [world, meter] : board.awake_worlds()) {
    std::string& names = meter->progress() ? hung : waiting;
    names += (names.empty() ? "" : ", ") + meter->name();
  }
  return {hung.empty() ? "these worlds still wait for another, and keep their last save: " + waiting
                       : "these worlds are hung, and keep their last save: " + hung};
}

void end_recordings(const Node& node) {
  const auto ended = std::make_shared<std::promise<void>>();
  const std::future<void> done = ended->get_future();
  node.end_recordings([ended] { ended->set_value(); });
  done.wait_for(std::chrono::nanoseconds(limits::stop_wait_for_traces));
}

}  // namespace

struct Server::Parts {
  net::GatewayLink& gateway;
  Mesh* mesh;
  std::unique_ptr<CafSystem> system;
  std::unique_ptr<Node> node;
  std::jthread watchdog;
  bool stopped = false;
  std::optional<Error> failure;
};

Result<std::unique_ptr<Server>> Server::start(ServerSettings settings, Storage& storage, net::GatewayLink& gateway,
                                              std::function<void()> stop_requested, std::optional<Fellowship> cluster) {
  if (const auto plugins = read_plugin_folder(settings.plugins); !plugins) {
    return plugins.error();
  }
  auto saved = cluster ? SavedServer{} : open_catalog(storage, settings);
  if (!saved) {
    return saved.error();
  }
  auto parts = std::make_unique<Parts>(
      Parts{gateway, cluster ? &cluster->mesh : nullptr, std::make_unique<CafSystem>(worker_count(settings))});
  CafSystem& system = *parts->system;
  const Node::Surroundings surroundings{system, system, storage, gateway, std::move(stop_requested)};
  parts->node = cluster ? std::make_unique<Node>(std::move(settings), surroundings, *cluster)
                        : std::make_unique<Node>(std::move(settings), surroundings, std::move(*saved));
  parts->node->share_telemetry();
  parts->watchdog = std::jthread(watch, std::ref(*parts->node));
  std::unique_ptr<Server> server(new Server(std::move(parts)));

  const Nanoseconds deadline = cluster ? steady_now() + limits::terms_to_get_in_touch * cluster->term : INT64_MAX;
  while (!server->status().ready()) {
    if (steady_now() > deadline) {
      return Error{
          "this node is in the database, but cannot reach the node that keeps the cluster's directory; the log says "
          "why"};
    }
    std::this_thread::sleep_for(std::chrono::microseconds(200));
  }
  return server;
}

Server::Server(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}

Server::~Server() {
  if (stop()) {
    // Something still runs on the actors' threads, and nothing can end it but the end of the process.
    static_cast<void>(parts_.release());  // NOLINT(bugprone-unused-return-value)
  }
}

void Server::run_command(commands::Caller caller, std::string line, std::function<void(commands::Reply)> done) {
  parts_->node->run_command(std::move(line), std::move(done), caller);
}

const net::AdminSource& Server::status() const {
  return parts_->node->status();
}

std::optional<Error> Server::stop() {
  if (std::exchange(parts_->stopped, true)) {
    return parts_->failure;
  }
  const Board& board = parts_->node->board();
  const auto finished = std::make_shared<std::promise<std::optional<Error>>>();
  auto stopped = finished->get_future();
  parts_->node->stop([finished](std::optional<Error> loss) { finished->set_value(std::move(loss)); });

  std::size_t fewest_awake = SIZE_MAX;
  Nanoseconds deadline = 0;
  while (stopped.wait_for(std::chrono::nanoseconds(limits::watchdog_period)) != std::future_status::ready) {
    if (const std::size_t awake = board.awake_worlds().size(); awake < fewest_awake) {
      fewest_awake = awake;
      deadline = steady_now() + limits::stop_patience;
    } else if (steady_now() > deadline) {
      parts_->failure = why_not_stopped(board);
      break;
    }
  }
  if (!parts_->failure) {
    parts_->failure = stopped.get();
  }
  if (parts_->mesh != nullptr) {
    parts_->mesh->close();
  }
  end_recordings(*parts_->node);
  parts_->watchdog = {};
  parts_->gateway.on_event([] {});
  parts_->system->close_all();
  if (!parts_->failure) {
    parts_->system->wait_for_the_end();
  }
  return parts_->failure;
}

}  // namespace orrery::actors
