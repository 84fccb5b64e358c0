#include "tests/actors/support/memory_mesh.hpp"

#include <gtest/gtest.h>

namespace orrery::testing {
namespace {

/// Numbers what it sends from each `linked` on, and checks the mesh's contract on what it hears.
struct CountingNode {
  CountingNode(MemoryNetwork& network, NodeId node) : mesh(network, node) {
    mesh.listen(actors::Channel::directory,
                {[this](NodeId peer) { EXPECT_TRUE(sent.emplace(peer, 0).second && heard.emplace(peer, 0).second); },
                 [this](NodeId peer) { EXPECT_EQ(sent.erase(peer) + heard.erase(peer), 2); },
                 [this](NodeId peer, const Bytes& message) { EXPECT_EQ(message[0], heard.at(peer)++); }});
    mesh.keep_linked({{NodeId(1)}, {NodeId(2)}, {NodeId(3)}});
  }

  void send(NodeId to) {
    mesh.send(to, actors::Channel::directory, {sent.contains(to) ? sent[to]++ : std::uint8_t{99}});
  }

  MemoryMesh mesh;
  std::map<NodeId, std::uint8_t> sent;
  std::map<NodeId, std::uint8_t> heard;
};

TEST(MemoryMesh, KeepsTheContractUnderFaults) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Random random(seed);
    MemoryNetwork network;
    std::map<NodeId, CountingNode> nodes;
    for (const NodeId node : {NodeId(1), NodeId(2), NodeId(3)}) {
      nodes.try_emplace(node, network, node);
    }
    for (int step = 0; step < 1000; ++step) {
      const auto one = NodeId(random.between(1, 3));
      const auto other = NodeId(random.between(1, 3));
      const int roll = random.below(40);
      if (roll == 0) {
        network.partition(one, other);
      } else if (roll < 4) {
        network.heal(one, other);
      } else if (roll == 4) {
        nodes.at(one).mesh.cut(other);
      } else if (roll < 20) {
        nodes.at(one).send(other);
      } else {
        network.deliver_one(random);
      }
    }
    network.heal_all();
    network.deliver_all();
    CountingNode& first = nodes.at(NodeId(1));
    CountingNode& next = nodes.at(NodeId(2));
    first.send(NodeId(2));
    network.kill(NodeId(3));
    network.deliver_all();
    EXPECT_EQ(first.sent.size(), 1);
    EXPECT_EQ(next.heard.at(NodeId(1)), first.sent.at(NodeId(2)));
    EXPECT_EQ(nodes.at(NodeId(3)).heard.size(), 2);
  }
}

}  // namespace
}  // namespace orrery::testing
