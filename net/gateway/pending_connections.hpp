#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "worlds/model/ids.hpp"

namespace orrery::net {

/// The connections that are not a player's, by where they come from.
class PendingConnections {
 public:
  /// Both may be repeated.
  void add(const std::string& origin, ConnectionId id);
  void remove(const std::string& origin, ConnectionId id);

  std::size_t size() const { return size_; }
  /// The oldest connection of the origin that has the most; among equals, the oldest of all.
  std::optional<ConnectionId> most_expendable() const;

 private:
  std::map<std::string, std::set<ConnectionId>> by_origin_;
  std::size_t size_ = 0;
};

}  // namespace orrery::net
