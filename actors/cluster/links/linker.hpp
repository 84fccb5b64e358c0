#pragma once

#include <list>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "actors/cluster/links/greeting.hpp"
#include "actors/cluster/links/link_log.hpp"
#include "actors/cluster/links/sockets.hpp"
#include "actors/cluster/links/switchboard.hpp"
#include "actors/cluster/links/wire.hpp"

namespace orrery::actors {

/// Dials, admits and ends a node's links. Every call is on the loop's thread.
class Linker {
 public:
  /// Takes the listening socket, and a timerfd.
  Linker(const MeshSettings& settings, CafLoop& loop, LinkSwitchboard& switchboard, int listener, int timer);
  /// Sends what the sockets will still take, and says goodbye.
  ~Linker();

  void keep_linked(const std::vector<Member>& members);
  /// Acts on what has been put in the links' queues.
  void flush();

 private:
  struct Peer {
    Member member;
    /// From the start of a look-up until the link that it led to has ended.
    bool dialling = false;
    /// Since the last link.
    unsigned attempts = 0;
    Nanoseconds next_dial = 0;
  };
  struct Link;

  void accept_one();
  void dial(Peer& peer);
  void connect(const Member& member, const Result<std::vector<SocketAddress>>& addresses);
  Link& add_link(int socket, bool dialled, std::string title);
  void serve(Link& link);
  void take(Link& link, const LinkFrame& frame);
  void admit_if_known(Link& link);
  void establish(Link& link);
  void end(Link& link, const std::string& cause, log::Level level = log::Level::warning);
  /// Does what is due, and sets the timer.
  void tend();
  Nanoseconds tend(Link& link, Nanoseconds now);
  void set_timer(Nanoseconds moment);

  const MeshSettings& settings_;
  const NodeIdentity self_;
  CafLoop& loop_;
  LinkSwitchboard& switchboard_;
  LinkLog log_;
  std::map<NodeId, Peer> peers_;
  std::list<Link> links_;
  std::unique_ptr<Watch> listener_;
  std::unique_ptr<Watch> timer_;
  /// Tells a look-up that comes back whether there still is a linker.
  std::shared_ptr<Linker*> alive_ = std::make_shared<Linker*>(this);
};

}  // namespace orrery::actors
