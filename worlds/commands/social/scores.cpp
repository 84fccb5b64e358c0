#include "worlds/commands/social/scores.hpp"

#include <algorithm>

#include "worlds/commands/limits.hpp"
#include "worlds/commands/parsing/simple_types.hpp"
#include "worlds/format/text_codec.hpp"

namespace orrery::commands {
namespace {

HolderPattern read_holders(Reader& reader, bool multiple) {
  const std::size_t start = reader.position();
  if (reader.peek() == '@') {
    Selector selector = read_selector(reader);
    if (!multiple && selector.limit != 1) {
      reader.fail("argument.entity.toomany", start);
    }
    return selector;
  }
  std::string name(reader.token());
  // Clients would take two different runs of broken UTF-8 for one name.
  if (name.empty() || printable(name) != name) {
    reader.fail("argument.entity.invalid", start);
  }
  return name;
}

ArgumentType score_holder_type(bool multiple) {
  return {{"minecraft:score_holder", properties::HolderLimits{multiple}},
          [multiple](Reader& reader) { return read_holders(reader, multiple); },
          entities_type().suggest,
          true};
}

Holder holder_named(Context& context, const std::string& name) {
  const auto player = name.starts_with('#') ? std::nullopt : find_player(context.host(), name);
  return player ? holder_for(in_team_looks(context.scoreboard(), target_of(*player))) : Holder{name, literal(name)};
}

template <class Entry>
Job<Entry> require_entry(Context& context, std::string name, std::string error_key) {
  if (const auto* entry = context.scoreboard().find<Entry>(name)) {
    co_return *entry;
  }
  co_return failure(std::move(error_key), {literal(std::move(name))});
}

Text bracketed(const Text& title, const std::string& name) {
  Text label = with_hover(translate("chat.square_brackets", {title}), literal(name));
  label.insertion = name;
  return label;
}

}  // namespace

ArgumentType holders_type() {
  return score_holder_type(true);
}

ArgumentType holder_type() {
  return score_holder_type(false);
}

ArgumentType objective_type() {
  return {{"minecraft:objective"}, read_word, [](const KnownNames& names) { return names.scoreboard.objectives; }};
}

ArgumentType team_type() {
  return {{"minecraft:team"}, read_word, [](const KnownNames& names) { return names.scoreboard.teams; }};
}

ArgumentType boss_bar_type() {
  const auto suggest = [](const KnownNames& names) {
    std::vector<std::string> ids;
    ids.reserve(names.scoreboard.boss_bars.size());
    for (const std::string& id : names.scoreboard.boss_bars) {
      ids.emplace_back(without_namespace(id));
    }
    return ids;
  };
  return {{"minecraft:resource_location"}, read_valid_id, suggest, true};
}

Job<std::vector<Holder>> require_holders(Context& context, const HolderPattern& pattern) {
  std::vector<Holder> holders;
  if (const auto* selector = std::get_if<Selector>(&pattern)) {
    for (const Target& target : co_await require_entities(context, selector)) {
      holders.push_back(holder_for(target));
    }
  } else if (const auto& name = std::get<std::string>(pattern); name != "*") {
    holders.push_back(holder_named(context, name));
  } else {
    for (const std::string& id : tracked_holders(context.scoreboard())) {
      holders.push_back({id, literal(id)});
    }
  }
  if (holders.empty()) {
    co_return failure("argument.scoreHolder.empty");
  }
  co_return holders;
}

Job<Holder> require_holder(Context& context, const HolderPattern& pattern) {
  if (const auto* name = std::get_if<std::string>(&pattern); name != nullptr && *name == "*") {
    co_return failure("argument.scoreHolder.empty");
  }
  co_return std::move((co_await require_holders(context, pattern)).front());
}

Holder holder_for(const Target& target) {
  return {holder_of(target), target.name, true};
}

std::vector<std::string> tracked_holders(const Scoreboard& board) {
  std::set<std::string_view> holders;
  for (const Score& score : board.all<Score>()) {
    holders.insert(score.holder);
  }
  return {holders.begin(), holders.end()};
}

Job<Objective> require_objective(Context& context, std::string name) {
  return require_entry<Objective>(context, std::move(name), "arguments.objective.notFound");
}

Job<Objective> require_writable_objective(Context& context, std::string name) {
  Objective objective = co_await require_objective(context, std::move(name));
  if (is_read_only(objective.criterion)) {
    co_return failure("arguments.objective.readonly", {literal(objective.name)});
  }
  co_return objective;
}

Job<Team> require_team(Context& context, std::string name) {
  return require_entry<Team>(context, std::move(name), "team.notFound");
}

Job<BossBar> require_boss_bar(Context& context, std::string name) {
  return require_entry<BossBar>(context, std::move(name), "commands.bossbar.unknown");
}

Score score_with(const Scoreboard& board, const Objective& objective, const Holder& holder, std::int64_t value) {
  Score score = board.score_or_zero(objective.name, holder.id);
  score.value = wrapped(value);
  if (objective.updates_names && holder.is_entity && !(score.name && *score.name == holder.name)) {
    score.name = std::make_shared<const Text>(holder.name);
  }
  return score;
}

Text label_of(const Objective& objective) {
  return bracketed(objective.title, objective.name);
}

Text label_of(const Team& team) {
  return colored(bracketed(team.title, team.name), team.color != TeamColor::reset ? word_for(team.color) : "");
}

Text label_of(const BossBar& bar) {
  constexpr std::array text_colors{"red", "blue", "dark_red", "green", "yellow", "dark_blue", "white"};
  return colored(bracketed(bar.title, bar.name), text_colors.at(static_cast<std::size_t>(bar.color)));
}

Text join_some(std::vector<Text> items) {
  if (items.size() > limits::names_in_message) {
    items.resize(limits::names_in_message);
    items.push_back(literal("..."));
  }
  return join(items);
}

Text join_some(const std::vector<std::string>& words) {
  std::vector<Text> items;
  for (std::size_t index = 0; index < std::min(words.size(), limits::names_in_message + 1); ++index) {
    items.push_back(colored(literal(words[index]), "green"));
  }
  return join_some(std::move(items));
}

Text about(const std::string& key, const std::vector<Holder>& holders, std::vector<Text> before,
           const std::vector<Text>& after) {
  return about(key, holders.size(), holders.front().name, std::move(before), after);
}

}  // namespace orrery::commands
