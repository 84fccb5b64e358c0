#include "worlds/commands/displays.hpp"
#include "worlds/commands/parsing/simple_types.hpp"
#include "worlds/commands/parsing/text_types.hpp"
#include "worlds/commands/social/scores.hpp"
#include "worlds/commands/social/template_text.hpp"

namespace orrery::commands {
namespace {

/// In the order of displays::Title::Place.
constexpr std::array<std::string_view, 3> title_places{"title", "subtitle", "actionbar"};

Text whispered(std::string key, const Text& name, const Text& message) {
  Text text = colored(translate(std::move(key), {name, message}), "gray");
  text.italic = true;
  return text;
}

Job<> whisper(Context& context, const Arguments& arguments) {
  const auto targets = co_await require_players(context, arguments.find<Selector>("targets"));
  const Text message = co_await resolve(context, arguments.get<Message>("message"));
  for (const Target& target : targets) {
    context.host().tell(target.identity.uuid, whispered("commands.message.display.incoming", context.name(), message));
    context.feedback().inform(whispered("commands.message.display.outgoing", target.name, message));
  }
  co_return Done{};
}

Job<> emote(Context& context, const Arguments& arguments) {
  const Text action = co_await resolve(context, arguments.get<Message>("action"));
  context.host().broadcast(translate("chat.type.emote", {context.name(), action}));
  context.feedback().succeed();
  co_return Done{};
}

Job<> message_team(Context& context, const Arguments& arguments) {
  const Target speaker = (co_await require_entities(context, nullptr)).front();
  const Text message = co_await resolve(context, arguments.get<Message>("message"));
  const Team* team = context.scoreboard().team_of(holder_of(speaker));
  if (team == nullptr) {
    co_return failure("commands.teammsg.failed.noteam");
  }
  const Text label = with_suggestion(with_hover(label_of(*team), translate("chat.type.team.hover")), "/teammsg ");
  std::int64_t listeners = 0;
  for (const OnlinePlayer& player : context.host().players()) {
    if (context.scoreboard().team_of(player.name) == team) {
      const char* key = player.uuid == speaker.identity.uuid ? "chat.type.team.sent" : "chat.type.team.text";
      context.host().tell(player.uuid, translate(key, {label, speaker.name, message}));
      ++listeners;
    }
  }
  context.feedback().succeed(listeners);
  co_return Done{};
}

Job<> tell_raw(Context& context, const Arguments& arguments) {
  const auto targets = co_await require_players(context, arguments.find<Selector>("targets"));
  const TemplateText text = co_await look_up(context, arguments.get<Text>("message"));
  for (const Target& target : targets) {
    Text filled = co_await fill_in(context, text, &target);
    context.host().tell(target.identity.uuid, std::move(filled));
  }
  context.feedback().succeed(std::ssize(targets));
  co_return Done{};
}

Job<> show_title(Context& context, const Arguments& arguments) {
  const auto targets = co_await require_players(context, arguments.find<Selector>("targets"));
  const TemplateText text = co_await look_up(context, arguments.get<Text>("title"));
  // The command's own name is a place too.
  const std::size_t place = arguments.has_word("subtitle") ? 1 : arguments.has_word("actionbar") ? 2 : 0;
  for (const Target& target : targets) {
    Text filled = co_await fill_in(context, text, &target);
    context.host().show({target.identity.uuid},
                        {displays::Title{static_cast<displays::Title::Place>(place), std::move(filled)}});
  }
  context.feedback().announce(about("commands.title.show." + std::string(title_places.at(place)), targets),
                              std::ssize(targets));
  co_return Done{};
}

Job<> control_titles(Context& context, const Arguments& arguments) {
  const auto targets = co_await require_players(context, arguments.find<Selector>("targets"));
  const bool resets = arguments.has_word("reset");
  Display display{displays::ClearTitles{resets}};
  std::string key = resets ? "commands.title.reset" : "commands.title.cleared";
  if (arguments.has_word("times")) {
    const auto ticks = [&](std::string_view name) { return arguments.get<std::int32_t>(name); };
    display = {displays::TitleTimes{ticks("fadeIn"), ticks("stay"), ticks("fadeOut")}};
    key = "commands.title.times";
  }
  context.host().show(uuids_of(targets), display);
  context.feedback().announce(about(key, targets), std::ssize(targets));
  co_return Done{};
}

}  // namespace

Node me_command() {
  return word("me").then(argument("action", message_type()).runs(emote));
}

Node msg_command() {
  return word("msg").then(argument("targets", players_type()).then(argument("message", message_type()).runs(whisper)));
}

Node tell_command() {
  return word("tell").redirects("msg");
}

Node w_command() {
  return word("w").redirects("msg");
}

Node teammsg_command() {
  return word("teammsg").then(argument("message", message_type()).runs(message_team));
}

Node tm_command() {
  return word("tm").redirects("teammsg");
}

Node tellraw_command() {
  return word("tellraw")
      .needs(levels::game_master)
      .then(argument("targets", players_type()).then(argument("message", text_type()).runs(tell_raw)));
}

Node title_command() {
  Node stay = argument("stay", time_type(0)).then(argument("fadeOut", time_type(0)).runs(control_titles));
  Node targets = argument("targets", players_type())
                     .then(word("clear").runs(control_titles))
                     .then(word("reset").runs(control_titles))
                     .then(word("times").then(argument("fadeIn", time_type(0)).then(std::move(stay))));
  for (const std::string_view place : title_places) {
    targets.children.push_back(word(place).then(argument("title", text_type()).runs(show_title)));
  }
  return word("title").needs(levels::game_master).then(std::move(targets));
}

}  // namespace orrery::commands
