#include "worlds/redstone/wire_network.hpp"

#include <algorithm>
#include <span>

#include <boost/unordered/unordered_flat_map.hpp>

#include "worlds/blocks/behaviour.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/blocks/updates.hpp"
#include "worlds/redstone/signal.hpp"
#include "worlds/store/tick_scratch.hpp"

namespace orrery {

/// The wire that one change reaches. Power fades by one a step, so none of it is over 31 steps from the first.
/// It is kept between calls only for its memory.
class WireNetwork {
 public:
  void settle(Tx& tx, PlacedBlock first) {
    tx_ = &tx;
    nodes_.clear();
    index_.clear();
    drained_.clear();
    add(first);
    const int wanted = supplied_power(0);
    if (wanted == nodes_[0].power) {
      return;
    }
    if (wanted < nodes_[0].power) {
      drain();
      for (const Index node : drained_) {
        raise(node, supplied_power(node));
      }
    } else {
      raise(0, wanted);
    }
    spread();
    write();
  }

 private:
  using Index = std::uint32_t;

  /// Power climbs glass and slabs but does not come down them, so a link may work one way only.
  struct Link {
    Index node = 0;
    bool gives = false;
    bool takes = false;
  };

  /// On each side a wire meets one on its level, or one above and one below.
  struct Links {
    std::array<Link, 8> all;
    std::uint8_t count = 0;

    const Link* begin() const { return all.data(); }
    const Link* end() const { return all.data() + count; }
  };

  struct Node {
    PlacedBlock wire;
    int power_before = 0;
    int power = 0;
    std::optional<Links> links;
  };

  Index add(PlacedBlock wire) {
    // Nodes are close together, so the low bits of their places tell them apart.
    const auto low_bits = [](int value) { return static_cast<std::uint32_t>(value) & 1023U; };
    const std::uint32_t key = low_bits(wire.at.x) << 20U | low_bits(wire.at.y) << 10U | low_bits(wire.at.z);
    const auto [entry, added] = index_.try_emplace(key, static_cast<Index>(nodes_.size()));
    if (added) {
      const int power = data::number(wire.state, Property::power);
      nodes_.push_back({wire, power, power, std::nullopt});
    }
    return entry->second;
  }

  Links find_links(BlockPos at) {
    Links links;
    const auto link = [&](PlacedBlock other, bool gives, bool takes) {
      if (is(other.state, blocks::redstone_wire)) {
        links.all[links.count++] = {add(other), gives, takes};
      }
    };
    const bool has_headroom = !data::conducts(state_at(*tx_, at.above()));
    const bool on_conductor = data::conducts(state_at(*tx_, at.below()));
    for (const Face side : horizontal_faces) {
      const PlacedBlock beside = placed_at(*tx_, at.beside(side));
      if (is(beside.state, blocks::redstone_wire)) {
        link(beside, true, true);
        continue;
      }
      if (has_headroom) {
        link(placed_at(*tx_, beside.at.above()), true, data::conducts(beside.state));
      }
      if (!data::conducts(beside.state)) {
        link(placed_at(*tx_, beside.at.below()), on_conductor, true);
      }
    }
    return links;
  }

  Links links_of(Index node) {
    if (!nodes_[node].links) {
      const Links links = find_links(nodes_[node].wire.at);
      nodes_[node].links = links;
    }
    return *nodes_[node].links;
  }

  int supplied_power(Index node) {
    int power = strongest_power_into(*tx_, nodes_[node].wire.at, WirePower::ignored);
    for (const Link& link : links_of(node)) {
      power = std::max(power, link.takes ? nodes_[link.node].power - 1 : 0);
    }
    return power;
  }

  /// Wire at the edge of the loaded world cannot see all that powers it. It gets an update, which waits.
  bool may_change(Index node) {
    const BlockPos at = nodes_[node].wire.at;
    if (tx_->surrounded(at.chunk())) {
      return true;
    }
    notify_block(*tx_, at, blocks::redstone_wire);
    return false;
  }

  /// Takes all power from the first wire, and from every wire that may have had its own from there.
  void drain() {
    nodes_[0].power = 0;
    drained_.push_back(0);
    for (std::size_t next = 0; next < drained_.size(); ++next) {
      const Index from = drained_[next];
      for (const Link& link : links_of(from)) {
        int& power = nodes_[link.node].power;
        if (link.gives && power > 0 && power < nodes_[from].power_before && may_change(link.node)) {
          power = 0;
          drained_.push_back(link.node);
        }
      }
    }
  }

  void raise(Index node, int power) {
    nodes_[node].power = power;
    if (power > 1) {
      raised_[power].push_back(node);
    }
  }

  /// The strongest go first, so that no wire is raised twice.
  void spread() {
    for (int power = full_power; power > 1; --power) {
      for (const Index from : raised_[power]) {
        for (const Link& link : links_of(from)) {
          if (link.gives && nodes_[link.node].power < power - 1 && may_change(link.node)) {
            raise(link.node, power - 1);
          }
        }
      }
      raised_[power].clear();
    }
  }

  void write() {
    for (const Node& node : nodes_) {
      if (node.power != node.power_before) {
        tx_->set_block(node.wire.at, data::with_number(node.wire.state, Property::power, node.power));
        ++tx_->scratch().updates_run;
        update_surroundings(node.wire.at);
      }
    }
  }

  /// Other wire is settled already, and of all shapes only an observer's follows a change of power.
  void update_surroundings(BlockPos at) {
    const auto notify = [this](PlacedBlock block) {
      if (behaviour_of(block.state).notified != nullptr && !is(block.state, blocks::redstone_wire)) {
        notify_block(*tx_, block.at, blocks::redstone_wire);
      }
    };
    constexpr std::array order{Face::west, Face::east, Face::down, Face::up, Face::north, Face::south};
    for (const Face side : order) {
      const PlacedBlock beside = placed_at(*tx_, at.beside(side));
      if (is(beside.state, blocks::observer)) {
        reshape_block(*tx_, beside.at, opposite(side));
      }
      notify(beside);
    }
    for (std::size_t first = 0; first < order.size(); ++first) {
      for (const Face second : std::span(order).subspan(first)) {
        if (second != opposite(order[first])) {
          notify(placed_at(*tx_, at.beside(order[first]).beside(second)));
        }
      }
    }
  }

  Tx* tx_ = nullptr;
  /// In the order in which they were found.
  std::vector<Node> nodes_;
  boost::unordered_flat_map<std::uint32_t, Index> index_;
  std::vector<Index> drained_;
  /// By power, those that have yet to pass it on.
  std::array<std::vector<Index>, full_power + 1> raised_;
};

void settle_wire(Tx& tx, PlacedBlock wire) {
  // Taken out while in use, so that a throw leaves nothing half done for the next call.
  std::shared_ptr<WireNetwork> network = std::move(tx.scratch().wire_network);
  if (!network) {
    network = std::make_shared<WireNetwork>();
  }
  network->settle(tx, wire);
  tx.scratch().wire_network = std::move(network);
}

}  // namespace orrery
