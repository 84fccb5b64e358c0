#pragma once

#include <array>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "actors/cluster/telemetry/messages.hpp"
#include "actors/cluster/telemetry/standing.hpp"

namespace orrery::actors::telemetry {

struct News {
  /// Null if there is none, or it is too old to show.
  std::shared_ptr<const Report> report;
  Nanoseconds age = 0;
};

/// Another member, as of one moment.
struct PeerNews {
  NodeId node{};
  std::string name;
  bool silent = false;
  std::array<News, net::topic_count> by_topic;

  const News& on(net::Topic topic) const { return by_topic[static_cast<std::size_t>(topic)]; }
};

struct ClusterNews {
  Standing standing;
  std::vector<PeerNews> peers;
};

/// What this node has asked the others, and what they have said. It sends nothing itself. Any thread may call.
class Peers {
 public:
  struct Gathering {
    /// They count as asked, so they must be sent.
    std::vector<std::pair<NodeId, Ask>> asks;
    /// Each node has given recent news or is silent.
    bool complete = true;
  };

  void set_standing(Standing standing);
  void set_linked(NodeId node, bool linked, Nanoseconds now);
  void heard(NodeId node, Report report, Nanoseconds now);
  /// After a world was found to have moved: no news of running worlds counts as recent.
  void doubt();
  /// Asks those whose news is as old as `interval`.
  Gathering gather(net::Topic topic, Nanoseconds interval, Nanoseconds now);

  Standing standing() const;
  bool holds_seat() const;
  net::ClusterCounts counts() const;
  bool is_silent(NodeId node, Nanoseconds now) const;
  ClusterNews news(Nanoseconds now) const;

 private:
  struct Exchange {
    std::shared_ptr<const Report> report;
    Nanoseconds reported_at = 0;
    /// When it was last known to hold. None if it is in doubt.
    std::optional<Nanoseconds> confirmed_at;
    /// Of the question that has yet to be answered.
    std::optional<Nanoseconds> asked_at;
  };

  struct Peer {
    bool linked = false;
    Nanoseconds link_changed_at = 0;
    std::array<Exchange, net::topic_count> by_topic;

    Exchange& on(net::Topic topic) { return by_topic[static_cast<std::size_t>(topic)]; }
    std::optional<Nanoseconds> silent_since(Nanoseconds now) const;
  };

  mutable std::mutex mutex_;
  Standing standing_;
  /// Each other member, and any node that has a link.
  std::map<NodeId, Peer> peers_;
};

}  // namespace orrery::actors::telemetry
