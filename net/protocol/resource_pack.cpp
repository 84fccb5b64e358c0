#include "net/protocol/resource_pack.hpp"

#include "net/protocol/frame_writer.hpp"
#include "net/protocol/packet_ids.hpp"
#include "worlds/model/text.hpp"

namespace orrery::net {

void write_resource_pack(Bytes& out, Uuid id, const ResourcePack& pack) {
  write_frame(out, ConfigurationToClient::add_resource_pack, [&](PacketWriter& packet) {
    packet.uuid(id);
    packet.string(pack.url);
    packet.string(pack.sha1);
    packet.boolean(pack.required);
    packet.boolean(!pack.prompt.empty());
    if (!pack.prompt.empty()) {
      packet.text(literal(pack.prompt));
    }
  });
}

}  // namespace orrery::net
