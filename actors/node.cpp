#include "actors/node.hpp"

#include "actors/cluster/courier.hpp"
#include "actors/cluster/deliveries.hpp"
#include "actors/cluster/telemetry/cluster_board.hpp"
#include "actors/coordinator.hpp"
#include "actors/saving/chunk_load.hpp"
#include "actors/saving/chunk_unload.hpp"
#include "actors/shared_state_actor.hpp"
#include "actors/tracing/trace_queues.hpp"
#include "actors/tracing/tracer.hpp"
#include "net/gateway/link.hpp"
#include "runtime/base/log.hpp"

namespace orrery::actors {
namespace {

enum class Thread : bool { shared, own };

template <class A, class... Kept>
Ref<A> hire(Staff& staff, const std::string& name, const std::string& kind, Thread thread, Kept&... kept) {
  return staff.system.spawn<A>(
      {name, kind, [&] { return std::make_shared<A>(staff, kept...); }, thread == Thread::own});
}

/// Answers a command that is dropped with its actor's mailbox.
class ReplyOnce {
 public:
  explicit ReplyOnce(std::function<void(commands::Reply)> done) : done_(std::move(done)) {}
  ReplyOnce(const ReplyOnce&) = delete;
  ReplyOnce& operator=(const ReplyOnce&) = delete;
  ~ReplyOnce() { give({false, {literal("The server stopped before the command had finished")}}); }

  void give(commands::Reply reply) {
    if (done_) {
      std::exchange(done_, nullptr)(std::move(reply));
    }
  }

 private:
  std::function<void(commands::Reply)> done_;
};

}  // namespace

NodeId Staff::node() const {
  return cluster != nullptr ? cluster->self.node : NodeId::alone;
}

const StatusSource& Staff::status() const {
  return cluster != nullptr ? static_cast<const StatusSource&>(*cluster->board) : board;
}

Node::Node(ServerSettings settings, const Surroundings& surroundings)
    : board_(surroundings.system, surroundings.clock),
      trace_queues_(std::make_unique<TraceQueues>()),
      staff_{.settings = std::move(settings),
             .system = surroundings.system,
             .clock = surroundings.clock,
             .storage = FaultyDisk(surroundings.storage),
             .gateway = surroundings.gateway,
             .board = board_,
             .trace_queues = *trace_queues_,
             .stop_requested = surroundings.stop_requested,
             .witness_for = surroundings.witness_for} {
  staff_.coordinator = hire<Coordinator>(staff_, "coordinator", "coordinator", Thread::shared);
  staff_.directory = hire<Directory>(staff_, "directory", "directory", Thread::shared, *directory_parts_);
  staff_.autosave = hire<Autosave>(staff_, "autosave", "autosave", Thread::shared, saves_);
  staff_.save_writer = hire<SaveWriter>(staff_, "autosave-writer", "autosave", Thread::own);
  staff_.chunk_load = hire<ChunkLoad>(staff_, "chunk-load", "chunk-load", Thread::own);
  staff_.generation = hire<Generation>(staff_, "generation", "generation", Thread::shared, generating_);
  staff_.chunk_unload = hire<ChunkUnload>(staff_, "chunk-unload", "chunk-unload", Thread::shared);
  staff_.shared_state = hire<SharedStateActor>(staff_, "shared-state", "shared-state", Thread::own, shared_);
  staff_.tracer = hire<Tracer>(staff_, "tracer", "tracing", Thread::own);
}

Node::Node(ServerSettings settings, const Surroundings& surroundings, SavedServer saved)
    : Node(std::move(settings), surroundings) {
  staff_.directory.send(&Directory::start_alone, std::move(saved));
  listen_to_gateway();
}

Node::Node(ServerSettings settings, const Surroundings& surroundings, Fellowship fellowship)
    : Node(std::move(settings), surroundings) {
  Fellowship& cluster = fellowship_.emplace(std::move(fellowship));
  staff_.cluster = &cluster;
  cluster_board_ = std::make_unique<ClusterBoard>(board_, cluster.mesh, staff_.clock);
  cluster.board = cluster_board_.get();
  beats_.tenure = cluster.self.tenure;
  cluster.heartbeat = hire<Heartbeat>(staff_, "heartbeat", "cluster", Thread::own, beats_);
  cluster.lease_clerk = hire<LeaseClerk>(staff_, "leases", "cluster", Thread::own, leases_);
  cluster.courier = hire<Courier>(staff_, "courier", "cluster", Thread::own);
  staff_.directory.send(&Directory::start_in_cluster);
  listen_to_mesh();
  listen_to_gateway();
  cluster.heartbeat.send(&Heartbeat::beat_now);
}

void Node::listen_to_mesh() {
  Mesh& mesh = staff_.cluster->mesh;
  const Ref<Directory> directory = staff_.directory;
  mesh.listen(Channel::directory,
              {[directory](NodeId peer) { directory.send(&Directory::linked, peer); },
               [directory](NodeId peer) { directory.send(&Directory::unlinked, peer); },
               [directory](NodeId peer, Bytes post) { directory.send(&Directory::take_post, peer, std::move(post)); }});
  mesh.listen(Channel::migration, {.received = [courier = staff_.cluster->courier](NodeId peer, Bytes message) {
                courier.send(&Courier::receive, peer, std::move(message));
              }});
  mesh.listen(Channel::delivery, {.received = [&mesh, &gateway = staff_.gateway](NodeId peer, const Bytes& delivery) {
                try {
                  gateway.deliver(decode_delivery(delivery));
                } catch (const MalformedData& error) {
                  log::error("Packets from another node are damaged, so its link is made anew: {}", error.what());
                  mesh.cut(peer);
                }
              }});
}

void Node::listen_to_gateway() const {
  const auto read_gateway = [directory = staff_.directory] { directory.send(&Directory::read_gateway); };
  staff_.gateway.on_event(read_gateway);
  read_gateway();
}

Node::~Node() = default;

const net::AdminSource& Node::status() const {
  return cluster_board_ ? static_cast<const net::AdminSource&>(*cluster_board_) : board_;
}

void Node::share_telemetry() const {
  if (cluster_board_) {
    cluster_board_->start();
  }
}

void Node::run_command(std::string line, std::function<void(commands::Reply)> done, commands::Caller caller) const {
  staff_.directory.send(&Directory::run_command, std::move(line),
                        std::function([once = std::make_shared<ReplyOnce>(std::move(done))](commands::Reply reply) {
                          once->give(std::move(reply));
                        }),
                        caller);
}

void Node::stop(std::function<void(std::optional<Error>)> stopped) const {
  staff_.directory.send(&Directory::stop, std::move(stopped));
}

void Node::end_recordings(std::function<void()> ended) const {
  staff_.tracer.send(&Tracer::server_stopping, std::move(ended));
}

}  // namespace orrery::actors
