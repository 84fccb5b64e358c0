#pragma once

#include "actors/hosting/reception.hpp"
#include "actors/hosting/turns.hpp"

namespace orrery::actors {

/// What every node does for the seat: it runs the worlds that it is given, and looks after its own connections.
class Host {
  Staff& staff_;
  Duty duty_ = Duty::serving;
  std::optional<std::uint64_t> plugin_edition_;

  /// In a cluster, says once for each reload where this node's folder differs.
  void compare_plugins(const PluginSet* running);

 public:
  explicit Host(Staff& staff) : staff_(staff) {}

  /// Opens a session, and says Hello.
  void answer(NodeId seat_node, std::uint64_t session, const to_node::Summons& summons);
  void take(ToNode& message);
  void end_session();
  /// For a node whose leases have ended: its worlds stop, and what they had not saved is lost.
  void drop_worlds();

  Duty duty() const { return duty_; }
  /// A stop is final.
  void set_duty(Duty duty);

  void world_crashed(const std::shared_ptr<const WorldCrew>& crew, const std::string& reason);
  void saving_failed(const std::string& error);

  Uplink uplink;
  Reception reception{staff_, uplink};
  Tenants tenants{staff_, uplink};
  Moves moves{staff_, uplink, tenants, [this](Tenant& tenant) { turns.fit_in(tenant); }};
  Turns turns{staff_, uplink, tenants, moves};
};

}  // namespace orrery::actors
