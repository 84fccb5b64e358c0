#include "worlds/commands/parsing/simple_types.hpp"
#include "worlds/commands/select.hpp"

namespace orrery::commands {
namespace {

Job<> set_game_mode(Context& context, const Arguments& arguments) {
  const auto targets = co_await require_players(context, arguments.find<Selector>("target"));
  const auto mode = arguments.get<GameMode>("gamemode");
  const Text name = translate("gameMode." + std::string(names_of(mode).at(static_cast<std::size_t>(mode))));
  const auto answers = co_await context.ask(aimed_at_each(targets, {tasks::SetGameMode{mode}}));
  for (std::size_t index = 0; index < targets.size(); ++index) {
    const Target& target = targets[index];
    if (answers[index].error) {
      context.feedback().fail(*answers[index].error);
    } else if (tally_of(answers[index]) == 0) {
      // The game says nothing when a player is in that mode already.
      context.feedback().succeed(0);
    } else if (target.identity.uuid == context.feedback().sender().player) {
      context.feedback().announce(translate("commands.gamemode.success.self", {name}));
    } else {
      context.host().tell(target.identity.uuid, translate("gameMode.changed", {name}));
      context.feedback().announce(translate("commands.gamemode.success.other", {target.name, name}));
    }
  }
  co_return Done{};
}

}  // namespace

Node gamemode_command() {
  return word("gamemode")
      .needs(levels::game_master)
      .then(argument("gamemode", game_mode_type())
                .runs(set_game_mode)
                .then(argument("target", players_type()).runs(set_game_mode)));
}

}  // namespace orrery::commands
