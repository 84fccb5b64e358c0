#pragma once

#include "worlds/model/game_rule.hpp"
#include "worlds/model/text.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

struct GameRuleFacts {
  std::int32_t usual = 0;
  bool is_switch = false;
};

GameRuleFacts facts_of(GameRule rule);

/// A switch is 0 or 1. Unless it was set, spawn_mobs is on only in a landscape.
std::int32_t game_rule(const View& view, GameRule rule);
inline bool rule_is_on(const View& view, GameRule rule) {
  return game_rule(view, rule) != 0;
}

/// As `gamerule` words it.
Text describe_rule(GameRule rule, std::int32_t value, bool just_set);

void set_game_rule(Tx& tx, GameRule rule, std::int32_t value);

}  // namespace orrery
