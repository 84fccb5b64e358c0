#pragma once

#include <cstddef>
#include <cstdint>

#include "runtime/base/bytes.hpp"
#include "worlds/model/item_stack.hpp"

namespace orrery::net {

/// Any stack that a client or a command can make is sent whole.
inline constexpr std::size_t max_sent_component_bytes = std::size_t{256} * 1024;

/// Writes a Slot. Any stack is safe to send: components that a client would refuse stay on the server, and so do the
/// largest if they take more than `limit_bytes` together.
void write_slot(ByteWriter& out, const ItemStack& stack, std::size_t limit_bytes = max_sent_component_bytes);

/// For a stack that is only looked at, on the ground or on a body. Large components, which do not change its looks, are
/// left out: a heap of such stacks would be more than a connection may have waiting, and keep everyone from the place.
void write_slot_for_show(ByteWriter& out, const ItemStack& stack);

/// A trade's cost, which is not empty, with the components that a payment must have.
void write_item_cost(ByteWriter& out, const ItemStack& cost);

struct UntrustedSlot {
  /// Its components are canonical. The count is as the client sent it, at least 1 unless the stack is empty.
  ItemStack stack;
  /// False if components were left out, because Orrery does not keep them or they were past its limits.
  bool whole = true;
};

/// Reads a stack from the creative inventory. Throws MalformedData for an unknown item or a broken frame.
UntrustedSlot read_untrusted_slot(ByteReader& in);

struct HashedSlot {
  /// Air and 0 for the empty slot, however the client spelt it.
  Item item = Item::air;
  std::int32_t count = 0;
};

/// Reads a window click's optional hashed stack, presence flag included, and passes over the components' hashes.
/// Throws MalformedData for an unknown item or a broken frame.
HashedSlot read_hashed_slot(ByteReader& in);

}  // namespace orrery::net
