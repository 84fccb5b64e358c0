#pragma once

#include <map>
#include <memory>

#include "actors/hosting/tenants.hpp"

namespace orrery::actors {

/// This node's part in moving worlds: it sends one off at a tick boundary, or takes one in.
class Moves {
 public:
  /// `first_turn` is called for a world that has just arrived.
  Moves(Staff& staff, Uplink& uplink, Tenants& tenants, std::function<void(Tenant&)> first_turn);

  void take(const to_node::Prepare& prepare);
  void take(const to_node::Switch& order);
  /// Due after each of its turns. A world leaves just after a turn, so that the pause uses the time to the next.
  void go_on(Tenant& tenant, std::uint64_t cycle);
  /// For a node that gives up its worlds with no seat to tell: each is saved as it is, and let go. Due again
  /// until none is left, since one may crash meanwhile.
  void conclude_all(std::uint64_t cycle);

  void arrived(std::uint64_t move, std::shared_ptr<MovedWorld> world);

 private:
  void conclude(Tenant& tenant);
  void concluded(WorldId world, std::uint64_t life, std::vector<Report> owed);
  void let_go(WorldId world, std::uint64_t life);
  void await_image(Tenant& tenant);
  void admit(Tenant& tenant);

  Staff& staff_;
  Uplink& uplink_;
  Tenants& tenants_;
  std::function<void(Tenant&)> first_turn_;
  std::uint64_t cycle_ = 0;
  /// By move: those that wait for their lease.
  std::map<std::uint64_t, std::shared_ptr<MovedWorld>> arrived_;
};

}  // namespace orrery::actors
