#pragma once

#include "actors/staff.hpp"
#include "actors/world/relocation.hpp"
#include "net/replication/delivery.hpp"

namespace orrery::actors {

/// Gives each recipient's packets to their gateway, on this node or another. Any thread may call. In a cluster it
/// numbers them and adds the cast, for which it keeps one world's `addressees`.
void deliver_anywhere(const Staff& staff, Addressees& addressees, net::Delivery delivery);

/// Holds the bytes that the recipients need, each once however many share them.
Bytes encode_delivery(const net::Delivery& delivery);
/// Throws MalformedData.
net::Delivery decode_delivery(ByteSpan bytes);

}  // namespace orrery::actors
