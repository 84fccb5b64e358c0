#include "actors/cluster/telemetry/cluster_board.hpp"

#include <thread>
#include <utility>

#include "actors/board.hpp"
#include "actors/cluster/mesh.hpp"
#include "actors/cluster/telemetry/inbox.hpp"
#include "actors/cluster/telemetry/limits.hpp"
#include "actors/cluster/telemetry/picture.hpp"
#include "actors/cluster/telemetry/relays.hpp"
#include "actors/cluster/telemetry/reports.hpp"
#include "net/admin/routes.hpp"
#include "runtime/base/log.hpp"
#include "runtime/base/overloaded.hpp"
#include "worlds/format/text_codec.hpp"

namespace orrery::actors {

class ClusterBoard::Parts {
 public:
  Parts(const ClusterBoard& whole, const Board& own, Mesh& mesh, const Clock& own_clock)
      : board(own), clock(own_clock), whole_(whole), mesh_(mesh) {
    // The listener shares what it writes to, since it may be called when this is gone.
    const auto set_linked = [this](bool linked) {
      return [known = peers, &time = clock, linked](NodeId node) { known->set_linked(node, linked, time.now()); };
    };
    mesh.listen(Channel::telemetry, {set_linked(true), set_linked(false), [inbox = inbox_](NodeId from, Bytes message) {
                                       inbox->put(from, std::move(message));
                                     }});
  }

  void start() {
    thread_ = std::jthread([this](const std::stop_token& stop) {
      constexpr Nanoseconds while_a_world_is_asked = 10 * millisecond;
      while (!stop.stop_requested()) {
        attend();
        inbox_->wait(stop, relays_in_.empty() ? telemetry::patience / 4 : while_a_world_is_asked);
      }
    });
  }

  /// The thread calls into the whole, so it ends first.
  void stop() { thread_ = {}; }

  void attend() {
    for (const auto& [from, message] : inbox_->take()) {
      try {
        take(from, telemetry::decode(message));
      } catch (const std::exception& error) {
        log::warning("The link to node {} is cut, as its telemetry cannot be used: {}", static_cast<unsigned>(from),
                     printable(error.what()));
        mesh_.cut(from);
      }
    }
    try {
      for (auto& [to, answer] : relays_in_.take_finished(clock.now())) {
        send(to, std::move(answer));
      }
    } catch (const std::exception& error) {
      log::warning("A request to telemetry from another node failed: {}", printable(error.what()));
    }
    if (peers->holds_seat()) {
      gather(net::Topic::running, telemetry::seat_interval);
    }
  }

  bool gather(net::Topic topic, Nanoseconds interval) {
    const telemetry::Peers::Gathering gathering = peers->gather(topic, interval, clock.now());
    for (const auto& [to, ask] : gathering.asks) {
      send(to, ask);
    }
    return gathering.complete;
  }

  net::AdminResponse relay(NodeId to, telemetry::Relay request) {
    const auto call = relays_out_.open(to);
    request.number = call->number;
    send(to, request);
    const auto poll = [this, to, call, target = std::move(request.target)]() -> std::optional<net::AdminResponse> {
      if (!call->done) {
        // An unanswered question is what shows a node to be silent.
        gather(net::Topic::running, telemetry::watched_interval);
        return peers->is_silent(to, clock.now()) ? std::optional(net::route_api(target, whole_)) : std::nullopt;
      }
      if (call->answer.moved) {
        peers->doubt();
        return net::route_api(target, whole_);
      }
      net::AdminResponse response{call->answer.status, call->answer.body};
      response.content_type = response.status == 200 ? "application/json" : response.content_type;
      return response;
    };
    return {.status = 503, .body = "the world, on another node, has not answered in time\n", .awaited = poll};
  }

  telemetry::Picture picture() const { return {board, peers->news(clock.now())}; }

  const Board& board;
  const Clock& clock;
  const std::shared_ptr<telemetry::Peers> peers = std::make_shared<telemetry::Peers>();

 private:
  void send(NodeId to, const telemetry::Message& message) {
    mesh_.send(to, Channel::telemetry, telemetry::encode(message));
  }

  void take(NodeId from, telemetry::Message message) {
    const Nanoseconds now = clock.now();
    std::visit(Overloaded{[&](const telemetry::Ask& ask) { send(from, report_on(ask, board, peers->standing(), now)); },
                          [&](telemetry::Report& report) { peers->heard(from, std::move(report), now); },
                          [&](const telemetry::Relay& request) { answer(from, request); },
                          [&](telemetry::Relayed& relayed) { relays_out_.answered(from, std::move(relayed)); }},
               message);
  }

  void answer(NodeId from, const telemetry::Relay& request) {
    if (request.to_runner && !board.runs(request.world)) {
      send(from, telemetry::Relayed{.number = request.number, .moved = true});
    } else {
      relays_in_.add(from, request.number, net::answer_api(request.target, whole_), clock.now());
    }
  }

  const ClusterBoard& whole_;
  Mesh& mesh_;
  const std::shared_ptr<telemetry::Inbox> inbox_ = std::make_shared<telemetry::Inbox>();
  telemetry::RelaysOut relays_out_;
  telemetry::RelaysIn relays_in_;
  std::jthread thread_;
};

ClusterBoard::ClusterBoard(const Board& board, Mesh& mesh, const Clock& clock)
    : parts_(std::make_unique<Parts>(*this, board, mesh, clock)) {}

ClusterBoard::~ClusterBoard() {
  parts_->stop();
}

void ClusterBoard::start() {
  parts_->start();
}

void ClusterBoard::attend() {
  parts_->attend();
}

void ClusterBoard::set_standing(Standing standing) {
  parts_->peers->set_standing(std::move(standing));
}

bool ClusterBoard::ready() const {
  return parts_->board.ready();
}

std::vector<ActorTotals> ClusterBoard::actor_totals() const {
  return parts_->board.actor_totals();
}

std::optional<std::string> ClusterBoard::save_error() const {
  return parts_->picture().save_error();
}

std::vector<WorldStatus> ClusterBoard::worlds() const {
  // The console completes names from this, and cannot gather first. Its next try finds them.
  gather(net::Topic::catalog);
  return parts_->picture().worlds();
}

std::vector<ActorStatus> ClusterBoard::actors() const {
  return parts_->picture().actors();
}

Overview ClusterBoard::overview(std::size_t costliest_count) const {
  return parts_->picture().overview(costliest_count);
}

std::vector<TickSecond> ClusterBoard::history() const {
  return parts_->picture().history();
}

std::optional<WorldDetail> ClusterBoard::detail(std::string_view world) const {
  return parts_->picture().detail(world);
}

ClusterBoard::Asked ClusterBoard::ask(std::string_view world, const std::shared_ptr<net::Inquiry>& inquiry) const {
  return parts_->picture().find_remote(world) != nullptr ? Asked::out_of_reach : parts_->board.ask(world, inquiry);
}

const StatusSource& ClusterBoard::own() const {
  return parts_->board;
}

NodeStatus ClusterBoard::own_node() const {
  const Standing standing = parts_->peers->standing();
  return telemetry::status_in(standing, standing.self, standing.name, telemetry::own_figures(parts_->board, standing));
}

net::ClusterCounts ClusterBoard::counts() const {
  return parts_->peers->counts();
}

std::vector<NodeStatus> ClusterBoard::nodes() const {
  return parts_->picture().nodes();
}

bool ClusterBoard::gather(net::Topic topic) const {
  return parts_->gather(topic, telemetry::watched_interval);
}

std::optional<net::AdminResponse> ClusterBoard::relay(std::string_view world, std::string_view target) const {
  const telemetry::Picture picture = parts_->picture();
  telemetry::Relay request{.world = std::string(world), .target = std::string(target)};
  if (const auto* remote = picture.find_remote(world)) {
    request.to_runner = true;
    return remote->peer->silent ? std::nullopt : std::optional(parts_->relay(remote->peer->node, std::move(request)));
  }
  if (parts_->board.runs(world) || parts_->peers->holds_seat()) {
    return std::nullopt;
  }
  const telemetry::PeerNews* seat = picture.other_seat();
  if (seat == nullptr || seat->silent) {
    return net::AdminResponse{503, "no node that answers runs the world or holds the seat\n"};
  }
  return parts_->relay(seat->node, std::move(request));
}

}  // namespace orrery::actors
