#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "actors/cluster/consignments.hpp"
#include "actors/staff.hpp"
#include "actors/world/relocation.hpp"
#include "worlds/model/geometry.hpp"

namespace orrery {
struct Column;
struct WorldImage;
}  // namespace orrery

namespace orrery::actors {

/// Carries worlds between nodes, off every tick: first their terrain, a piece at a time, and at the switch their image
/// with whatever terrain has changed since. If it crashes, the moves under way fail or time out.
class Courier : public Actor {
 public:
  using Columns = std::vector<std::pair<ChunkPos, std::shared_ptr<const Column>>>;
  /// Takes the error, on this actor's thread.
  using Done = std::function<void(std::optional<std::string>)>;

  explicit Courier(Staff& staff) : staff_(staff) {}
  ~Courier() override;

  void send_ahead(Route route, const Columns& columns, Done done);
  /// The world's last packets must have been sent already.
  void send_image(Route route, const std::shared_ptr<const WorldImage>& image, ReplicationNotes notes);
  void receive(NodeId from, const Bytes& message);

 private:
  using Terrain = std::map<ChunkPos, std::shared_ptr<const Column>>;

  struct Outbound {
    NodeId to{};
    Terrain terrain;
    /// The first that has not been sent.
    Terrain::const_iterator next;
    Done done;
    Nanoseconds heard_at = 0;
  };

  struct Inbound {
    Terrain terrain;
    std::set<NodeId> passed;
    /// These two are set once the image has come.
    std::shared_ptr<MovedWorld> world;
    std::vector<NodeId> gateways;
    Nanoseconds heard_at = 0;
  };

  void send(NodeId to, std::uint64_t move, consignments::Contents contents) const;
  void send_piece(std::uint64_t move, Outbound& outbound);
  void take_image(std::uint64_t move, Inbound& inbound, consignments::Image image);
  void hand_in(std::uint64_t move, bool waited_enough);
  Inbound& inbound_of(std::uint64_t move);
  void forget_if_silent(std::uint64_t move);

  Staff& staff_;
  std::map<std::uint64_t, Outbound> outbound_;
  std::map<std::uint64_t, Inbound> inbound_;
};

}  // namespace orrery::actors
