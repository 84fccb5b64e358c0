#include "net/protocol/vehicle_packets.hpp"

#include "net/protocol/frame_writer.hpp"
#include "net/protocol/packet_ids.hpp"

namespace orrery::net {

void write_riders(Bytes& out, std::int32_t id, std::span<const std::int32_t> rider_ids) {
  write_frame(out, PlayToClient::set_passengers, [&](PacketWriter& packet) {
    packet.varint(id);
    packet.count(rider_ids.size());
    for (const std::int32_t rider_id : rider_ids) {
      packet.varint(rider_id);
    }
  });
}

void write_vehicle_placement(Bytes& out, const Placement& placement) {
  write_frame(out, PlayToClient::vehicle_move, [&](PacketWriter& packet) {
    packet.vec3(placement.position);
    packet.put<float>(placement.rotation.yaw);
    packet.put<float>(placement.rotation.pitch);
  });
}

void write_open_horse_window(Bytes& out, std::int32_t window, int columns, std::int32_t id) {
  write_frame(out, PlayToClient::open_horse_window, [&](PacketWriter& packet) {
    packet.varint(window);
    packet.varint(columns);
    packet.put<std::int32_t>(id);
  });
}

}  // namespace orrery::net
