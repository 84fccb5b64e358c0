#include "worlds/commands/select.hpp"

#include <algorithm>
#include <set>

#include "worlds/commands/in_world/find_entities.hpp"
#include "worlds/commands/limits.hpp"
#include "worlds/data/entity_names.hpp"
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
  const std::size_t limit = std::min<std::size_t>(selector.limit.value_or(share + 1), share + 1);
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

Job<std::vector<Target>> require_players(Context& context, const Selector* selector) {
  if (selector == nullptr && !(context.source.entity && is_player(*context.source.entity))) {
    co_return failure("permissions.requires.player");
  }
  auto targets = co_await select(context, selector != nullptr ? *selector : self_selector());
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

Text about(const std::string& key, const std::vector<Target>& targets, std::vector<Text> before,
           const std::vector<Text>& after) {
  const bool single = targets.size() == 1;
  before.push_back(single ? targets.front().name : number(std::ssize(targets)));
  before.insert(before.end(), after.begin(), after.end());
  return translate(key + (single ? ".single" : ".multiple"), std::move(before));
}

}  // namespace orrery::commands
