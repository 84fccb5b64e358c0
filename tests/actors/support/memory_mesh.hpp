#pragma once

#include <compare>
#include <deque>
#include <map>
#include <memory>
#include <set>
#include <utility>
#include <vector>

#include "actors/cluster/mesh.hpp"
#include "runtime/base/random.hpp"

namespace orrery::testing {

/// What one node has yet to hear of another, in order: links made, messages, and links lost.
struct Lane {
  NodeId from{};
  NodeId to{};

  auto operator<=>(const Lane&) const = default;
};

class MemoryMesh;

/// The links between meshes in one thread. No listener is called except by `deliver`, so the test chooses the order,
/// and how late each end learns that a link is up or lost. It must outlive its meshes.
class MemoryNetwork {
 public:
  /// The lanes that have something to deliver.
  std::vector<Lane> ready() const;
  /// Its next event, if it has one.
  void deliver(Lane lane);
  /// One event of a lane that `random` picks. False if there is none.
  bool deliver_one(Random& random);
  void deliver_all();

  /// Breaks their link and loses what is on its way. There is no new link until they are healed.
  void partition(NodeId one, NodeId other);
  void heal(NodeId one, NodeId other);
  void heal_all();
  /// It hears and sends nothing more, but what it has sent still arrives. Closing or destroying a mesh does the same.
  void kill(NodeId node);

 private:
  friend MemoryMesh;

  enum class Kind : std::uint8_t { linked, message, unlinked };

  struct Event {
    Kind kind{};
    int link = 0;
    actors::Channel channel{};
    Bytes message;
  };

  struct Node {
    std::map<actors::Channel, actors::MeshListener> listeners;
    std::set<NodeId> wanted;
    /// The number of the link that it takes to be up with each peer.
    std::map<NodeId, int> believed;
    bool alive = true;
  };

  using Pair = std::pair<NodeId, NodeId>;

  void send(Lane lane, actors::Channel channel, Bytes message);
  void cut(NodeId by, NodeId peer);
  void lose_messages(Lane lane);
  void announce(Pair pair, const Event& event);
  /// Makes and breaks links, as the nodes' wishes and the faults allow.
  void relink();

  std::map<NodeId, Node> nodes_;
  std::map<Lane, std::deque<Event>> lanes_;
  std::map<Pair, int> links_;
  std::set<Pair> partitions_;
  int links_made_ = 0;
};

class MemoryMesh : public actors::Mesh {
 public:
  MemoryMesh(MemoryNetwork& network, NodeId node);
  MemoryMesh(const MemoryMesh&) = delete;
  ~MemoryMesh() override { network_.kill(node_); }

  void listen(actors::Channel channel, actors::MeshListener listener) override;
  void keep_linked(std::vector<Member> peers) override;
  void send(NodeId to, actors::Channel channel, Bytes message) override;
  void cut(NodeId peer) override { network_.cut(node_, peer); }
  void close() override { network_.kill(node_); }

 private:
  MemoryNetwork& network_;
  NodeId node_;
};

}  // namespace orrery::testing
