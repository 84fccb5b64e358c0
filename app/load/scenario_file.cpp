#include "app/load/scenario_file.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "app/load/section.hpp"
#include "app/settings/values.hpp"
#include "net/load/client/commons.hpp"
#include "net/replication/chunk_view.hpp"

namespace orrery::app {
namespace {

using net::load::Group;
using net::load::Lines;
using net::load::Scenario;
using net::load::tick_length;

/// About as fast as a player flies.
constexpr double fastest_blocks_per_second = 20;
constexpr double slowest_blocks_per_second = 0.1;
constexpr double widest_radius_blocks = 100'000;
/// A line may come after half of this, and servers take one a second.
constexpr Nanoseconds shortest_chat_interval = 2 * second;
constexpr Nanoseconds default_action_interval = second;

void read_errand(Section& section, net::load::Errand& errand, bool has_world) {
  const auto command = command_with(has_world ? Lines{"{name}", "{world}", "{n}"} : Lines{"{name}", "{n}"});
  section.read_list("run", errand.run, command);
  section.read_list("type", errand.type, command);
}

void read_movement(Section& section, Group& group) {
  const auto speed = number_between(slowest_blocks_per_second, fastest_blocks_per_second);
  section.read_table("walk", [&](Section& walk) {
    group.walk = {.radius_blocks = 8};
    walk.read("radius", group.walk->radius_blocks, number_between(1, widest_radius_blocks));
    walk.read("speed", group.walk->blocks_per_second, speed);
  });
  section.read_table("explore", [&](Section& explore) {
    if (group.walk) {
      section.complain("explore", "a group can walk or explore, not both");
    }
    explore.read("speed", group.walk.emplace().blocks_per_second, speed);
  });
}

void read_hop(Section& section, Group& group) {
  net::load::Hop& hop = group.hop.emplace();
  section.read("every", hop.every, time_from(second));
  section.read_list("worlds", hop.worlds, parse_name);
  read_errand(section, hop.errand, true);
  if (hop.errand.run.empty() && hop.errand.type.empty()) {
    hop.errand.run = {"world tp {name} {world}"};
  }
  if (hop.worlds.empty() && group.clients_per_world == 0) {
    section.miss("hop needs \"worlds\", or a group with clients-per-world");
  }
}

void read_behaviours(Section& section, Group& group) {
  read_movement(section, group);
  section.read_table("build", [&](Section& build) {
    build.read("every", group.build_every.emplace(default_action_interval), time_from(tick_length));
  });
  section.read_table("fight", [&](Section& fight) {
    fight.read("every", group.fight_every.emplace(default_action_interval), time_from(tick_length));
  });
  section.read_table("chat", [&](Section& chat) {
    chat.read("every", group.chat.emplace().every, time_from(shortest_chat_interval));
    chat.read("text", group.chat->text, parse_chat_text);
  });
  section.read_table("hop", [&](Section& hop) { read_hop(hop, group); });
  section.read_table("rejoin", [&](Section& rejoin) {
    rejoin.read("stay", group.rejoin.emplace().stay, time_from(0));
    rejoin.read("away", group.rejoin->away, time_from(2 * tick_length));
  });
}

void read_group(Section& section, Scenario& scenario) {
  Group group;
  section.require("name");
  section.require("clients");
  section.read("name", group.name, parse_group_name);
  section.read("clients", group.clients, integer_between(1, net::load::most_clients));
  section.read("start", group.start, time_from(0));
  section.read("ramp", group.ramp, time_from(0));
  section.read("view-distance", group.view_distance, integer_between(net::min_view_distance, net::max_view_distance));
  section.read("clients-per-world", group.clients_per_world, integer_between(1, net::load::most_clients));
  section.read_list("world-setup", group.world_setup, command_with({"{world}", "{n}"}));
  section.read_table("on-join",
                     [&](Section& errand) { read_errand(errand, group.on_join, group.clients_per_world > 0); });
  read_behaviours(section, group);
  if (!group.world_setup.empty() && group.clients_per_world == 0) {
    section.miss("world-setup needs \"clients-per-world\"");
  }
  const auto is_namesake = [&](const Group& other) { return other.name == group.name; };
  if (!group.name.empty() && std::any_of(scenario.groups.begin(), scenario.groups.end(), is_namesake)) {
    section.complain("name", fmt::format("there is already a group \"{}\"", group.name));
  }
  if (scenario.client_count() + group.clients > net::load::most_clients) {
    return section.complain("clients", fmt::format("a scenario has at most {} clients", net::load::most_clients));
  }
  scenario.groups.push_back(std::move(group));
}

void read_event(Section& section, Scenario& scenario) {
  net::load::Event& event = scenario.events.emplace_back();
  section.require("at");
  section.read("at", event.at, time_from(0));
  section.read_list("run", event.run, command_with({"{n}"}));
  section.read("times", event.times, integer_between(1, net::load::most_clients));
  if (event.run.empty()) {
    section.miss("an event needs a command to \"run\"");
  }
  if (event.at > scenario.duration) {
    section.complain("at", fmt::format("this is after the end: the duration is {} s", in_ms(scenario.duration) / 1000));
  }
}

void read_scenario(Section& section, Scenario& scenario) {
  section.read("seed", scenario.seed, integer_between(0, INT64_MAX));
  section.read("warm-up", scenario.warm_up, time_from(0));
  section.read("duration", scenario.duration, time_from(second));
  section.read_list("setup", scenario.setup, command_with({}));
  section.read_list("thresholds", scenario.thresholds, parse_threshold);
  section.read_tables("group", [&](Section& group) { read_group(group, scenario); });
  section.read_tables("event", [&](Section& event) { read_event(event, scenario); });
  if (scenario.groups.empty()) {
    section.miss("a scenario needs a [[group]] of clients");
  }
}

}  // namespace

Result<Scenario> parse_scenario(std::string_view text, const std::string& path) {
  Scenario scenario{.name = std::filesystem::path(path).stem().string()};
  Mistakes mistakes;
  try {
    Section::visit(toml::parse(text), mistakes, [&](Section& section) { read_scenario(section, scenario); });
  } catch (const toml::parse_error& error) {
    mistakes.add(Mistakes::Kind::wrong, error.source(), fmt::format("not valid TOML: {}", error.description()));
  }
  const auto mistake = mistakes.first(path);
  return mistake ? Result<Scenario>(*mistake) : std::move(scenario);
}

}  // namespace orrery::app
