#include "worlds/environment/game_rules.hpp"

#include <type_traits>

#include "worlds/environment/usual_rule.hpp"
#include "worlds/generation/generator.hpp"
#include "worlds/model/environment.hpp"

namespace orrery {

std::int32_t usual_rule_in(const WorldInfo& world, GameRule rule) {
  // Flat and void worlds are lobbies and arenas, where nobody expects mobs.
  return rule == GameRule::spawn_mobs && is_flat(world) ? 0 : facts_of(rule).usual;
}

GameRuleFacts facts_of(GameRule rule) {
#define ORRERY_RULE_FACTS(name, value) GameRuleFacts{value, std::is_same_v<decltype(value), bool>},
  static constexpr std::array facts{ORRERY_GAME_RULES(ORRERY_RULE_FACTS)};
  return facts.at(static_cast<std::size_t>(rule));
}

std::int32_t game_rule(const View& view, GameRule rule) {
  const auto* row = view.row<GameRuleValue>(rule);
  return row != nullptr ? row->value : usual_rule_in(view.info(), rule);
}

Text describe_rule(GameRule rule, std::int32_t value, bool just_set) {
  const std::string shown = !facts_of(rule).is_switch ? std::to_string(value) : value != 0 ? "true" : "false";
  return translate(just_set ? "commands.gamerule.set" : "commands.gamerule.query",
                   {literal(std::string(names_of(rule).at(static_cast<std::size_t>(rule)))), literal(shown)});
}

void set_game_rule(Tx& tx, GameRule rule, std::int32_t value) {
  if (value == usual_rule_in(tx.info(), rule)) {
    tx.erase_row<GameRuleValue>(rule);
  } else {
    tx.put_row(rule, GameRuleValue{value});
  }
}

}  // namespace orrery
