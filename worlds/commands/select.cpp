#include "worlds/commands/select.hpp"

#include <algorithm>
#include <set>

#include "worlds/commands/in_world/find_entities.hpp"
#include "worlds/commands/limits.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/shared/scoreboard/rules.hpp"
#include "worlds/shared/shared_state.hpp"

namespace orrery::commands {
namespace {

/// All that the selector could find, if that is known without asking a world.
std::optional<std::vector<Target>> candidates(const CommandHost& host, const Source& source, const Selector& selector) {
  std::vector<Target> targets;
  if (selector.self) {
    if (source.entity && (!selector.filter.players_only || is_player(*source.entity))) {
      targets.push_back(*source.entity);
    }
  } else if (selector.player_name || selector.filter.uuid) {
    const auto player =
        selector.player_name ? find_player(host, *selector.player_name) : find_player(host, *selector.filter.uuid);
    if (player) {
      targets.push_back(target_of(*player));
    } else if (!selector.filter.players_only) {
      return std::nullopt;
    }
  } else if (selector.filter.players_only && !selector.local) {
    for (const OnlinePlayer& player : host.players()) {
      targets.push_back(target_of(player));
    }
  } else {
    return std::nullopt;
  }
  return targets;
}

tasks::FindEntities query_from(const Source& source, const Selector& selector, std::size_t limit) {
  tasks::FindEntities query{selector.filter, selector.sort, static_cast<std::int32_t>(limit)};
  const Vec3 here = source.placement.position;
  const auto& [x, y, z] = selector.origin;
  query.filter.origin = {x.value_or(here.x), y.value_or(here.y), z.value_or(here.z)};
  return query;
}

/// Known candidates are asked after one by one, so that a player who is between worlds is not missed.
void add_queries(std::vector<requests::RunTask>& queries, tasks::FindEntities query, const std::vector<Target>& known) {
  for (const Target& target : known) {
    query.filter.uuid = target.identity.uuid;
    queries.push_back(aimed_at(target, {query}));
  }
}

void add_queries(std::vector<requests::RunTask>& queries, tasks::FindEntities query, const CommandHost& host,
                 std::optional<WorldId> only_world) {
  const bool wakes = !chunks_to_search(query.filter).empty();
  const auto task = std::make_shared<const Task>(std::move(query));
  for (const WorldInfo* world : only_world ? std::vector{host.find_world(*only_world)} : host.worlds()) {
    if (world != nullptr && (wakes || host.awake(world->id))) {
      queries.push_back({.world = world->id, .task = task});
    }
  }
}

std::vector<Target> merge(std::span<const Answer> answers) {
  std::vector<Target> targets;
  // Worlds answer at their own times, so two may both have seen a traveller.
  std::set<Uuid> seen;
  for (const Answer& answer : answers) {
    // A player or a world that has gone has nothing to add.
    if (answer.error) {
      continue;
    }
    for (const Target& target : std::get<tasks::Found>(answer.result->value).entities) {
      if (seen.insert(target.identity.uuid).second) {
        targets.push_back(target);
      }
    }
  }
  std::stable_sort(targets.begin(), targets.end(),
                   [](const Target& left, const Target& right) { return left.rank < right.rank; });
  return targets;
}

bool passes_scoreboard(const Scoreboard& board, const Selector& selector, const Target& target) {
  const std::string holder = holder_of(target);
  const auto in_team = [&](const NameTest& test) {
    const auto* member = board.find<TeamMember>(holder);
    return (member != nullptr ? member->team == test.name : test.name.empty()) != test.negated;
  };
  const auto in_range = [&](const ScoreTest& test) {
    const auto* score = board.find<Score>(test.objective, holder);
    return score != nullptr && test.range.contains(score->value);
  };
  return std::all_of(selector.teams.begin(), selector.teams.end(), in_team) &&
         std::all_of(selector.scores.begin(), selector.scores.end(), in_range);
}

bool asks_scoreboard(const Selector& selector) {
  return !selector.teams.empty() || !selector.scores.empty();
}

/// Applies what worlds cannot, since they have no scoreboard.
void narrow(const Scoreboard& board, const Selector& selector, std::vector<Target>& targets) {
  if (asks_scoreboard(selector)) {
    std::erase_if(targets, [&](const Target& target) { return !passes_scoreboard(board, selector, target); });
    targets.resize(std::min<std::size_t>(targets.size(), selector.limit.value_or(std::ssize(targets))));
  }
  for (Target& target : targets) {
    target = in_team_looks(board, std::move(target));
  }
}

Failure too_many() {
  return failure("command.forkLimit", {number(limits::selected_entities)});
}

std::optional<OnlinePlayer> first_player(const CommandHost& host, auto&& matches) {
  const std::vector<OnlinePlayer> players = host.players();
  const auto found = std::find_if(players.begin(), players.end(), matches);
  return found != players.end() ? std::optional{*found} : std::nullopt;
}

}  // namespace

Job<std::vector<std::vector<Target>>> select_for_each(Context& context, const std::vector<Source>& sources,
                                                      const Selector& selector, Detail detail) {
  const bool trust_candidates =
      detail == Detail::identity && !selector.tested && selector.sort == EntitySort::arbitrary;
  const std::size_t share = std::min(limits::selected_entities, limits::sightings / sources.size());
  std::size_t limit = std::min<std::size_t>(selector.limit.value_or(share + 1), share + 1);
  if (asks_scoreboard(selector)) {
    limit = share + 1;
    // An earlier task may be about to count a death.
    co_await context.settle();
  }
  std::vector<std::vector<Target>> found(sources.size());
  std::vector<requests::RunTask> queries;
  std::vector<std::size_t> bounds{0};
  for (std::size_t index = 0; index < sources.size(); ++index) {
    const Source& source = sources[index];
    auto known = candidates(context.host(), source, selector);
    if (known && trust_candidates) {
      known->resize(std::min(known->size(), limit));
      found[index] = std::move(*known);
    } else if (known) {
      add_queries(queries, query_from(source, selector, limit), *known);
    } else {
      // An earlier task may be waking a world.
      co_await context.settle();
      add_queries(queries, query_from(source, selector, limit), context.host(),
                  selector.local ? std::optional{source.world} : std::nullopt);
    }
    bounds.push_back(queries.size());
    if (queries.size() > limits::sightings) {
      co_return too_many();
    }
  }
  const auto answers = queries.empty() ? std::vector<Answer>{} : co_await context.ask(std::move(queries));
  for (std::size_t index = 0; index < sources.size(); ++index) {
    if (found[index].empty()) {
      found[index] = merge(std::span(answers).subspan(bounds[index], bounds[index + 1] - bounds[index]));
      found[index].resize(std::min(found[index].size(), limit));
    }
    if (found[index].size() > share) {
      co_return too_many();
    }
    narrow(context.scoreboard(), selector, found[index]);
  }
  co_return found;
}

Job<std::vector<Target>> select(Context& context, Selector selector, Detail detail) {
  const std::vector sources{context.source};
  co_return std::move((co_await select_for_each(context, sources, selector, detail)).front());
}

Job<std::vector<Target>> require_entities(Context& context, const Selector* selector, Detail detail) {
  if (selector == nullptr && !context.source.entity) {
    co_return failure("permissions.requires.entity");
  }
  const Selector used = selector != nullptr ? *selector : self_selector();
  auto targets = co_await select(context, used, detail);
  if (targets.empty()) {
    co_return failure("argument.entity.notfound.entity");
  }
  co_return targets;
}

Job<std::vector<Target>> require_players(Context& context, const Selector* selector, Detail detail) {
  if (selector == nullptr && !(context.source.entity && is_player(*context.source.entity))) {
    co_return failure("permissions.requires.player");
  }
  auto targets = co_await select(context, selector != nullptr ? *selector : self_selector(), detail);
  if (targets.empty()) {
    co_return failure("argument.entity.notfound.player");
  }
  co_return targets;
}

Job<Text> resolve(Context& context, const Message& message) {
  std::vector<Text> parts;
  for (const auto& part : message.parts) {
    if (const auto* words = std::get_if<std::string>(&part)) {
      parts.push_back(literal(*words));
      continue;
    }
    Selector selector = std::get<Selector>(part);
    constexpr auto most = static_cast<std::int32_t>(limits::names_in_message);
    selector.limit = std::min(selector.limit.value_or(most), most);
    std::vector<Text> names;
    for (Target& target : co_await select(context, std::move(selector))) {
      names.push_back(std::move(target.name));
    }
    parts.push_back(join(names));
  }
  co_return parts.size() == 1 ? std::move(parts.front()) : Text{.children = std::move(parts)};
}

std::optional<OnlinePlayer> find_player(const CommandHost& host, Uuid uuid) {
  return first_player(host, [&](const OnlinePlayer& player) { return player.uuid == uuid; });
}

std::optional<OnlinePlayer> find_player(const CommandHost& host, std::string_view name) {
  // Without the account check, "alex" and "Alex" are two players.
  const auto exact = first_player(host, [&](const OnlinePlayer& player) { return player.name == name; });
  return exact ? exact : first_player(host, [&](const OnlinePlayer& player) { return same_name(player.name, name); });
}

Target target_of(const OnlinePlayer& player) {
  return {{entity_kinds::player, player.uuid}, player_name(player.name), player.world};
}

std::vector<Uuid> uuids_of(const std::vector<Target>& targets) {
  std::vector<Uuid> uuids;
  uuids.reserve(targets.size());
  for (const Target& target : targets) {
    uuids.push_back(target.identity.uuid);
  }
  return uuids;
}

std::string holder_of(const Target& target) {
  return is_player(target) ? target.name.insertion : to_string(target.identity.uuid);
}

Target in_team_looks(const Scoreboard& board, Target target) {
  // A source was selected before, and must not get its prefix twice.
  if (board.all<TeamMember>().empty() || std::exchange(target.has_team_looks, true)) {
    return target;
  }
  const std::string holder = holder_of(target);
  target.name = orrery::in_team_looks(board, holder, std::move(target.name));
  target.name.insertion = holder;
  return target;
}

Text about(const std::string& key, const std::vector<Target>& targets, std::vector<Text> before,
           const std::vector<Text>& after) {
  return about(key, targets.size(), targets.empty() ? Text{} : targets.front().name, std::move(before), after);
}

Text about(const std::string& key, std::size_t count, const Text& first, std::vector<Text> before,
           const std::vector<Text>& after) {
  const bool single = count == 1;
  before.push_back(single ? first : number(static_cast<std::int64_t>(count)));
  before.insert(before.end(), after.begin(), after.end());
  return translate(key + (single ? ".single" : ".multiple"), std::move(before));
}

}  // namespace orrery::commands
