#include "worlds/commands/parsing/simple_types.hpp"
#include "worlds/commands/parsing/text_types.hpp"
#include "worlds/commands/social/scores.hpp"
#include "worlds/commands/social/template_text.hpp"

namespace orrery::commands {
namespace {

std::string bar_key(std::string_view rest) {
  return "commands.bossbar." + std::string(rest);
}

Job<BossBar> named_bar(Context& context, const Arguments& arguments) {
  return require_boss_bar(context, arguments.get<std::string>("id"));
}

/// `key`.none or `key`.some, and how many of the bar's players are online.
std::pair<Text, std::int64_t> describe_players(Context& context, const BossBar& bar, const std::string& key) {
  std::vector<Text> names;
  for (const OnlinePlayer& player : context.host().players()) {
    if (std::binary_search(bar.players.begin(), bar.players.end(), player.uuid)) {
      names.push_back(in_team_looks(context.scoreboard(), target_of(player)).name);
    }
  }
  const std::int64_t count = std::ssize(names);
  return {count == 0 ? translate(key + ".none", {label_of(bar)})
                     : translate(key + ".some", {label_of(bar), number(count), join_some(std::move(names))}),
          count};
}

Job<> list_bars(Context& context, const Arguments& /*arguments*/) {
  list_entries<BossBar>(context, bar_key("list.bars.none"), bar_key("list.bars.some"));
  co_return Done{};
}

Job<> add_bar(Context& context, const Arguments& arguments) {
  BossBar bar{arguments.get<std::string>("id")};
  bar.title = co_await resolve(context, arguments.get<Text>("name"));
  if (context.scoreboard().find<BossBar>(bar.name) != nullptr) {
    co_return failure(bar_key("create.failed"), {literal(bar.name)});
  }
  co_await keep(context, bar);
  context.feedback().announce(translate(bar_key("create.success"), {label_of(bar)}),
                              std::ssize(context.scoreboard().all<BossBar>()));
  co_return Done{};
}

Job<> remove_bar(Context& context, const Arguments& arguments) {
  const BossBar bar = co_await named_bar(context, arguments);
  context.scoreboard().erase<BossBar>(bar.name);
  context.feedback().announce(translate(bar_key("remove.success"), {label_of(bar)}),
                              std::ssize(context.scoreboard().all<BossBar>()));
  co_return Done{};
}

Job<> get_of_bar(Context& context, const Arguments& arguments) {
  const BossBar bar = co_await named_bar(context, arguments);
  if (arguments.has_word("players")) {
    const auto [message, count] = describe_players(context, bar, bar_key("get.players"));
    context.feedback().inform(message, count);
  } else if (arguments.has_word("visible")) {
    context.feedback().inform(
        translate(bar_key(bar.visible ? "get.visible.visible" : "get.visible.hidden"), {label_of(bar)}),
        bar.visible ? 1 : 0);
  } else {
    const bool of_max = arguments.has_word("max");
    const std::int32_t value = of_max ? bar.max : bar.value;
    context.feedback().inform(translate(bar_key(of_max ? "get.max" : "get.value"), {label_of(bar), number(value)}),
                              value);
  }
  co_return Done{};
}

Job<> replace_bar(Context& context, const BossBar& bar, std::string unchanged_key) {
  if (bar == *context.scoreboard().find<BossBar>(bar.name)) {
    co_return failure(std::move(unchanged_key));
  }
  co_return co_await keep(context, bar);
}

Job<> set_bar_looks(Context& context, const Arguments& arguments) {
  const Text title = co_await resolve(context, arguments.optional<Text>("name").value_or(Text{}));
  BossBar bar = co_await named_bar(context, arguments);
  std::string key = bar_key("set.name");
  if (const auto color = word_among<BossColor>(arguments)) {
    bar.color = *color;
    key = bar_key("set.color");
  } else if (const auto style = word_among<BossStyle>(arguments)) {
    bar.style = *style;
    key = bar_key("set.style");
  } else {
    bar.title = title;
  }
  co_await replace_bar(context, bar, key + ".unchanged");
  context.feedback().announce(translate(key + ".success", {label_of(bar)}), 0);
  co_return Done{};
}

Job<> set_bar_number(Context& context, const Arguments& arguments) {
  BossBar bar = co_await named_bar(context, arguments);
  const bool of_max = arguments.has_word("max");
  const std::int32_t value = (of_max ? bar.max : bar.value) = arguments.get<std::int32_t>(of_max ? "max" : "value");
  const std::string key = bar_key(of_max ? "set.max" : "set.value");
  co_await replace_bar(context, bar, key + ".unchanged");
  context.feedback().announce(translate(key + ".success", {label_of(bar), number(value)}), value);
  co_return Done{};
}

Job<> set_bar_visible(Context& context, const Arguments& arguments) {
  BossBar bar = co_await named_bar(context, arguments);
  bar.visible = arguments.get<bool>("visible");
  const std::string state = bar.visible ? "visible" : "hidden";
  co_await replace_bar(context, bar, bar_key("set.visibility.unchanged.") + state);
  context.feedback().announce(translate(bar_key("set.visible.success.") + state, {label_of(bar)}), 0);
  co_return Done{};
}

Job<> set_bar_players(Context& context, const Arguments& arguments) {
  std::vector<Uuid> players;
  if (const auto* selector = arguments.find<Selector>("targets")) {
    players = uuids_of(co_await select(context, *selector));
    std::sort(players.begin(), players.end());
  }
  BossBar bar = co_await named_bar(context, arguments);
  bar.players = std::move(players);
  co_await replace_bar(context, bar, bar_key("set.players.unchanged"));
  const auto [message, count] = describe_players(context, bar, bar_key("set.players.success"));
  context.feedback().announce(message, count);
  co_return Done{};
}

Node bar_argument() {
  return argument("id", boss_bar_type());
}

}  // namespace

Node bossbar_command() {
  constexpr std::array<std::string_view, 4> gettable{"max", "players", "value", "visible"};
  Node settings =
      bar_argument()
          .then(with_endings(word("color"), names_of(BossColor{}), set_bar_looks))
          .then(word("max").then(argument("max", integer_type(1)).runs(set_bar_number)))
          .then(word("name").then(argument("name", text_type()).runs(set_bar_looks)))
          .then(word("players").runs(set_bar_players).then(argument("targets", players_type()).runs(set_bar_players)))
          .then(with_endings(word("style"), names_of(BossStyle{}), set_bar_looks))
          .then(word("value").then(argument("value", integer_type(0)).runs(set_bar_number)))
          .then(word("visible").then(argument("visible", boolean_type()).runs(set_bar_visible)));
  const ArgumentType new_id{{"minecraft:resource_location"}, read_valid_id};
  return word("bossbar")
      .needs(levels::game_master)
      .then(word("add").then(argument("id", new_id).then(argument("name", text_type()).runs(add_bar))))
      .then(word("get").then(with_endings(bar_argument(), gettable, get_of_bar)))
      .then(word("list").runs(list_bars))
      .then(word("remove").then(bar_argument().runs(remove_bar)))
      .then(word("set").then(std::move(settings)));
}

}  // namespace orrery::commands
