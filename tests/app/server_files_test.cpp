#include "app/server_files/server_files.hpp"

#include <fstream>

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "app/hosting/icon.hpp"
#include "app/server_files/properties.hpp"
#include "app/settings/sources.hpp"
#include "app/settings/toml_file.hpp"
#include "net/gateway/crypto.hpp"
#include "tests/runtime/support/scratch_folder.hpp"
#include "tests/runtime/support/test_storage.hpp"
#include "worlds/format/save_reader.hpp"
#include "worlds/format/text_codec.hpp"
#include "worlds/shared/shared_state.hpp"

namespace orrery::app {
namespace {

using ::testing::IsNotSubstring;
using ::testing::IsSubstring;
using namespace std::string_literals;

const Uuid account = *parse_uuid("069a79f4-44e9-4726-a5be-fca90e38aaf5");
const Uuid stranger{1, 2};

class ServerFiles : public ::testing::Test {
 protected:
  void write(const std::string& name, const std::string& text) const {
    std::ofstream(server_.path() + '/' + name, std::ios::binary) << text;
  }
  static std::string read(const std::string& path) { return *read_text(path, 1 << 20); }

  std::string import() {
    return fmt::to_string(fmt::join(*import_server_files(server_.path(), data_.path(), storage_), "\n"));
  }
  std::string import_afresh() {
    std::filesystem::remove(data_.path() + "/orrery.toml");
    return import();
  }

  Settings settings() const { return *load_settings({.data_folder = data_.path()}, {}); }
  SharedState shared() { return *read_server(storage_).shared; }
  std::string verdict(const Visitor& visitor) { return plain_text(refusal(shared(), visitor).value_or(literal("in"))); }

  testing::ScratchFolder server_;
  testing::ScratchFolder data_;
  testing::TestStorage storage_;
};

TEST_F(ServerFiles, PropertiesAsPeopleSaveThemReadAsCleanOnes) {
  write("server.properties",
        "motd=§aa=b\\nCafé 😀\ngamemode=creative\ndifficulty=hard\nlevel-type=flat\nmax-players=7\nlevel-name=my "
        "world\n");
  import();
  const std::string clean = read(data_.path() + "/orrery.toml");
  EXPECT_EQ(settings().gateway.motd, "§aa=b\nCafé 😀");
  EXPECT_EQ(settings().server.rules.game_mode, GameMode::creative);
  EXPECT_EQ(settings().server.worlds["overworld"].generator, "flat");
  EXPECT_EQ(settings().server.max_players, 7);

  const std::string untidy =
      "\xEF\xBB\xBF#Minecraft server properties\r\n\r\nmotd=\\u00a7aa\\=b\\nCaf\\\r\n   é \\uD83D\\uDE00\r\n"
      "GameMode : "
      "1\r\ndifficulty=3\r\nlevel-type=minecraft\\:FLAT\r\nlevel-seed=\r\nserver-ip=\r\nsnooper-enabled=true\r\n"
      "max-build-height=256\r\nlevel-name=my world \r\nmax-players = 7 ";
  write("server.properties", untidy);
  EXPECT_PRED_FORMAT2(IsSubstring, "no counterpart: max-build-height, snooper-enabled", import_afresh());
  EXPECT_EQ(read(data_.path() + "/orrery.toml"), clean);
  EXPECT_EQ(read(server_.path() + "/server.properties"), untidy);
  EXPECT_EQ(read_level_properties(server_.path())->name, "my world");
  EXPECT_EQ(read_level_properties(server_.path())->difficulty, Difficulty::hard);

  for (const std::string& older : {"motd=\xA7"
                                   "a"s,
                                   "\xFF\xFEm\0o\0t\0d\0=\0\xA7\0a\0"s}) {
    write("server.properties", older);
    import_afresh();
    EXPECT_EQ(settings().gateway.motd, "§a");
  }
}

TEST_F(ServerFiles, AServerWithoutAWorldSaysHowToMakeOne) {
  write("server.properties", "level-type=minecraft\\:normal\nlevel-seed=Glacier");
  import();
  EXPECT_EQ(settings().server.worlds["overworld"].generator, "terrain");
  EXPECT_EQ(settings().server.worlds["overworld"].seed, 1772835215);
  std::filesystem::create_directory(server_.path() + "/world");
  import_afresh();
  EXPECT_TRUE(settings().server.worlds.empty());
}

RC_GTEST_PROP(Properties, GiveBackWhatJavaWouldHaveWritten, ()) {
  const auto value = *rc::gen::container<std::string>(rc::gen::inRange<char>(0, 127));
  std::string escaped;
  for (const char letter : value) {
    escaped += letter < ' '                ? fmt::format("\\u{:04X}", int{letter})
               : std::isalnum(letter) != 0 ? std::string{letter}
                                           : std::string{'\\', letter};
  }
  RC_ASSERT(parse_properties("a=1\rkey=" + escaped + "\r\nz") == (Properties{{"a", "1"}, {"key", value}, {"z", ""}}));
  parse_properties(*rc::gen::container<std::string>(rc::gen::elementOf("\\u0aD8=: \r\n#"s)));
}

TEST_F(ServerFiles, BadValuesAreNamedAndOpenNothingAndSecretsAreNotShown) {
  write("server.properties",
        "view-distance=99\nonline-mode=flase\nwhite-list=ture\nenable-rcon=true\nrcon.password=0 \"x\\\\\n");
  const std::string summary = import();
  EXPECT_PRED_FORMAT2(IsSubstring, "Not brought: view-distance: bad value \"99\"", summary);
  EXPECT_PRED_FORMAT2(IsSubstring, "Not brought: online-mode", summary);
  EXPECT_PRED_FORMAT2(IsNotSubstring, "0 \"x", summary);
  EXPECT_TRUE(settings().gateway.check_accounts);
  EXPECT_TRUE(shared().whitelist_on);
  EXPECT_EQ(settings().rcon.password, "0 \"x\\");
  write("server.properties", "enable-rcon=false\nrcon.password=unused");
  import_afresh();
  EXPECT_EQ(settings().rcon.password, "");
}

TEST_F(ServerFiles, SettingsThatAreThereStay) {
  std::ofstream(data_.path() + "/orrery.toml") << "server.motd = 'mine'";
  write("server.properties", "motd=theirs");
  EXPECT_PRED_FORMAT2(IsSubstring, "orrery.toml.imported, and not in use", import());
  EXPECT_EQ(settings().gateway.motd, "mine");
}

TEST_F(ServerFiles, PlayersAreMatchedByNameOrUuid) {
  write("server.properties", "white-list=true");
  write("ops.json",
        fmt::format(R"([{{"name": "Ada", "level": 2.0}}, {{"uuid": "{}"}}, {{"name": "Eve", "uuid": "{}"}}])",
                    to_string(account), to_string(net::offline_uuid("Eve"))));
  write("whitelist.json",
        fmt::format(R"([{{"name": "Bob", "uuid": "{}"}}, {{}},])", to_string(net::offline_uuid("Bob"))));
  const std::string summary = import();
  EXPECT_EQ(permission_level(shared(), stranger, "ada"), 2);
  EXPECT_EQ(permission_level(shared(), account, "Renamed"), 4);
  EXPECT_EQ(verdict({stranger, "Bob"}), "in");
  EXPECT_EQ(permission_level(shared(), stranger, "Eve"), 0);
  EXPECT_EQ(operator_namesake(shared(), stranger, "Eve"), net::offline_uuid("Eve"));
  EXPECT_PRED_FORMAT2(IsSubstring, "ops.json: Eve has the UUID of the other online-mode", summary);
  EXPECT_PRED_FORMAT2(IsSubstring, "whitelist.json: 1 of 2 brought", summary);
  const SharedState once = shared();
  import();
  EXPECT_EQ(shared(), once);
}

TEST_F(ServerFiles, BehindVelocityAccountsKeepTheirUuids) {
  write("server.properties", "white-list=true\nonline-mode=false");
  write("whitelist.json", fmt::format(R"([{{"name": "Bob", "uuid": "{}"}}])", to_string(account)));
  std::filesystem::create_directory(server_.path() + "/config");
  write("config/paper-global.yml",
        "proxies:\r\n  velocity:\r\n    enabled: True\r\n    secret: 'a:b'\r\nspark:\r\n  enabled: false\r\n");
  import();
  EXPECT_EQ(settings().gateway.proxy_secret, "a:b");
  EXPECT_EQ(verdict({account, "Bob"}), "in");
  EXPECT_PRED_FORMAT2(IsSubstring, "another account's UUID", verdict({stranger, "Bob"}));
}

TEST_F(ServerFiles, VelocitysSecretMayBeQuotedAndWithoutOneAccountsStayChecked) {
  write("server.properties", "online-mode=false");
  for (const auto& [written, secret] :
       {std::pair{"'it''s #1' # ours", "it's #1"}, {"a#b # ours", "a#b"}, {"\"007\"", "007"}, {"''", ""}}) {
    write("paper.yml", "settings:\r  velocity-support:\r    enabled: true\r    secret: "s + written);
    import_afresh();
    EXPECT_EQ(settings().gateway.proxy_secret, secret);
    EXPECT_EQ(settings().gateway.check_accounts, *secret == '\0');
  }
}

TEST_F(ServerFiles, PaperSettingsThatCannotBeReadLetNoStrangerIn) {
  write("server.properties", "online-mode=false");
  for (const char* velocity : {"\tvelocity:\n\t\tenabled: true\n\t\tsecret: hush",
                               "\u00a0\u00a0velocity:\n\u00a0\u00a0\u00a0\u00a0enabled: true",
                               "  velocity:\n    enabled: ture\n    secret: hush", "  Velocity:\n    enabled: true",
                               "  velocity: {enabled: true, secret: hush"}) {
    write("paper.yml", "proxies:\n"s + velocity);
    const std::string summary = import_afresh();
    EXPECT_PRED_FORMAT2(IsSubstring, "Paper's settings cannot be read", summary) << velocity;
    EXPECT_PRED_FORMAT2(::testing::IsNotSubstring, "hush", summary);
    EXPECT_TRUE(settings().gateway.check_accounts) << velocity;
  }
}

TEST_F(ServerFiles, BansKeepTheirDates) {
  write("banned-players.json", R"([{"name": "Ever", "expires": "forever", "reason": "grief", "source": "Ada"},
    {"name": "Later", "expires": "2999-01-01 01:30:00 +0130"}, {"name": "Past", "expires": "2020-01-01 00:00:00 -0500"},
    {"name": "Vague", "expires": "soon"}])");
  write("banned-ips.json", R"([{"ip": "2001:db8:0:0:0:0:0:1%2"}, {"ip": "nowhere"}])");
  const std::string summary = import();
  const std::vector<Ban> bans{
      {{"Ever"}, "grief", "Ada"}, {{"Later"}, "", "(Unknown)", 32'472'144'000}, {{"Vague"}, "", "(Unknown)"}};
  EXPECT_EQ(shared().bans, bans);
  EXPECT_PRED_FORMAT2(IsSubstring, "the ban of Vague is for ever", summary);
  EXPECT_PRED_FORMAT2(IsSubstring, "\"nowhere\" is left out", summary);
  EXPECT_PRED_FORMAT2(IsSubstring, "Your IP address is banned", verdict({stranger, "Any", "2001:db8::1"}));
}

TEST_F(ServerFiles, ABrokenWhitelistIsKeptAndStaysClosed) {
  const std::string broken = R"([{"name": "Bob"} {"name": "Kim"}])";
  write("server.properties", "white-list=true");
  write("whitelist.json", broken);
  write("ops.json", std::string(100'000, '['));
  EXPECT_PRED_FORMAT2(IsSubstring, "whitelist.json: nothing was brought, because it is not valid JSON", import());
  EXPECT_EQ(verdict({stranger, "Bob"}), "You are not white-listed on this server!");
  EXPECT_EQ(read(server_.path() + "/whitelist.json"), broken);
}

TEST_F(ServerFiles, AnIconLosesItsMetadataAndMustHaveTheRightSize) {
  const auto chunk = [](const std::string& kind, const std::string& body) {
    return std::string{0, 0, static_cast<char>(body.size() >> 8U), static_cast<char>(body.size())} + kind + body +
           "sum.";
  };
  const auto picture = [&](char side, const std::string& extra) {
    return "\x89PNG\r\n\x1a\n" + chunk("IHDR", {0, 0, 0, side, 0, 0, 0, side}) + extra + chunk("IDAT", "x") +
           chunk("IEND", "");
  };
  write("server-icon.png", picture(32, ""));
  EXPECT_PRED_FORMAT2(IsSubstring, "it must be 64 by 64 pixels", import());
  write("server-icon.png", picture(64, "").substr(0, 40));
  EXPECT_PRED_FORMAT2(IsSubstring, "ends too early", import());
  EXPECT_EQ(icon_url(data_.path()), "");
  write("server-icon.png", picture(64, chunk("iTXt", std::string(30'000, 'x'))));
  import();
  EXPECT_EQ(read(data_.path() + "/server-icon.png"), picture(64, ""));
}

}  // namespace
}  // namespace orrery::app
