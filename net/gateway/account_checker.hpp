#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "net/gateway/refusal.hpp"
#include "net/protocol/game_profile.hpp"
#include "runtime/base/result.hpp"
#include "worlds/model/ids.hpp"

namespace orrery::net {

using AccountAnswer = Result<GameProfile, Refusal>;

/// Asks the account service, on a thread of its own, whether players have said that they join this server.
class AccountChecker {
 public:
  using Answered = std::function<void(ConnectionId, AccountAnswer)>;

  /// `answered` is called on the checker's thread, and not after the destructor has returned.
  AccountChecker(std::string service_url, long timeout_ms, Answered answered);
  ~AccountChecker();

  /// Any thread may call these two.
  void check(ConnectionId connection, std::string name, std::string session_hash);
  /// A check that has already started is still answered.
  void cancel(ConnectionId connection);

 private:
  class Worker;
  std::unique_ptr<Worker> worker_;
};

}  // namespace orrery::net
