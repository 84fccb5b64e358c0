#include <fstream>
#include <sstream>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "app/settings/sources.hpp"
#include "tests/runtime/support/scratch_folder.hpp"

namespace orrery::app {
namespace {

using Strings = std::vector<std::string>;

/// Runs in an empty current folder.
class SettingsTest : public ::testing::Test {
 protected:
  SettingsTest() { std::filesystem::current_path(scratch_.path()); }
  ~SettingsTest() override { std::filesystem::current_path(project_); }

  static void write(const std::string& path, const std::string& text) { std::ofstream(path, std::ios::binary) << text; }

  static Settings loaded(const ServeOptions& options, const Strings& environment = {}) {
    const auto settings = load_settings(options, environment);
    EXPECT_TRUE(settings) << settings.error().message;
    return settings ? *settings : Settings{};
  }

  static std::string refusal(const ServeOptions& options, const Strings& environment = {}) {
    const auto settings = load_settings(options, environment);
    return settings ? "accepted" : settings.error().message;
  }

  std::filesystem::path project_ = std::filesystem::current_path();
  testing::ScratchFolder scratch_;
};

TEST_F(SettingsTest, DefaultsArePublicAndChecked) {
  const Settings settings = loaded({});
  EXPECT_EQ(settings.gateway.bind_address, "");
  EXPECT_EQ(settings.gateway.port, 25565);
  EXPECT_TRUE(settings.gateway.check_accounts);
  EXPECT_EQ(settings.telemetry.port, 25580);
  EXPECT_EQ(settings.gateway.view_distance, 8);
  EXPECT_EQ(settings.gateway.max_players, settings.server.max_players);
  EXPECT_EQ(settings.server.rules.save_interval_ticks, 100);
}

TEST_F(SettingsTest, EveryKeyReachesItsField) {
  write("orrery.toml", R"(
    telemetry = { port = 2, bind = "::1", token = "0123456789abcdef" }
    tick = { mode = "parallel", workers = 3 }
    save.interval = 0.5
    log.level = "warn"
    [server]
    port = 1
    bind = "::1"
    check-accounts = false
    account-service = "http://127.0.0.1:9/"
    login-timeout = "2m"
    motd = " §aHello = World "
    max-players = 7
    game-mode = "creative"
    view-distance = 12
    simulation-distance = 5
    move-interval = 4
    [worlds.lobby]
    generator = "void"
    group = "hub"
    seed = -9223372036854775808
  )");
  const Settings all = loaded({});
  const auto& [server, gateway, telemetry, log_level] = std::tie(all.server, all.gateway, all.telemetry, all.log_level);
  EXPECT_EQ(telemetry.port, 2);
  EXPECT_EQ(telemetry.bind_address, "::1");
  EXPECT_EQ(telemetry.token, "0123456789abcdef");
  EXPECT_EQ(log_level, LogLevel::warn);
  EXPECT_EQ(server.tick_mode, actors::TickMode::parallel);
  EXPECT_EQ(server.workers, 3);
  EXPECT_EQ(server.max_players, 7);
  EXPECT_EQ(server.rules.save_interval_ticks, 10);
  EXPECT_EQ(server.rules.game_mode, GameMode::creative);
  EXPECT_EQ(server.rules.simulation_distance, 5);
  EXPECT_EQ(server.replication.view_distance, 12);
  EXPECT_EQ(server.replication.move_interval_ticks, 4);
  EXPECT_EQ(server.worlds.at("lobby").generator, "void");
  EXPECT_EQ(server.worlds.at("lobby").group, "hub");
  EXPECT_EQ(server.worlds.at("lobby").seed, INT64_MIN);
  EXPECT_EQ(gateway.port, 1);
  EXPECT_EQ(gateway.bind_address, "::1");
  EXPECT_FALSE(gateway.check_accounts);
  EXPECT_EQ(gateway.account_service_url, "http://127.0.0.1:9");
  EXPECT_EQ(gateway.login_timeout_ms, 120'000);
  EXPECT_EQ(gateway.motd, " §aHello = World ");
  EXPECT_EQ(gateway.max_players, 7);
  EXPECT_EQ(gateway.view_distance, 12);
  EXPECT_EQ(gateway.simulation_distance, 5);
}

TEST_F(SettingsTest, EachSourceOverridesTheOneBefore) {
  write("orrery.toml", "server.port = 1");
  const Strings variable{"ORRERY_SERVER_PORT=2"};
  EXPECT_EQ(loaded({}).gateway.port, 1);
  EXPECT_EQ(loaded({}, variable).gateway.port, 2);
  EXPECT_EQ(loaded({.port = "3"}, variable).gateway.port, 3);
  EXPECT_EQ(loaded({.port = "3", .overrides = {"server.port=4", "server.port = 5"}}, variable).gateway.port, 5);
}

TEST_F(SettingsTest, LocalOverridesTheFileButNotSet) {
  write("orrery.toml", "[server]\nbind = '0.0.0.0'\ncheck-accounts = true");
  EXPECT_EQ(loaded({.local = true}).gateway.bind_address, "127.0.0.1");
  EXPECT_FALSE(loaded({.local = true}).gateway.check_accounts);
  EXPECT_TRUE(loaded({.local = true, .overrides = {"server.check-accounts=true"}}).gateway.check_accounts);
}

TEST_F(SettingsTest, TelemetryLeavesLoopbackOnlyWithAToken) {
  for (const std::string bind : {"telemetry.bind=", "telemetry.bind=0.0.0.0", "telemetry.bind=::"}) {
    EXPECT_EQ(refusal({.overrides = {bind}}),
              "telemetry.bind is neither 127.0.0.1 nor ::1, so telemetry.token must be set");
    EXPECT_EQ(loaded({.overrides = {bind}}, {"ORRERY_TELEMETRY_TOKEN=0123456789abcdef"}).telemetry.token.size(), 16);
  }
  for (const char* token : {"telemetry.token=short", "telemetry.token=long enough but spaced"}) {
    EXPECT_EQ(refusal({.overrides = {token}}), "telemetry.token must be 16 to 512 ASCII characters without spaces");
  }
  write("orrery.toml", "telemetry.bind = '0.0.0.0'");
  EXPECT_EQ(loaded({.local = true}).telemetry.bind_address, "127.0.0.1");
}

TEST_F(SettingsTest, OnlyTheFirstFileFoundIsRead) {
  std::filesystem::create_directory("data");
  write("data/orrery.toml", "server.port = 1\ntelemetry.port = 1");
  EXPECT_EQ(loaded({}).gateway.port, 1);
  write("orrery.toml", "server.port = 2");
  EXPECT_EQ(loaded({}).gateway.port, 2);
  EXPECT_EQ(loaded({}).telemetry.port, 25580);
  write("other.toml", "server.port = 3");
  EXPECT_EQ(loaded({.config_file = "other.toml"}).gateway.port, 3);
}

TEST_F(SettingsTest, AFileThatCannotBeReadStopsTheStart) {
  EXPECT_EQ(refusal({.config_file = "gone.toml"}), "cannot read gone.toml: No such file or directory");
  EXPECT_EQ(refusal({.config_file = "."}), "cannot read .: Is a directory");
  std::filesystem::create_symlink("gone.toml", "orrery.toml");
  EXPECT_EQ(refusal({}), "cannot read orrery.toml: No such file or directory");
}

TEST_F(SettingsTest, AFileFromWindowsReadsTheSame) {
  write("orrery.toml",
        "\xEF\xBB\xBF[server]\r\ngame-mode = \" Creative \"\r\nport = \"7\"\r\ncheck-accounts = 'FALSE'");
  const Settings settings = loaded({});
  EXPECT_EQ(settings.server.rules.game_mode, GameMode::creative);
  EXPECT_EQ(settings.gateway.port, 7);
  EXPECT_FALSE(settings.gateway.check_accounts);
}

TEST_F(SettingsTest, AFaultInTheFileNamesItsLine) {
  write("orrery.toml", "[server]\n\nmax_players = 5");
  EXPECT_EQ(refusal({}), R"(orrery.toml:3: unknown setting "server.max_players"; did you mean "server.max-players"?)");
  write("orrery.toml", "\nserver.motd = ['a']");
  EXPECT_EQ(refusal({}), R"(orrery.toml:2: "server.motd" is a list or a date, which no setting takes)");
  write("orrery.toml", "\n\n\nserver.motd = hello");
  EXPECT_TRUE(refusal({}).starts_with("orrery.toml:4: not valid TOML: "));
}

TEST_F(SettingsTest, VariablesSpellKeysInCapitals) {
  const Settings settings = loaded({}, {"ORRERY_SERVER_MAX_PLAYERS=9", "ORRERY_WORLDS_SKY_BLOCK_GENERATOR=VOID"});
  EXPECT_EQ(settings.server.max_players, 9);
  EXPECT_EQ(settings.server.worlds.at("sky_block").generator, "void");
  EXPECT_EQ(refusal({}, {"ORRERY_TICK_MOD=parallel"}),
            R"(ORRERY_TICK_MOD: unknown setting "tick.mod"; did you mean "tick.mode"?)");
}

TEST_F(SettingsTest, OtherProgramsVariablesAreIgnored) {
  const Strings environment{"ORRERY_PORT=tcp://127.0.0.1:1",
                            "ORRERY_SERVICE_HOST=127.0.0.1",
                            "ORRERY_BIN=orrery",
                            "ORRERY_=",
                            "ORRERY_SERVER=orrery",
                            "ORRERY_SERVER_PORT=tcp://127.0.0.1:1",
                            "ORRERY_SERVER_PORT_1_TCP_ADDR=127.0.0.1",
                            "ORRERY_TELEMETRY_SERVICE_PORT=1",
                            "ORRERY_TELEMETRY_SERVICE_PORT_HTTP=1",
                            "SERVER_PORT=1"};
  EXPECT_EQ(loaded({}, environment).gateway.port, 25565);
}

TEST_F(SettingsTest, IntervalsRoundToTicks) {
  for (const auto& [text, ticks] : std::map<std::string, int>{
           {"5", 100}, {"5s", 100}, {"5 S", 100}, {"500ms", 10}, {"74ms", 1}, {"75ms", 2}, {"0.25", 5}, {"1m", 1200}}) {
    EXPECT_EQ(loaded({.overrides = {"save.interval=" + text}}).server.rules.save_interval_ticks, ticks) << text;
  }
}

TEST_F(SettingsTest, ARefusalSaysWhatWasExpected) {
  const std::map<std::string, std::string> refusals{
      {"server.port", R"(expected KEY=VALUE, not "server.port")"},
      {"server.port=65536", R"(bad value "65536" for server.port: expected a whole number from 0 to 65535)"},
      {"tick.mode=free", R"(bad value "free" for tick.mode: expected one of sequential, parallel, independent)"},
      {"motd=hi", R"(unknown setting "motd"; did you mean "server.motd"?)"},
      {"worlds.hub.generater=flat", R"(unknown setting "worlds.hub.generater"; did you mean "worlds.hub.generator"?)"},
      {"weather.forecast=x", R"(unknown setting "weather.forecast")"},
      {"worlds.../x.seed=1",
       R"(bad world name in "worlds.../x.seed": a name is 1 to 64 lower-case letters, digits, _ or -)"},
  };
  for (const auto& [text, message] : refusals) {
    EXPECT_EQ(refusal({.overrides = {text}}), "--set: " + message);
  }
}

TEST_F(SettingsTest, BadValuesAreRefused) {
  for (const char* text :
       {"server.port=", "server.port=-1", "server.port=80x", "server.port=8.5", "server.view-distance=1",
        "server.move-interval=0", "server.check-accounts=", "server.check-accounts=flase", "server.bind=localhost",
        "server.account-service=file:///x", "server.account-service=https://", "save.interval=0", "save.interval=nan",
        "save.interval=1e99", "save.interval=5h", "save.interval=s", "worlds.a.generator=caves",
        "worlds.a.group=", "worlds.a.seed=9223372036854775808"}) {
    EXPECT_TRUE(refusal({.overrides = {text}}).starts_with("--set: bad value")) << text;
  }
}

RC_GTEST_PROP(Settings, AnyKeyWithALetterLeftOutIsSuggested, ()) {
  std::string key = *rc::gen::elementOf(setting_keys());
  RC_PRE(!key.starts_with("worlds."));
  const std::string typed = std::string(key).erase(*rc::gen::inRange<std::size_t>(0, key.size()), 1);
  RC_ASSERT(make_settings({{typed, "1", "test"}}).error().message.ends_with("did you mean \"" + key + "\"?"));
}

TEST(Settings, TheManualListsEveryKey) {
  std::ostringstream manual;
  manual << std::ifstream("docs/operating.md").rdbuf();
  for (const std::string& key : setting_keys()) {
    EXPECT_NE(manual.str().find("| `" + key + "` |"), std::string::npos) << key;
  }
}

}  // namespace
}  // namespace orrery::app
