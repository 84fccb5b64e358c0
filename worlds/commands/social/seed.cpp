#include "worlds/commands/context.hpp"
#include "worlds/commands/parsing/syntax.hpp"

namespace orrery::commands {
namespace {

Job<> show_seed(Context& context, const Arguments& /*arguments*/) {
  const auto seed = static_cast<std::int64_t>((co_await context.world_with(context.source.world)).seed);
  const Text digits =
      with_hover(with_copy(colored(number(seed), "green"), std::to_string(seed)), translate("chat.copy.click"));
  context.feedback().inform(translate("commands.seed.success", {translate("chat.square_brackets", {digits})}),
                            static_cast<std::int32_t>(seed));
  co_return Done{};
}

}  // namespace

Node seed_command() {
  return word("seed").needs(levels::game_master).runs(show_seed);
}

}  // namespace orrery::commands
