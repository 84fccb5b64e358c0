#include "worlds/commands/execute/subcommands.hpp"
#include "worlds/commands/social/scores.hpp"

namespace orrery::commands {
namespace {

std::int32_t stored_value(std::optional<std::int32_t> result, bool only_success) {
  return only_success && result ? 1 : result.value_or(0);
}

// An objective or a bar that the command itself has removed gets nothing.

Job<Sources> store_in_score(Context& context, const Arguments& arguments, Sources sources) {
  const auto& name = arguments.get<std::string>("objective");
  co_await require_writable_objective(context, name);
  const bool only_success = arguments.has_word("success");
  const auto& pattern = arguments.get<HolderPattern>("targets");
  std::shared_ptr<const Store> store;
  for (Source& source : sources) {
    // A name means the same for every branch.
    if (!store || std::holds_alternative<Selector>(pattern)) {
      context.source = source;
      auto holders = co_await require_holders(context, pattern);
      store = std::make_shared<const Store>(
          [=, holders = std::move(holders)](Scoreboard& board, std::optional<std::int32_t> result) {
            const auto* objective = board.find<Objective>(name);
            std::optional<Text> refusal;
            for (auto next = holders.begin(); objective != nullptr && !refusal && next != holders.end(); ++next) {
              refusal = board.put(score_with(board, *objective, *next, stored_value(result, only_success)));
            }
            return refusal;
          });
    }
    source.stores.push_back(store);
  }
  co_return sources;
}

Job<Sources> store_in_bar(Context& context, const Arguments& arguments, Sources sources) {
  const std::string name = (co_await require_boss_bar(context, arguments.get<std::string>("id"))).name;
  const bool only_success = arguments.has_word("success");
  const auto field = arguments.has_word("max") ? &BossBar::max : &BossBar::value;
  const auto store =
      std::make_shared<const Store>([=](Scoreboard& board, std::optional<std::int32_t> result) -> std::optional<Text> {
        if (board.find<BossBar>(name) == nullptr) {
          return std::nullopt;
        }
        BossBar bar = *board.find<BossBar>(name);
        bar.*field = stored_value(result, only_success);
        return board.put(std::move(bar));
      });
  for (Source& source : sources) {
    source.stores.push_back(store);
  }
  co_return sources;
}

Node store_targets(std::string_view name) {
  Node bar = argument("id", boss_bar_type())
                 .then(word("max").redirects("execute", store_in_bar))
                 .then(word("value").redirects("execute", store_in_bar));
  Node holders = argument("targets", holders_type())
                     .then(argument("objective", objective_type()).redirects("execute", store_in_score));
  return word(name).then(word("bossbar").then(std::move(bar))).then(word("score").then(std::move(holders)));
}

}  // namespace

Node store_subcommand() {
  return word("store").then(store_targets("result")).then(store_targets("success"));
}

}  // namespace orrery::commands
