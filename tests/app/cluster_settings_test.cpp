#include <gtest/gtest.h>

#include "app/settings/cluster_values.hpp"
#include "app/settings/settings.hpp"

namespace orrery::app {
namespace {

Result<Settings> node_with(std::vector<Assignment> more) {
  more.insert(more.begin(), {{"cluster.node", " Alpha "}, {"cluster.certs", "certs"}});
  return make_settings(more);
}

TEST(ClusterSettings, AddressesFallBackToWhatIsOpen) {
  EXPECT_FALSE(make_settings({})->cluster.enabled());
  const auto plain = node_with({})->cluster;
  EXPECT_EQ(plain.node, "alpha");
  EXPECT_EQ(plain.lease(), 3 * second);
  EXPECT_EQ(plain.link_endpoint(7), (Endpoint{"127.0.0.1", 7}));
  EXPECT_EQ(plain.game_endpoint(8), (Endpoint{"127.0.0.1", 8}));
  const auto named = node_with({{"cluster.bind", "::"}, {"cluster.address", "a.test:9"}})->cluster;
  EXPECT_EQ(named.link_endpoint(7), (Endpoint{"a.test", 9}));
  EXPECT_EQ(named.game_endpoint(8), (Endpoint{"a.test", 8}));
  EXPECT_EQ(node_with({{"cluster.game-address", "play.test:5"}})->cluster.game_endpoint(8), (Endpoint{"play.test", 5}));
}

TEST(ClusterSettings, EndpointsAreReadAsPeopleWriteThem) {
  EXPECT_EQ(*parse_endpoint(" Node-1.Test:25590 "), (Endpoint{"node-1.test", 25590}));
  EXPECT_EQ(*parse_endpoint("10.0.0.1"), (Endpoint{"10.0.0.1", 0}));
  EXPECT_EQ(*parse_endpoint("[fd00::1]:80"), (Endpoint{"fd00::1", 80}));
  EXPECT_EQ(*parse_endpoint("[::1]"), (Endpoint{"::1", 0}));
  EXPECT_EQ(*parse_endpoint("fd00::1"), (Endpoint{"fd00::1", 0}));
  for (const char* text :
       {"", ":", ":80", "a:", "a:0", "a:65536", "a:b:1", "a b", "0.0.0.0", "[::]:1", "[", "[]", "tcp://a:1"}) {
    EXPECT_FALSE(parse_endpoint(text)) << text;
  }
}

TEST(ClusterSettings, WhatCannotWorkIsRefused) {
  for (const std::string& name : std::vector<std::string>{"", "a b", "-a", "a\nb", std::string(65, 'a')}) {
    EXPECT_FALSE(node_with({{"cluster.node", name}})) << name;
  }
  EXPECT_FALSE(node_with({{"cluster.lease", "100ms"}}));
  EXPECT_TRUE(node_with({{"cluster.certs", ""}}).error().message.starts_with("cluster.node is set, so cluster.certs"));
  EXPECT_TRUE(node_with({{"cluster.bind", "0.0.0.0"}}).error().message.starts_with("cluster.bind is every address"));
  EXPECT_TRUE(make_settings({{"cluster.certs", "certs"}}).error().message.ends_with("cluster.node must be set"));
}

}  // namespace
}  // namespace orrery::app
