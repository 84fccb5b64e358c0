#pragma once

#include "actors/staff.hpp"
#include "net/replication/delivery.hpp"

namespace orrery::actors {

/// Gives each recipient's packets to their gateway, on this node or another. Any thread may call.
void deliver_anywhere(const Staff& staff, net::Delivery delivery);

/// Holds the bytes that these recipients need, each once however many share them.
Bytes encode_delivery(const net::Delivery& delivery, const std::vector<net::Recipient>& recipients);
/// Throws MalformedData.
net::Delivery decode_delivery(ByteSpan bytes);

}  // namespace orrery::actors
