#include <algorithm>

#include "worlds/commands/governing/decree.hpp"
#include "worlds/commands/parsing/simple_types.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/shared/shared_state.hpp"

namespace orrery::commands {
namespace {

constexpr auto rule_names = names_of(GameRule{});

const std::vector<std::string>& namespaced_rule_names() {
  static const std::vector<std::string> names = [] {
    std::vector<std::string> all(rule_names.size());
    std::ranges::transform(rule_names, all.begin(), with_namespace);
    return all;
  }();
  return names;
}

GameRule rule_in(const Arguments& arguments) {
  const auto is_given = [&](const std::string& name) { return arguments.has_word(name); };
  const auto& names = namespaced_rule_names();
  return word_among<GameRule>(arguments).value_or(
      static_cast<GameRule>(std::ranges::find_if(names, is_given) - names.begin()));
}

/// The worlds of a group share their clock, and so this one rule.
Job<> set_advance_time(Context& context, std::optional<std::int32_t> value) {
  const WorldInfo world = co_await context.world_with(context.source.world);
  if (value) {
    co_await context.write(
        {writes::SetClock{.group = world.group, .cycle = context.host().cycle(), .stopped = *value == 0}});
  }
  const int now = context.host().shared().stopped_clocks.contains(world.group) ? 0 : 1;
  const Text message = describe_rule(GameRule::advance_time, now, value.has_value());
  value ? context.feedback().announce(message, now) : context.feedback().inform(message, now);
  co_return Done{};
}

Job<> set_rule(Context& context, const Arguments& arguments) {
  const GameRule rule = rule_in(arguments);
  std::optional<std::int32_t> value = arguments.optional<std::int32_t>("value");
  if (const auto* on = arguments.find<bool>("value")) {
    value = *on ? 1 : 0;
  }
  return rule == GameRule::advance_time ? set_advance_time(context, value)
                                        : decree(context, {governing::SetRule{rule, value}});
}

ArgumentType type_of_rule(GameRule rule) {
  if (facts_of(rule).is_switch) {
    return boolean_type();
  }
  if (rule == GameRule::fire_spread_radius_around_player) {
    return integer_type(-1);
  }
  return integer_type(rule == GameRule::max_block_modifications ? 1 : 0);
}

}  // namespace

Node gamerule_command() {
  Node command = word("gamerule").needs(levels::game_master);
  for (std::size_t id = 0; id < rule_names.size(); ++id) {
    for (const std::string_view name : {rule_names[id], std::string_view(namespaced_rule_names()[id])}) {
      command.children.push_back(
          word(name).runs(set_rule).then(argument("value", type_of_rule(static_cast<GameRule>(id))).runs(set_rule)));
    }
  }
  return command;
}

}  // namespace orrery::commands
