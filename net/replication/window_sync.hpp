#pragma once

#include <optional>
#include <vector>

#include "net/protocol/window_packets.hpp"
#include "net/replication/containers.hpp"
#include "worlds/model/events.hpp"
#include "worlds/model/inventory.hpp"

namespace orrery::net {

struct Avatar;

/// What one client believes about its window, cursor and selected slot, and the packets that put it right.
class WindowSync {
 public:
  // What the client did by itself in this tick.
  void predicted(const events::WindowPredicted& prediction);
  void selected(std::int32_t slot) { selected_ = slot; }
  void closed();

  /// Everything is sent again.
  void doubt();

  /// Whether `update` could have work to do even though the player has not changed.
  bool is_due(const Window& window, const Containers& containers) const;
  void update(Bytes& out, const Avatar& avatar, const Containers& containers);
  /// For a player who leaves the world.
  void close(Bytes& out);

  WindowState state() const { return state_; }
  /// The client has this window open, with the true stacks.
  void resume(WindowState state, const Avatar& avatar, const Containers& containers);

 private:
  void update_slots(Bytes& out, MenuKind kind, const std::vector<ItemStack>& stacks, const ItemStack& cursor);
  void update_properties(Bytes& out, std::vector<std::int32_t> properties);
  void update_worn(Bytes& out, const Inventory& inventory);
  WindowState next_state();

  WindowState state_;
  std::vector<ItemStack> stacks_;
  ItemStack cursor_;
  std::vector<std::int32_t> properties_;
  std::optional<MarketStall> stall_;
  /// The inventory's slots that a container's window lacks.
  std::array<ItemStack, 5> worn_;
  std::optional<std::int32_t> selected_;

  std::vector<actions::SlotClaim> claims_;
  bool send_whole_ = true;
};

}  // namespace orrery::net
