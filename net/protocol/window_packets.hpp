#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "runtime/base/bytes.hpp"
#include "worlds/model/geometry.hpp"
#include "worlds/model/inventory.hpp"
#include "worlds/model/item_stack.hpp"
#include "worlds/model/text.hpp"

// Each write_ function appends one whole frame.
namespace orrery::net {

/// The window that a packet is about, and the state id that the client will quote in its next click.
struct WindowState {
  std::int32_t window = 0;
  std::int32_t state_id = 0;
};

/// `menu` is an entry of the registry of that name.
void write_open_window(Bytes& out, std::int32_t window, std::string_view menu, const Text& title);
void write_close_window(Bytes& out, std::int32_t window);
void write_window_contents(Bytes& out, WindowState state, std::span<const ItemStack> stacks, const ItemStack& cursor);
void write_window_slot(Bytes& out, WindowState state, int slot, const ItemStack& stack);
/// Only the low 16 bits of the value are sent.
void write_window_property(Bytes& out, std::int32_t window, int property, std::int32_t value);
void write_trades(Bytes& out, std::int32_t window, const MarketStall& stall);
void write_cursor(Bytes& out, const ItemStack& cursor);
void write_selected_slot(Bytes& out, int slot);

void write_open_sign(Bytes& out, BlockPos at, bool front);
void write_open_book(Bytes& out, Hand hand);

}  // namespace orrery::net
