#include "actors/directory/shedding.hpp"

#include <gtest/gtest.h>

#include "runtime/base/random.hpp"

namespace orrery::actors {
namespace {

/// Nodes that report steady loads each second, and move what they are told to.
struct LoadedNodes {
  explicit LoadedNodes(const std::vector<std::vector<double>>& shares) {
    std::uint32_t last_world = 0;
    for (const std::vector<double>& own : shares) {
      NodeEntry& node = nodes.emplace_back();
      node.member.node = NodeId{static_cast<std::uint32_t>(nodes.size())};
      for (const double share : own) {
        node.loads.push_back({WorldId{++last_world}, share});
        node.load += share;
      }
    }
  }

  void pass(int seconds) {
    for (const Nanoseconds end = now + seconds * second; now < end; now += second) {
      for (NodeEntry& node : nodes) {
        NodeEntry& coolest = *std::ranges::min_element(nodes, {}, &NodeEntry::load);
        for (const WorldId world : shedding.consider(node, coolest, now)) {
          const auto moved = std::ranges::find(node.loads, world, &to_seat::WorldLoad::world);
          coolest.loads.push_back(*moved);
          coolest.load += moved->share;
          node.load -= moved->share;
          node.loads.erase(moved);
          ++moves[world];
        }
      }
    }
  }

  Shedding shedding;
  std::vector<NodeEntry> nodes;
  std::map<WorldId, int> moves;
  Nanoseconds now = 0;
};

TEST(Shedding, ANodeThatIsOverloadedForTenSecondsShedsJustEnough) {
  LoadedNodes cluster({{0.1, 0.35, 0.2, 0.2}, {0.1}});
  cluster.pass(9);
  EXPECT_TRUE(cluster.moves.empty());
  cluster.pass(1);
  EXPECT_EQ(cluster.moves, (std::map<WorldId, int>{{WorldId{2}, 1}}));
}

TEST(Shedding, ABriefPeakMovesNothing) {
  LoadedNodes cluster({{0.4, 0.4}, {}});
  for (int peak = 0; peak < 5; ++peak) {
    cluster.nodes[0].load = 0.8;
    cluster.pass(9);
    cluster.nodes[0].load = 0.5;
    cluster.pass(1);
  }
  EXPECT_TRUE(cluster.moves.empty());
}

TEST(Shedding, AWorldThatWouldOverloadAnyNodeStays) {
  LoadedNodes cluster({{0.9}, {}});
  cluster.pass(1000);
  EXPECT_TRUE(cluster.moves.empty());
}

TEST(Shedding, UnderSteadyLoadsNoWorldMovesTwice) {
  std::size_t moved = 0;
  for (std::uint64_t seed = 1; seed <= 40; ++seed) {
    Random random(seed);
    std::vector<std::vector<double>> shares(random.between(2, 5));
    for (std::vector<double>& own : shares) {
      std::generate_n(std::back_inserter(own), random.below(10), [&] { return random.between(1, 30) / 100.0; });
    }
    LoadedNodes cluster(shares);
    cluster.pass(1000);
    for (const auto& [world, times] : cluster.moves) {
      EXPECT_EQ(times, 1) << "seed " << seed;
    }
    moved += cluster.moves.size();
  }
  EXPECT_GT(moved, 0U);
}

}  // namespace
}  // namespace orrery::actors
