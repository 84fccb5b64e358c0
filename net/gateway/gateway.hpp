#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "net/gateway/link.hpp"
#include "net/protocol/resource_pack.hpp"
#include "runtime/base/result.hpp"

namespace orrery::net {

struct GatewaySettings {
  /// An IP address. Empty means every address, of IPv6 too where the machine has it.
  std::string bind_address;
  /// 0 picks a free one.
  std::uint16_t port = 25565;
  /// Encrypts connections and asks the account service who each player is.
  bool check_accounts = true;
  /// Without the path of the request, `/session/minecraft/hasJoined`.
  std::string account_service_url = "https://sessionserver.mojang.com";
  std::string motd = "An Orrery server";
  /// Only shown: whoever answers LoginRequested enforces it.
  int max_players = 20;
  int view_distance = 8;
  int simulation_distance = 8;
  /// From connecting to the end of configuration.
  int login_timeout_ms = 30'000;
  /// For the server list, as a `data:` URL; perhaps empty.
  std::string icon;
  /// Unless it is empty, only players whom a proxy vouches for with this secret can join.
  std::string proxy_secret;
  /// Offered unless its URL is empty.
  ResourcePack resource_pack;
  NodeId node = NodeId::alone;
};

/// The game port: sockets, ciphers and keep-alives, on a thread of its own.
class Gateway : public GatewayLink {
 public:
  /// Listens at once. The error names the cause, such as a port in use.
  static Result<std::unique_ptr<Gateway>> open(const GatewaySettings& settings);

  virtual std::uint16_t port() const = 0;

  /// Ends every connection, waits briefly for their last packets (earlier kicks too) to leave, and joins the thread.
  /// Afterwards `take_events` still gives what is left, and orders are ignored. The destructor closes too.
  virtual void close() = 0;
};

}  // namespace orrery::net
