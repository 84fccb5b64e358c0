#include "worlds/commands/select.hpp"

namespace orrery::commands {
namespace {

Job<> kick(Context& context, const Arguments& arguments) {
  const auto targets = co_await require_players(context, arguments.find<Selector>("targets"));
  Text reason = translate("multiplayer.disconnect.kicked");
  if (const auto* message = arguments.find<Message>("reason")) {
    reason = co_await resolve(context, *message);
  }
  for (const Target& target : targets) {
    context.host().kick(target.identity.uuid, reason);
    context.feedback().announce(translate("commands.kick.success", {target.name, reason}));
  }
  co_return Done{};
}

Job<> list_players(Context& context, const Arguments& arguments) {
  std::vector<Text> names;
  for (const OnlinePlayer& player : context.host().players()) {
    const Text name = in_team_looks(context.scoreboard(), target_of(player)).name;
    names.push_back(arguments.has_word("uuids")
                        ? translate("commands.list.nameAndId", {name, literal(to_string(player.uuid))})
                        : name);
  }
  context.feedback().inform(translate("commands.list.players",
                                      {number(std::ssize(names)), number(context.host().max_players()), join(names)}),
                            std::ssize(names));
  co_return Done{};
}

Job<> say(Context& context, const Arguments& arguments) {
  const Text message = co_await resolve(context, arguments.get<Message>("message"));
  context.host().broadcast(translate("chat.type.announcement", {context.name(), message}));
  context.feedback().succeed();
  co_return Done{};
}

Job<> save_all(Context& context, const Arguments& /*arguments*/) {
  co_await context.request(requests::Flush{});
  context.feedback().inform(translate("commands.save.saving"), 0);
  context.feedback().announce(translate("commands.save.success"));
  co_return Done{};
}

Job<> stop(Context& context, const Arguments& /*arguments*/) {
  context.feedback().announce(translate("commands.stop.stopping"));
  context.host().stop_server(context.feedback().sender().node);
  co_return Done{};
}

}  // namespace

Node kick_command() {
  return word("kick")
      .needs(levels::admin)
      .then(argument("targets", players_type()).runs(kick).then(argument("reason", message_type()).runs(kick)));
}

Node list_command() {
  return word("list").runs(list_players).then(word("uuids").runs(list_players));
}

Node say_command() {
  return word("say").needs(levels::game_master).then(argument("message", message_type()).runs(say));
}

Node save_all_command() {
  return word("save-all").needs(levels::owner).runs(save_all).then(word("flush").runs(save_all));
}

Node stop_command() {
  return word("stop").needs(levels::owner).runs(stop);
}

}  // namespace orrery::commands
