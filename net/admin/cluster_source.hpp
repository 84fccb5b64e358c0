#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "net/admin/exchange.hpp"
#include "runtime/telemetry/node_status.hpp"

namespace orrery::net {

/// What nodes ask each other for: the awake worlds, the ticks of five minutes, the actors, and the list of all worlds.
enum class Topic : std::uint8_t { running, history, actors, catalog };

inline constexpr std::size_t topic_count = 4;

struct ClusterCounts {
  std::size_t members = 0;
  std::size_t links = 0;
};

/// What the telemetry port needs of a cluster besides its figures. Any thread may call, and no call waits.
class ClusterSource {
 public:
  virtual ~ClusterSource() = default;

  /// This node's figures alone.
  virtual const StatusSource& own() const = 0;
  virtual NodeStatus own_node() const = 0;
  virtual ClusterCounts counts() const = 0;
  /// In the order in which they joined.
  virtual std::vector<NodeStatus> nodes() const = 0;
  /// Asks the nodes whose news is old. True once each has given recent news or counts as silent.
  virtual bool gather(Topic topic) const = 0;
  /// Passes a request about one world to the node that knows it best. None if it is to be answered here.
  virtual std::optional<AdminResponse> relay(std::string_view world, std::string_view target) const = 0;
};

}  // namespace orrery::net
