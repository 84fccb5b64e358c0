#include "net/protocol/configuration_packets.hpp"

#include "net/protocol/frame_writer.hpp"
#include "net/protocol/packet_ids.hpp"
#include "net/protocol/releases.hpp"
#include "worlds/data/registries.hpp"
#include "worlds/data/tags.hpp"

namespace orrery::net {
namespace {

Bytes encode_opening() {
  Bytes out;
  write_frame(out, ConfigurationToClient::custom_payload, [](PacketWriter& packet) {
    packet.identifier("brand");
    packet.string("Orrery");
  });
  write_frame(out, ConfigurationToClient::select_known_packs, [](PacketWriter& packet) {
    packet.count(releases.size());
    for (const std::string_view release : releases) {
      packet.string(core_pack_namespace);
      packet.string(core_pack_name);
      packet.string(release);
    }
  });
  return out;
}

void write_registry(PacketWriter& packet, const data::Registry& registry, bool with_contents) {
  packet.identifier(registry.name);
  packet.count(registry.size());
  for (std::size_t id = 0; id < registry.size(); ++id) {
    packet.identifier(registry.name_of(id));
    packet.boolean(with_contents);
    if (with_contents) {
      packet.raw(registry.nbt(id));
    }
  }
}

void write_tags(PacketWriter& packet) {
  packet.count(data::tag_lists().size());
  for (const data::TagList& list : data::tag_lists()) {
    packet.identifier(list.registry);
    packet.count(list.size());
    for (std::size_t index = 0; index < list.size(); ++index) {
      const data::Tag tag = list[index];
      packet.identifier(tag.name);
      packet.count(tag.members.size());
      for (const std::uint16_t member : tag.members) {
        packet.varint(member);
      }
    }
  }
}

Bytes encode_data(bool with_contents) {
  Bytes out;
  write_frame(out, ConfigurationToClient::feature_flags, [](PacketWriter& packet) {
    packet.count(1);
    packet.identifier("vanilla");
  });
  for (const data::Registry& registry : data::synced_registries()) {
    write_frame(out, ConfigurationToClient::registry_data,
                [&](PacketWriter& packet) { write_registry(packet, registry, with_contents); });
  }
  write_frame(out, ConfigurationToClient::tags, write_tags);
  write_frame(out, ConfigurationToClient::finish_configuration);
  out.shrink_to_fit();
  return out;
}

}  // namespace

ByteSpan configuration_opening() {
  static const Bytes frames = encode_opening();
  return frames;
}

ByteSpan configuration_data(bool client_has_core_pack) {
  if (client_has_core_pack) {
    static const Bytes names_only = encode_data(false);
    return names_only;
  }
  static const Bytes with_contents = encode_data(true);
  return with_contents;
}

}  // namespace orrery::net
