#pragma once

#include <functional>
#include <memory>
#include <string>

#include "actors/board.hpp"
#include "actors/cluster/heartbeat.hpp"
#include "actors/cluster/lease_clerk.hpp"
#include "actors/directory/directory.hpp"
#include "actors/generation/generation.hpp"
#include "actors/saving/autosave.hpp"
#include "actors/shared_state_actor.hpp"
#include "actors/watchdog.hpp"
#include "worlds/commands/runner.hpp"
#include "worlds/format/save_reader.hpp"

namespace orrery::actors {

/// One server's actors, on whatever runs them and keeps their time. It must outlive the system's last letter.
class Node {
 public:
  struct Surroundings {
    ActorSystem& system;
    Clock& clock;
    Storage& storage;
    net::GatewayLink& gateway;
    std::function<void()> stop_requested;
    std::function<std::unique_ptr<TickWitness>(const WorldInfo&)> witness_for;
  };

  /// A server by itself. `saved` comes from `open_catalog`.
  Node(ServerSettings settings, const Surroundings& surroundings, SavedServer saved);
  /// A member of a cluster, which has joined already.
  Node(ServerSettings settings, const Surroundings& surroundings, Fellowship fellowship);
  ~Node();

  /// Any thread may call these.
  void run_command(std::string line, std::function<void(commands::Reply)> done,
                   commands::Caller caller = commands::Caller::console) const;
  void stop(std::function<void(std::optional<Error>)> stopped) const;
  /// `ended` is called once their files are complete. It does not wait for any world.
  void end_recordings(std::function<void()> ended) const;
  const Board& board() const { return board_; }
  /// Of the whole cluster, if there is one.
  const net::AdminSource& status() const;
  /// Starts the thread on which a node of a cluster answers the others' telemetry.
  void share_telemetry() const;

  /// One thread at a time.
  void inspect_for_stalls() { watchdog_.inspect(); }

 private:
  Node(ServerSettings settings, const Surroundings& surroundings);
  void listen_to_gateway() const;
  void listen_to_mesh();

  std::optional<Fellowship> fellowship_;
  Board board_;
  std::unique_ptr<ClusterBoard> cluster_board_;
  std::unique_ptr<TraceQueues> trace_queues_;
  Staff staff_;
  Watchdog watchdog_{staff_};

  // What must not be lost with an actor that crashes.
  std::shared_ptr<Directory::Parts> directory_parts_ = Directory::make_parts(staff_);
  Autosave::Kept saves_;
  Generation::Kept generating_;
  SharedStateActor::Kept shared_;
  Heartbeat::Kept beats_;
  LeaseClerk::Kept leases_;
};

}  // namespace orrery::actors
