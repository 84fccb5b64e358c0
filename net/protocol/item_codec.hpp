#pragma once

#include <cstdint>

#include "runtime/base/bytes.hpp"
#include "worlds/model/item_stack.hpp"

namespace orrery::net {

/// Writes a Slot. Components that Orrery does not understand stay on the server, so any stack is safe to send.
void write_slot(ByteWriter& out, const ItemStack& stack);

/// For a stack that is only looked at, on the ground or on a body. Large components, which do not change its looks, are
/// left out: a heap of such stacks would be more than a connection may have waiting, and keep everyone from the place.
void write_slot_for_show(ByteWriter& out, const ItemStack& stack);

struct UntrustedSlot {
  /// Its components pass check_components. The count is as the client sent it, at least 1 unless the stack is empty.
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
