#pragma once

#include <cstdint>
#include <list>
#include <mutex>
#include <string>
#include <thread>

namespace orrery::testing {

/// Stands between a client and a port on loopback, so that a test can break the network there. Any thread may call.
class TcpProxy {
 public:
  explicit TcpProxy(std::uint16_t target_port);
  TcpProxy(const TcpProxy&) = delete;
  TcpProxy& operator=(const TcpProxy&) = delete;
  ~TcpProxy();

  std::uint16_t port() const { return port_; }
  /// How often a client has spoken after the server, or first.
  int round_trips() const;

  /// Nothing passes either way, not even that a side has hung up. It all arrives, late, after `heal`.
  void silence();
  /// The same for only the next connection on which the client sends this text, from that text on.
  void silence_at(std::string text);
  /// Whether that text has come.
  bool has_silenced() const;
  /// The clients find their connections closed, of which the server learns no sooner than of anything else.
  void drop_clients();
  void heal();
  /// Ends the connections that there are. What they held is lost.
  void cut();

 private:
  struct Link {
    int client;
    int server;
    bool silent = false;
    bool client_spoke_last = false;
  };

  void serve(const std::stop_token& stop);
  /// False once either side has hung up.
  bool forward(Link& link, int from, int to);

  std::uint16_t target_port_;
  std::uint16_t port_ = 0;
  int listener_;
  mutable std::mutex mutex_;
  std::list<Link> links_;
  bool silent_ = false;
  std::string trigger_;
  int round_trips_ = 0;
  std::jthread thread_;
};

}  // namespace orrery::testing
