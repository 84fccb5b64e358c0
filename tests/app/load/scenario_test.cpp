#include <algorithm>
#include <filesystem>

#include <gtest/gtest.h>

#include "app/load/plan.hpp"
#include "app/load/scenario_file.hpp"
#include "app/settings/toml_file.hpp"
#include "runtime/base/random.hpp"

namespace orrery::app {
namespace {

using net::load::Lines;

constexpr std::string_view one_group = "[[group]]\nname = 'a'\nclients = 2\n";

std::string mistake_in(const std::string& text) {
  const auto scenario = parse_scenario(text, "s.toml");
  return scenario ? "none" : scenario.error().message;
}

std::vector<std::string> shipped_texts() {
  std::vector<std::string> texts;
  for (const auto& entry : std::filesystem::directory_iterator("scenarios")) {
    texts.push_back(*read_text(entry.path(), SIZE_MAX));
  }
  std::sort(texts.begin(), texts.end());
  return texts;
}

TEST(LoadScenario, IsReadAsPeopleWriteIt) {
  const auto scenario = parse_scenario(
      "\xef\xbb\xbf"
      "duration = ' 2M'\r\nsetup = ' /say {a:1b} '\r\nthresholds = 'Hold.TPS>=19'\r\n"
      "[group]\r\nname = 'Walker'\r\nclients = '3'\r\nramp = 0.5\r\nclients-per-world = 2\r\n"
      "on-join.run = ['- /tp {name} {world} {n}']\r\n[group.walk]\r\nradius = 5.0\r\n",
      "some/where.toml");
  ASSERT_TRUE(scenario) << scenario.error().message;
  EXPECT_EQ(scenario->name, "where");
  EXPECT_EQ(scenario->duration, 120 * second);
  EXPECT_EQ(scenario->setup, Lines{"say {a:1b}"});
  EXPECT_EQ(scenario->thresholds.at(0).text(), "hold.tps >= 19");
  const auto& group = scenario->groups.at(0);
  EXPECT_EQ(group.ramp, 500 * millisecond);
  EXPECT_EQ(group.walk->radius_blocks, 5);
  EXPECT_EQ(group.world_count(), 2);
  EXPECT_EQ(net::load::filled(group.on_join.run, {group.client_name(3), group.world_of_client(3), 3}),
            Lines{"-tp walker3 walker-2 3"});
}

TEST(LoadScenario, AMistakeIsNamedWithItsLine) {
  const std::string group(one_group);
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "1: a scenario needs a [[group]]"},
      {"\nduration = 5s\n", "2: not valid TOML"},
      {"\n[[groups]]\n", R"(2: unknown key "groups"; did you mean "group"?)"},
      {"[[group]]\nname = 'a'\nClients = 2\n", R"(3: unknown key "Clients"; did you mean "clients"?)"},
      {"\n[[group]]\nname = 'a'\n", R"(2: "clients" is missing)"},
      {"[[group]]\nname = 'a1'\nclients = 0\n", R"(2: name = "a1": expected 1 to 10 letters)"},
      {group + "duration = 5\n", R"(4: unknown key "duration"; it belongs further up)"},
      {group + "walk = true\n", "4: walk: expected a table"},
      {group + "ramp = [1]\n", "4: ramp: expected a number, or a text"},
      {group + "walk.speed = nan\n", R"(4: speed = "nan": expected a number from 0.1 to 20)"},
      {group + "walk = {}\nexplore = {}\n", "5: a group can walk or explore, not both"},
      {group + "chat.every = '1s'\n", R"(4: every = "1s": expected a time from 2000ms)"},
      {group + "chat.text = \"a\\nb\"\n", "4: text = \"a\nb\": expected one line"},
      {group + "hop = {}\n", R"(4: hop needs "worlds")"},
      {group + "on-join.run = [\n'tp {Name}']\n", R"(5: run = "tp {Name}": {Name} stands for nothing here)"},
      {group + "on-join.run = 'x {world}'\n", R"(4: run = "x {world}": {world} stands for nothing here; it needs)"},
      {group + "world-setup = 'x'\n", R"(1: world-setup needs "clients-per-world")"},
      {group + group, R"(5: there is already a group "a")"},
      {group + "[[group]]\nname = 'b'\nclients = 100000\n", "6: a scenario has at most 100000 clients"},
      {group + "[[event]]\nrun = 'x'\nat = '2m'\n", "6: this is after the end: the duration is 60 s"},
      {group + "[[event]]\nat = 1\nrun = []\n", "4: an event needs a command"},
      {"setup = ['/']\n" + group, R"(1: setup = "/": expected a command)"},
      {"thresholds = ['chat_ms<1']",
       R"(1: thresholds = "chat_ms<1": there is no figure "chat_ms"; did you mean "chat_ms.p99")"},
      {"thresholds = ['tps > 1,5']", R"(1: thresholds = "tps > 1,5": expected a figure, one of)"},
  };
  for (const auto& [text, start] : cases) {
    EXPECT_EQ(mistake_in(text).substr(0, start.size() + 7), "s.toml:" + start);
  }
}

TEST(LoadScenario, AnySpoiltFileIsReadOrRefusedByLine) {
  const auto texts = shipped_texts();
  const Lines pieces{"\n", "=", "[", "]",    "[[", "{",    "}",  "\"", "'", ".",
                     ",",  "-", "0", "1e99", "é",  "\xff", "\\", ":",  "T"};
  Random random(1);
  int read = 0;
  for (int round = 0; round < 1500; ++round) {
    std::string text = texts[round % texts.size()];
    for (int edits = random.between(1, 2); edits > 0; --edits) {
      const int at = random.below(static_cast<int>(text.size()));
      text.replace(at, random.below(3), pieces[random.below(static_cast<int>(pieces.size()))]);
    }
    const auto scenario = parse_scenario(text, "s.toml");
    if (scenario) {
      ++read;
      ASSERT_GE(scenario->client_count(), std::ssize(scenario->groups)) << text;
    } else {
      const int line = std::stoi(scenario.error().message.substr(7));
      ASSERT_TRUE(line >= 1 && line <= std::count(text.begin(), text.end(), '\n') + 1) << text;
    }
  }
  EXPECT_GT(read, 100);
}

TEST(LoadScenario, ScalesToExactlyTheClientsAskedFor) {
  for (const std::string& text : shipped_texts()) {
    for (const int clients : {3, 4, 7, 1000}) {
      auto scenario = parse_scenario(text, "s.toml");
      scenario->scale_to_clients(clients);
      EXPECT_EQ(scenario->client_count(), clients);
    }
  }
  const auto plan =
      plan_load({.scenario_file = "scenarios/arenas.toml", .clients = "16", .duration = "6", .check_only = true});
  EXPECT_EQ(plan->scenario.groups.at(0).world_count(), 2);
  EXPECT_EQ(plan->scenario.groups.at(0).ramp, second);
  EXPECT_EQ(plan->scenario.events.at(0).at, 3 * second);
}

TEST(LoadScenario, ABadOptionIsNamed) {
  const std::string storm = "scenarios/join-storm.toml";
  const std::vector<std::pair<LoadOptions, std::string>> cases{
      {{.scenario_file = "scenarios"}, "cannot read scenarios"},
      {{.scenario_file = "scenarios/lobby.toml"}, "scenarios/lobby.toml runs commands"},
      {{.scenario_file = storm, .port = "0"}, R"(--port "0": expected)"},
      {{.scenario_file = storm, .clients = "1"}, R"(--clients "1": expected a whole number from 2)"},
      {{.scenario_file = storm, .server_process = "2147483647"}, R"(--pid "2147483647": there is no such process)"},
      {{.scenario_file = storm, .data_folder = "data", .operator_name = "a"}, "give --data or --operator, not both"},
      {{.scenario_file = storm, .thresholds = {""}}, "--threshold"},
      {{.scenario_file = storm, .thresholds = {"server_rss_mib < 9"}}, R"(the threshold "server_rss_mib < 9" needs)"},
  };
  for (const auto& [options, start] : cases) {
    EXPECT_EQ(plan_load(options).error().message.substr(0, start.size()), start);
  }
  EXPECT_EQ(plan_load({.scenario_file = storm})->server.text(), "127.0.0.1:25565");
}

}  // namespace
}  // namespace orrery::app
