#include "tests/net/replication/model_client.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <zlib.h>

#include "net/protocol/component_codec.hpp"
#include "net/protocol/frame_writer.hpp"
#include "net/protocol/metadata_ids.hpp"
#include "worlds/format/nbt_codec.hpp"

namespace orrery::testing {
namespace {

using enum net::PlayToClient;

Bytes inflated(ByteReader frame) {
  uLongf size = frame.varint();
  const ByteSpan rest = frame.raw(frame.remaining());
  if (size == 0) {
    require(rest.size() < net::compression_threshold_bytes, "a large packet is compressed");
    return {rest.begin(), rest.end()};
  }
  Bytes packet(size);
  uLong used = rest.size();
  require(size >= net::compression_threshold_bytes, "a small packet is not compressed");
  require(uncompress2(packet.data(), &size, rest.data(), &used) == Z_OK, "a compressed packet inflates");
  require(size == packet.size() && used == rest.size(), "a compressed packet has its stated sizes");
  return packet;
}

std::int32_t signed_field(std::uint64_t word, int shift, int bits) {
  return static_cast<std::int32_t>(static_cast<std::int64_t>(word << (64 - shift - bits)) >> (64 - bits));
}

Vec3 read_vec3(ByteReader& in) {
  return {in.get<double>(), in.get<double>(), in.get<double>()};
}

void skip_velocity(ByteReader& in) {
  if (const auto first = in.get<std::uint8_t>(); first != 0) {
    in.raw(5);
    if ((first & 4U) != 0) {
      in.varint();
    }
  }
}

ItemStack read_slot(ByteReader& in) {
  const std::int32_t count = in.varint();
  if (count == 0) {
    return {};
  }
  ItemStack stack{static_cast<Item>(in.varint()), count};
  const std::int32_t added = in.varint();
  const std::int32_t removed = in.varint();
  net::PacketReader components(in.raw(in.remaining()));
  for (int index = 0; index < added + removed; ++index) {
    const std::string_view name = net::component_name(components.varint());
    if (index < added) {
      net::read_component(components, name);
    }
  }
  in = ByteReader(components.raw(components.remaining()));
  return stack;
}

/// 0 for a value that is no number.
float read_metadata_number(ByteReader& in, net::MetadataType type) {
  using enum net::MetadataType;
  switch (type) {
    case byte:
      return in.get<std::uint8_t>();
    case float_value:
      return in.get<float>();
    case optional_component:
      if (in.get<bool>()) {
        nbt::read(in);
      }
      return 0;
    case optional_block_pos:
    case optional_uuid:
      in.raw(in.get<bool>() ? (type == optional_uuid ? 16 : 8) : 0);
      return 0;
    case particles:
      for (int left = in.varint(); left > 0; --left) {
        in.varint();
        in.raw(4);
      }
      return 0;
    case villager_data:
      in.varint();
      in.varint();
      return static_cast<float>(in.varint());
    default:
      return static_cast<float>(in.varlong());
  }
}

void read_metadata(ByteReader& in, ModelEntity& entity) {
  for (int index = in.get<std::uint8_t>(); index != 0xff; index = in.get<std::uint8_t>()) {
    const auto type = static_cast<net::MetadataType>(in.varint());
    if (type == net::MetadataType::item_stack) {
      entity.item = read_slot(in);
    } else {
      entity.numbers[index] = read_metadata_number(in, type);
    }
  }
}

void read_equipment(ByteReader& in, ModelEntity& entity) {
  for (bool more = true; more;) {
    const auto slot = in.get<std::uint8_t>();
    entity.equipment.at(slot & 0x7fU) = read_slot(in);
    more = slot >= 0x80;
  }
}

void read_move(ByteReader& in, ModelEntity& entity, bool steps, bool turns) {
  if (steps) {
    for (double* axis : {&entity.position.x, &entity.position.y, &entity.position.z}) {
      const auto step = in.get<std::int16_t>();
      *axis = step == 0 ? *axis : (std::floor(*axis * 4096 + 0.5) + step) / 4096;
    }
  }
  if (turns) {
    entity.yaw = in.get<std::uint8_t>();
    in.raw(1);
  }
  in.raw(1);
}

void read_placement(ByteReader& in, ModelEntity& entity) {
  entity.position = read_vec3(in);
  read_vec3(in);
  entity.yaw = net::angle_of(in.get<float>());
  in.get<float>();
}

}  // namespace

std::vector<Packet> packets_in(ByteSpan frames) {
  std::vector<Packet> packets;
  for (ByteReader in(frames); in.remaining() > 0;) {
    const Bytes packet = inflated(ByteReader(in.raw(in.varint())));
    ByteReader fields(packet);
    const net::PlayToClient id{fields.varint()};
    const ByteSpan body = fields.raw(fields.remaining());
    packets.push_back({id, {body.begin(), body.end()}});
  }
  return packets;
}

void ModelClient::receive(const net::Delivery& delivery, const net::Recipient& recipient) {
  if (recipient.entrance) {
    entrance = recipient.entrance;
  }
  for (const net::Slice slice : recipient.slices) {
    for (Packet& packet : packets_in(ByteSpan(*delivery.blobs.at(slice.blob)).subspan(slice.offset, slice.size))) {
      ByteReader in(packet.body);
      if (apply_to_terrain(packet.id, in) || apply_to_entities(packet.id, in) || apply_to_player(packet.id, in)) {
        require(in.remaining() == 0, "a packet has no bytes left over");
      }
      received.push_back(std::move(packet));
    }
  }
}

std::vector<Packet> ModelClient::got(net::PlayToClient id) const {
  std::vector<Packet> found;
  std::ranges::copy_if(received, std::back_inserter(found), [id](const Packet& packet) { return packet.id == id; });
  return found;
}

void ModelClient::predict(const actions::SlotClaim& claim) {
  (claim.slot < 0 ? cursor : slots.at(claim.slot)) = ItemStack{claim.item}.with_count(claim.count);
}

bool ModelClient::apply_to_terrain(net::PlayToClient id, ByteReader& in) {
  if (id == map_chunk) {
    chunks[{in.get<std::int32_t>(), in.get<std::int32_t>()}].read(in);
    ++chunks_in_batch_;
  } else if (id == unload_chunk) {
    const auto z = in.get<std::int32_t>();
    require(chunks.erase({in.get<std::int32_t>(), z}) == 1, "only a loaded chunk is forgotten");
  } else if (id == update_light) {
    chunks.at({in.varint(), in.varint()}).read_light(in);
  } else if (id == block_change) {
    const auto word = in.get<std::uint64_t>();
    const BlockPos at{signed_field(word, 38, 26), signed_field(word, 0, 12), signed_field(word, 12, 26)};
    chunks.at(at.chunk()).set_block(at, static_cast<BlockState>(in.varint()));
  } else if (id == multi_block_change) {
    read_section_blocks(in);
  } else if (id == chunk_batch_start) {
    chunks_in_batch_ = 0;
  } else if (id == chunk_batch_finished) {
    require(in.varint() == chunks_in_batch_, "a batch states its size");
    ++unanswered_batches;
  } else {
    return false;
  }
  return true;
}

void ModelClient::read_section_blocks(ByteReader& in) {
  const auto word = in.get<std::uint64_t>();
  ModelChunk& chunk = chunks.at({signed_field(word, 42, 22), signed_field(word, 20, 22)});
  for (int left = in.varint(); left > 0; --left) {
    const auto record = static_cast<int>(in.varlong());
    chunk.set_block({record >> 8 & 15, signed_field(word, 0, 20) * 16 + (record & 15), record >> 4 & 15},
                    static_cast<BlockState>(record >> 12));
  }
}

bool ModelClient::apply_to_entities(net::PlayToClient id, ByteReader& in) {
  if (id == spawn_entity) {
    read_spawn(in);
  } else if (id == entity_destroy) {
    for (int left = in.varint(); left > 0; --left) {
      require(entities.erase(in.varint()) == 1, "only a known entity is removed");
    }
  } else if (id == rel_entity_move || id == entity_move_look || id == entity_look) {
    read_move(in, entities.at(in.varint()), id != entity_look, id != rel_entity_move);
  } else if (id == sync_entity_position) {
    read_placement(in, entities.at(in.varint()));
    in.raw(1);
  } else if (id == entity_head_rotation) {
    ModelEntity& turned = entities.at(in.varint());
    turned.head_yaw = in.get<std::uint8_t>();
  } else if (id == entity_velocity) {
    const std::int32_t pushed = in.varint();
    require(pushed == wire_id || entities.contains(pushed), "only a known entity has a velocity");
    skip_velocity(in);
  } else if (id == entity_metadata) {
    read_metadata(in, entity(in.varint()));
  } else if (id == entity_equipment) {
    read_equipment(in, entities.at(in.varint()));
  } else if (id == animation || id == collect) {
    require(entities.contains(in.varint()), "only a known entity swings or is picked up");
    in.raw(in.remaining());
  } else {
    return false;
  }
  return true;
}

void ModelClient::read_spawn(ByteReader& in) {
  const std::int32_t id = in.varint();
  require(id != wire_id && !entities.contains(id), "an entity spawns once, and never for its own client");
  ModelEntity& spawned = entities[id];
  spawned.identity.uuid = {in.get<std::uint64_t>(), in.get<std::uint64_t>()};
  spawned.identity.kind = static_cast<EntityKind>(in.varint());
  spawned.position = read_vec3(in);
  skip_velocity(in);
  in.raw(1);
  spawned.yaw = in.get<std::uint8_t>();
  spawned.head_yaw = in.get<std::uint8_t>();
  in.varint();
}

bool ModelClient::apply_to_player(net::PlayToClient id, ByteReader& in) {
  if (id == position) {
    unconfirmed_teleport = in.varint();
    read_placement(in, self);
    require(in.get<std::uint32_t>() == 0, "a teleport is absolute");
  } else if (id == update_health) {
    health = in.get<float>();
    in.raw(5);
  } else if (id == open_window) {
    window = in.varint();
    in.varint();
    nbt::read(in);
  } else if (id == close_window) {
    in.varint();
    window = 0;
  } else if (id == window_items) {
    require(in.varint() == window, "contents are for the open window");
    state_id = in.varint();
    slots.resize(in.varint());
    std::ranges::generate(slots, [&] { return read_slot(in); });
    cursor = read_slot(in);
  } else if (id == set_slot) {
    const std::int32_t of_window = in.varint();
    require(of_window == window || of_window == 0, "a slot is in the open window or the inventory");
    state_id = in.varint();
    const auto slot = in.get<std::int16_t>();
    const ItemStack stack = read_slot(in);
    if (of_window == window) {
      slots.at(slot) = stack;
    }
  } else if (id == set_cursor_item) {
    cursor = read_slot(in);
  } else if (id == held_item_slot) {
    selected = in.varint();
  } else {
    return false;
  }
  return true;
}

}  // namespace orrery::testing
