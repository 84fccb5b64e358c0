#include "actors/cluster/telemetry/picture.hpp"

#include <algorithm>
#include <functional>
#include <span>
#include <tuple>
#include <utility>

#include "actors/board.hpp"
#include "actors/cluster/telemetry/reports.hpp"

namespace orrery::actors::telemetry {
namespace {

/// Nodes' clocks have nothing in common, so the histories are lined up by their ends.
void add_history(std::vector<TickSecond>& sum, const std::vector<TickSecond>& part, std::size_t seconds_behind) {
  if (sum.size() < part.size()) {
    sum.insert(sum.begin(), part.size() - sum.size(), TickSecond{});
  }
  for (std::size_t back = 0; back < sum.size() && !part.empty(); ++back) {
    // Its last second stands in for those that it has yet to report, or the chart would always end in a dip.
    const std::size_t part_back = back - std::min(back, seconds_behind);
    if (part_back >= part.size()) {
      break;
    }
    const TickSecond& added = part.rbegin()[static_cast<std::ptrdiff_t>(part_back)];
    TickSecond& total = sum.rbegin()[static_cast<std::ptrdiff_t>(back)];
    total.ticks += added.ticks;
    total.longest_ms = std::max(total.longest_ms, added.longest_ms);
    std::ranges::transform(total.phase_ms, added.phase_ms, total.phase_ms.begin(), std::plus());
  }
}

}  // namespace

NodeStatus status_in(const Standing& standing, NodeId node, std::string name, std::optional<NodeFigures> figures) {
  return {std::move(name), node == standing.self, node == standing.seat, std::move(figures)};
}

WorldStatus Picture::Remote::status() const {
  WorldStatus status = brief->status;
  status.node = peer->name;
  status.silent = peer->silent;
  return status;
}

Picture::Picture(const Board& board, ClusterNews news) : board_(board), news_(std::move(news)) {
  // Around a move, two nodes may have reported one world.
  const auto credit_of = [](const Remote& claim) { return std::tuple(!claim.peer->silent, claim.brief->status.tick); };
  for (const PeerNews& peer : news_.peers) {
    const auto& report = peer.on(net::Topic::running).report;
    for (const WorldDetail& brief : report ? std::span(report->running) : std::span<const WorldDetail>()) {
      const Remote claim{&peer, &brief};
      Remote& best = remote_.try_emplace(brief.status.name, claim).first->second;
      best = credit_of(claim) > credit_of(best) ? claim : best;
    }
  }
  for (const auto& [world, meter] : board.awake_worlds()) {
    remote_.erase(meter->name());
  }
}

std::optional<std::string> Picture::save_error() const {
  if (const auto error = board_.save_error()) {
    return "on " + news_.standing.name + ": " + *error;
  }
  for (const PeerNews& peer : news_.peers) {
    if (const Report* report = current(peer, net::Topic::running); report != nullptr && report->figures.save_error) {
      return "on " + peer.name + ": " + *report->figures.save_error;
    }
  }
  return std::nullopt;
}

std::vector<WorldStatus> Picture::worlds() const {
  std::vector<WorldStatus> own = board_.worlds();
  std::map<std::string, WorldStatus> running;
  for (WorldStatus& world : own) {
    name_node_of(world);
    if (world.state != WorldState::asleep) {
      running.emplace(world.name, world);
    }
  }
  for (const auto& [name, remote] : remote_) {
    running.emplace(name, remote.status());
  }
  std::vector<WorldStatus> worlds = other_seat() != nullptr ? catalog() : std::move(own);
  for (WorldStatus& world : worlds) {
    if (auto found = running.extract(world.name)) {
      world = std::move(found.mapped());
    }
  }
  for (auto& [name, unlisted] : running) {
    worlds.push_back(std::move(unlisted));
  }
  return worlds;
}

std::vector<ActorStatus> Picture::actors() const {
  std::vector<ActorStatus> actors;
  const auto add = [&actors](const std::vector<ActorStatus>& more, const std::string& node) {
    for (const ActorStatus& actor : more) {
      actors.push_back(actor);
      actors.back().node = node;
    }
  };
  add(board_.actors(), news_.standing.name);
  for (const PeerNews& peer : news_.peers) {
    if (const Report* report = current(peer, net::Topic::actors)) {
      add(report->actors, peer.name);
    }
  }
  return actors;
}

Overview Picture::overview(std::size_t costliest_count) const {
  Overview overview = board_.overview(costliest_count);
  for (WorldStatus& world : overview.costliest) {
    name_node_of(world);
  }
  std::vector<const Remote*> ranked;
  for (const auto& [name, remote] : remote_) {
    if (remote.peer->silent) {
      overview.add({.state = remote.brief->status.state});
    } else {
      overview.add(remote.brief->status);
      ranked.push_back(&remote);
    }
  }
  std::ranges::stable_sort(ranked, std::greater(),
                           [](const Remote* remote) { return remote->brief->status.cost_ms(); });
  for (const Remote* remote : std::span(ranked).first(std::min(ranked.size(), costliest_count))) {
    overview.costliest.push_back(remote->status());
  }
  std::ranges::stable_sort(overview.costliest, std::greater(), &WorldStatus::cost_ms);
  overview.costliest.resize(std::min(overview.costliest.size(), costliest_count));

  for (const PeerNews& peer : news_.peers) {
    if (peer.silent) {
      overview.silent_nodes.push_back(peer.name);
    } else if (const Report* report = current(peer, net::Topic::running)) {
      overview.totals.failures += report->figures.failures;
    }
  }
  const PeerNews* seat = other_seat();
  const Report* of_seat = seat != nullptr ? seat->on(net::Topic::running).report.get() : nullptr;
  const std::size_t listed = of_seat != nullptr ? of_seat->listed : board_.world_count();
  auto& [awake, asleep, detached] = overview.worlds;
  asleep = listed - std::min(listed, awake + detached);
  return overview;
}

std::vector<TickSecond> Picture::history() const {
  std::vector<TickSecond> history = board_.history();
  for (const PeerNews& peer : news_.peers) {
    if (const Report* report = current(peer, net::Topic::history)) {
      add_history(history, report->history, (peer.on(net::Topic::history).age + second / 2) / second);
    }
  }
  return history;
}

std::optional<WorldDetail> Picture::detail(std::string_view world) const {
  if (const Remote* remote = find_remote(world)) {
    return WorldDetail{remote->status(), remote->brief->costs};
  }
  std::optional<WorldDetail> detail = board_.detail(world);
  if (detail) {
    name_node_of(detail->status);
  }
  return detail;
}

std::vector<NodeStatus> Picture::nodes() const {
  const Standing& standing = news_.standing;
  std::vector<NodeStatus> nodes;
  for (const PeerNews& peer : news_.peers) {
    const Report* report = current(peer, net::Topic::running);
    nodes.push_back(
        status_in(standing, peer.node, peer.name, report != nullptr ? std::optional(report->figures) : std::nullopt));
  }
  // The peers are the members without this node, which comes last if it has yet to join.
  const auto place = std::ranges::find(standing.members, standing.self, &Member::node) - standing.members.begin();
  nodes.insert(nodes.begin() + place, status_in(standing, standing.self, standing.name, own_figures(board_, standing)));
  return nodes;
}

const Picture::Remote* Picture::find_remote(std::string_view world) const {
  const auto found = remote_.find(world);
  return found != remote_.end() ? &found->second : nullptr;
}

const PeerNews* Picture::other_seat() const {
  const auto found =
      std::ranges::find_if(news_.peers, [this](const PeerNews& peer) { return peer.node == news_.standing.seat; });
  return found != news_.peers.end() ? &*found : nullptr;
}

const Report* Picture::current(const PeerNews& peer, net::Topic topic) {
  return peer.silent ? nullptr : peer.on(topic).report.get();
}

void Picture::name_node_of(WorldStatus& own) const {
  own.node = own.state != WorldState::asleep ? news_.standing.name : "";
}

std::vector<WorldStatus> Picture::catalog() const {
  const auto& [report, age] = other_seat()->on(net::Topic::catalog);
  if (!report || !report->catalog) {
    return {};
  }
  std::vector<WorldStatus> worlds;
  worlds.reserve(report->catalog->size());
  for (const Listing& listing : *report->catalog) {
    worlds.push_back({.name = listing.name,
                      .tick = listing.tick,
                      .digest = listing.digest,
                      .failures = listing.failures,
                      .quarantined = listing.quarantined});
    if (listing.save_age_s) {
      worlds.back().save_age_s = *listing.save_age_s + static_cast<double>(age) / second;
    }
  }
  return worlds;
}

}  // namespace orrery::actors::telemetry
