#include <map>

#include "net/protocol/command_parser_ids.hpp"
#include "net/protocol/component_ids.hpp"
#include "net/protocol/metadata_ids.hpp"
#include "net/protocol/packet_ids.hpp"
#include "tests/worlds/data/reference.hpp"

namespace orrery::testing {
namespace {

/// The game's names for what the data package calls otherwise.
using Renames = std::map<std::string_view, std::string_view>;

/// Both lists must be equally long, and each name that both know must have one id.
template <class Id>
void expect_ids(const boost::json::value& entries, Renames renames) {
  const auto count = static_cast<int>(entries.as_object().size());
  EXPECT_EQ(net::name_of(static_cast<Id>(count)), "");
  for (int id = 0; id < count; ++id) {
    const auto name = net::name_of(static_cast<Id>(id));
    ASSERT_NE(name, "") << id;
    if (const auto renamed = renames.extract(name)) {
      EXPECT_EQ(number(entries.at(namespaced(renamed.mapped())).at("protocol_id")), id) << name;
    } else if (const auto* entry = field(entries, namespaced(name))) {
      EXPECT_EQ(number(entry->at("protocol_id")), id) << name;
    }
  }
  EXPECT_EQ(renames, Renames{});
}

TEST(WireIds, KnownValues) {
  EXPECT_EQ(net::protocol_number, 775);
  EXPECT_EQ(net::version_name, "26.1");
  EXPECT_EQ(net::name_of(net::PlayToServer{1}), "attack");
  EXPECT_EQ(net::name_of(net::PlayToServer{-1}), "");
  EXPECT_EQ(net::MetadataType::pose, net::MetadataType{20});
  EXPECT_EQ(net::metadata_index::player::health, 9);
  EXPECT_EQ(net::metadata_index::item::item, 8);
}

TEST_F(GameReference, PacketIds) {
  const auto packets = load("packets");
  expect_ids<net::StatusToClient>(packets.at("status").at("clientbound"), {{"ping", "pong_response"}});
  expect_ids<net::StatusToServer>(packets.at("status").at("serverbound"), {{"ping", "ping_request"}});
  expect_ids<net::LoginToClient>(
      packets.at("login").at("clientbound"),
      {{"encryption_begin", "hello"}, {"success", "login_finished"}, {"compress", "login_compression"}});
  expect_ids<net::LoginToServer>(packets.at("login").at("serverbound"),
                                 {{"login_start", "hello"}, {"encryption_begin", "key"}});
  expect_ids<net::ConfigurationToClient>(packets.at("configuration").at("clientbound"), {{"tags", "update_tags"}});
  expect_ids<net::ConfigurationToServer>(packets.at("configuration").at("serverbound"),
                                         {{"settings", "client_information"}});
  expect_ids<net::PlayToClient>(packets.at("play").at("clientbound"), {{"spawn_entity", "add_entity"},
                                                                       {"block_change", "block_update"},
                                                                       {"map_chunk", "level_chunk_with_light"},
                                                                       {"position", "player_position"},
                                                                       {"entity_metadata", "set_entity_data"},
                                                                       {"update_time", "set_time"}});
  expect_ids<net::PlayToServer>(packets.at("play").at("serverbound"), {{"window_click", "container_click"},
                                                                       {"position", "move_player_pos"},
                                                                       {"block_dig", "player_action"},
                                                                       {"set_creative_slot", "set_creative_mode_slot"},
                                                                       {"block_place", "use_item_on"}});
}

TEST_F(GameReference, ComponentAndParserIds) {
  const auto registries = load("registries");
  expect_ids<net::ComponentType>(registries.at("minecraft:data_component_type").at("entries"), {});
  expect_ids<net::CommandParser>(registries.at("minecraft:command_argument_type").at("entries"),
                                 {{"nbt", "nbt_compound_tag"}});
}

}  // namespace
}  // namespace orrery::testing
