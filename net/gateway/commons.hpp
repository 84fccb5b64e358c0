#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "net/gateway/account_checker.hpp"
#include "net/gateway/crypto.hpp"
#include "net/gateway/gateway.hpp"
#include "net/gateway/known_commands.hpp"
#include "net/gateway/roster.hpp"
#include "net/gateway/throttled_log.hpp"

namespace orrery::net {

/// What checking accounts takes.
struct Accounts {
  Accounts(ServerKey made, std::string service_url, AccountChecker::Answered answered)
      : key(std::move(made)), checker(std::move(service_url), limits::account_check_timeout_ms, std::move(answered)) {}

  ServerKey key;
  AccountChecker checker;
};

/// What all connections share.
struct Commons {
  GatewaySettings settings;
  /// Null if accounts are not checked.
  Accounts* accounts = nullptr;
  /// Of a clock that never goes back.
  std::int64_t now_ms = 0;
  Roster roster;
  std::set<std::string> world_names;
  commands::ScoreboardNames scoreboard_names;
  std::unique_ptr<KnownCommands> commands = std::make_unique<KnownCommands>();

  std::vector<GatewayEvent> events;
  /// Whether `events` has gained one that should not wait for the next cycle.
  bool has_urgent_event = false;
  /// How often `events` has been taken.
  std::uint64_t takings = 0;

  /// Apart, so that a flood of strangers cannot hide what happens to players.
  ThrottledLog player_log;
  ThrottledLog stranger_log;
};

}  // namespace orrery::net
