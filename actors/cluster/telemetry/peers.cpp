#include "actors/cluster/telemetry/peers.hpp"

#include <algorithm>
#include <utility>

#include "actors/cluster/telemetry/limits.hpp"

namespace orrery::actors::telemetry {

std::optional<Nanoseconds> Peers::Peer::silent_since(Nanoseconds now) const {
  std::optional<Nanoseconds> since = linked ? std::nullopt : std::optional(link_changed_at);
  for (const Exchange& exchange : by_topic) {
    if (exchange.asked_at && now - *exchange.asked_at >= patience) {
      since = std::min(since.value_or(now), *exchange.asked_at);
    }
  }
  return since;
}

void Peers::set_standing(Standing standing) {
  const std::lock_guard lock(mutex_);
  standing_ = std::move(standing);
  std::erase_if(peers_, [this](const auto& entry) {
    const auto& members = standing_.members;
    return !entry.second.linked && std::ranges::find(members, entry.first, &Member::node) == members.end();
  });
  for (const Member& member : standing_.members) {
    if (member.node != standing_.self) {
      peers_.try_emplace(member.node);
    }
  }
}

void Peers::set_linked(NodeId node, bool linked, Nanoseconds now) {
  const std::lock_guard lock(mutex_);
  Peer& peer = peers_[node];
  peer.link_changed_at = peer.silent_since(now).value_or(now);
  peer.linked = linked;
  for (Exchange& exchange : peer.by_topic) {
    exchange.asked_at.reset();
  }
}

void Peers::heard(NodeId node, Report report, Nanoseconds now) {
  const std::lock_guard lock(mutex_);
  const auto peer = peers_.find(node);
  if (peer == peers_.end()) {
    return;
  }
  Exchange& exchange = peer->second.on(report.topic);
  exchange.asked_at.reset();
  exchange.confirmed_at = now;
  if (report.topic != net::Topic::catalog || report.catalog) {
    exchange.report = std::make_shared<const Report>(std::move(report));
    exchange.reported_at = now;
  }
}

void Peers::doubt() {
  const std::lock_guard lock(mutex_);
  for (auto& [node, peer] : peers_) {
    peer.on(net::Topic::running).confirmed_at.reset();
  }
}

Peers::Gathering Peers::gather(net::Topic topic, Nanoseconds interval, Nanoseconds now) {
  const std::lock_guard lock(mutex_);
  Gathering gathering;
  for (const Member& member : standing_.members) {
    if (member.node == standing_.self || (topic == net::Topic::catalog && member.node != standing_.seat)) {
      continue;
    }
    Peer& peer = peers_.at(member.node);
    if (peer.silent_since(now)) {
      continue;
    }
    Exchange& exchange = peer.on(topic);
    const Nanoseconds age = exchange.confirmed_at ? now - *exchange.confirmed_at : INT64_MAX;
    if (age >= interval && !exchange.asked_at) {
      exchange.asked_at = now;
      gathering.asks.emplace_back(member.node,
                                  Ask{topic, exchange.report ? exchange.report->fingerprint : std::nullopt});
    }
    gathering.complete &= age < recent_news;
  }
  return gathering;
}

Standing Peers::standing() const {
  const std::lock_guard lock(mutex_);
  return standing_;
}

bool Peers::holds_seat() const {
  const std::lock_guard lock(mutex_);
  return standing_.seat == standing_.self;
}

net::ClusterCounts Peers::counts() const {
  const std::lock_guard lock(mutex_);
  const auto links = std::ranges::count_if(peers_, [](const auto& entry) { return entry.second.linked; });
  return {standing_.members.size(), static_cast<std::size_t>(links)};
}

bool Peers::is_silent(NodeId node, Nanoseconds now) const {
  const std::lock_guard lock(mutex_);
  const auto peer = peers_.find(node);
  return peer == peers_.end() || peer->second.silent_since(now);
}

ClusterNews Peers::news(Nanoseconds now) const {
  const std::lock_guard lock(mutex_);
  ClusterNews news{standing_};
  for (const Member& member : standing_.members) {
    if (member.node == standing_.self) {
      continue;
    }
    const Peer& peer = peers_.at(member.node);
    const auto silent_since = peer.silent_since(now);
    PeerNews told{member.node, member.name, silent_since.has_value()};
    for (std::size_t topic = 0; topic < net::topic_count; ++topic) {
      const Exchange& exchange = peer.by_topic[topic];
      // A catalog is sent again only when it has changed.
      if (net::Topic(topic) == net::Topic::catalog || silent_since.value_or(now) - exchange.reported_at < shown_news) {
        told.by_topic[topic] = {exchange.report, now - exchange.reported_at};
      }
    }
    news.peers.push_back(std::move(told));
  }
  return news;
}

}  // namespace orrery::actors::telemetry
