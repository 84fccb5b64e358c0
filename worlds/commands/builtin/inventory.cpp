#include "worlds/commands/limits.hpp"
#include "worlds/commands/parsing/item_types.hpp"
#include "worlds/commands/parsing/simple_types.hpp"
#include "worlds/commands/select.hpp"
#include "worlds/data/items.hpp"
#include "worlds/model/item_data.hpp"

namespace orrery::commands {
namespace {

Job<> give(Context& context, const Arguments& arguments) {
  const auto targets = co_await require_players(context, arguments.find<Selector>("targets"));
  const auto& stack = arguments.get<ItemStack>("item");
  const std::int32_t count = arguments.optional<std::int32_t>("count").value_or(1);
  const Text name = translate("chat.square_brackets", {translate(data::translation_key(stack.item))});
  if (const std::int32_t most = max_stack_size_of(stack) * limits::given_stacks; count > most) {
    co_return failure("commands.give.failed.toomanyitems", {number(most), name});
  }
  const Text message = about("commands.give.success", targets, {number(count), name});
  co_return co_await context.submit(
      aimed_at_each(targets, {tasks::Give{stack.with_count(count)}}),
      [message](Feedback& feedback, const Tallies& tallies) { feedback.announce(message, std::ssize(tallies)); });
}

Job<> clear(Context& context, const Arguments& arguments) {
  const auto targets = co_await require_players(context, arguments.find<Selector>("targets"));
  const auto limit = arguments.optional<std::int32_t>("maxCount");
  const tasks::Clear task{arguments.optional<ItemFilter>("item").value_or(ItemFilter{}), limit};
  co_return co_await context.submit(
      aimed_at_each(targets, {task}), [targets, limit](Feedback& feedback, const Tallies& tallies) {
        if (sum(tallies) == 0) {
          feedback.fail(about("clear.failed", targets));
        } else {
          feedback.announce(
              about(limit == 0 ? "commands.clear.test" : "commands.clear.success", targets, {number(sum(tallies))}),
              sum(tallies));
        }
      });
}

}  // namespace

Node give_command() {
  Node item = argument("item", item_type()).runs(give).then(argument("count", integer_type(1)).runs(give));
  return word("give")
      .needs(levels::game_master)
      .pipelined()
      .then(argument("targets", players_type()).then(std::move(item)));
}

Node clear_command() {
  Node item = argument("item", item_filter_type()).runs(clear).then(argument("maxCount", integer_type(0)).runs(clear));
  return word("clear")
      .needs(levels::game_master)
      .pipelined()
      .runs(clear)
      .then(argument("targets", players_type()).runs(clear).then(std::move(item)));
}

}  // namespace orrery::commands
