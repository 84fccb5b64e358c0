#include "net/gateway/pending_connections.hpp"

namespace orrery::net {

void PendingConnections::add(const std::string& origin, ConnectionId id) {
  size_ += by_origin_[origin].insert(id).second ? 1 : 0;
}

void PendingConnections::remove(const std::string& origin, ConnectionId id) {
  const auto place = by_origin_.find(origin);
  if (place == by_origin_.end()) {
    return;
  }
  size_ -= place->second.erase(id);
  if (place->second.empty()) {
    by_origin_.erase(place);
  }
}

std::optional<ConnectionId> PendingConnections::most_expendable() const {
  std::optional<ConnectionId> chosen;
  std::size_t most = 0;
  for (const auto& [origin, ids] : by_origin_) {
    if (ids.size() > most || (ids.size() == most && *ids.begin() < chosen)) {
      most = ids.size();
      chosen = *ids.begin();
    }
  }
  return chosen;
}

}  // namespace orrery::net
