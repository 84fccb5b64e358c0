#pragma once

#include <atomic>
#include <map>
#include <mutex>
#include <set>
#include <string>

#include "net/gateway/gap_watch.hpp"
#include "net/gateway/link.hpp"

namespace orrery::testing {

/// What one client has been sent, read from the real packets.
struct FakeClient {
  std::string name;
  /// The key or text of the reason.
  std::optional<std::string> kicked;
  bool gone = false;
  /// The worlds that it has entered, in order.
  std::vector<std::string> worlds;
  std::uint32_t visit = 0;
  int windows_opened = 0;
  std::int32_t window = 0;
  int teleports = 0;
  /// The host that it was told to go on to.
  std::optional<std::string> sent_to;
};

/// Stands in for the sockets. Its clients finish configuration, confirm teleports and load worlds by themselves.
class FakeGateway : public net::GatewayLink {
 public:
  explicit FakeGateway(NodeId node = NodeId::alone) : node_(node) {}

  ConnectionId connect(const std::string& name);
  void disconnect(ConnectionId connection);
  void act(ConnectionId connection, Action action);
  FakeClient client(ConnectionId connection) const;
  /// The players of other nodes that it lists.
  std::set<ConnectionId> guests() const;
  /// Counts chat, and what the server says to all.
  std::size_t times_heard(const std::string& words) const;
  /// That call of `post` from now throws, and so crashes the actor that makes it.
  void throw_at_post(int number) { posts_to_throw_ = number; }

  void on_event(std::function<void()> wake) override;
  std::vector<net::GatewayEvent> take_events() override;
  void post(std::vector<net::GatewayOrder> orders) override;
  void deliver(net::Delivery delivery) override;

 private:
  void queue(net::GatewayEvent event);
  void read_frames(ConnectionId connection, ByteSpan frames);

  NodeId node_;
  std::atomic<int> posts_to_throw_ = 0;
  std::set<ConnectionId> guests_;
  std::multiset<std::string> chat_;
  mutable std::recursive_mutex mutex_;
  std::function<void()> wake_ = [] {};
  std::vector<net::GatewayEvent> events_;
  /// By connection, because worlds that tick at once deliver in any order.
  std::map<ConnectionId, std::vector<net::GatewayEvent>> reactions_;
  std::map<ConnectionId, FakeClient> clients_;
  std::map<ConnectionId, net::GapWatch> gaps_;
};

}  // namespace orrery::testing
