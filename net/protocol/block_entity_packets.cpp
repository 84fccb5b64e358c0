#include "net/protocol/block_entity_packets.hpp"

#include <array>

#include "net/protocol/frame_writer.hpp"
#include "net/protocol/packet_ids.hpp"
#include "worlds/data/block_entity_names.hpp"
#include "worlds/format/nbt_codec.hpp"
#include "worlds/model/item_data.hpp"

namespace orrery::net {
namespace {

constexpr std::array<std::string_view, 10> drawn_keys{
    "Age",     "front_text", "back_text", "is_waxed",      "patterns",
    "profile", "sherds",     "SpawnData", "MinSpawnDelay", "RequiredPlayerRange"};
/// The longest text that a client may put on one side of a sign fits, and so does a head's skin.
constexpr std::size_t max_drawn_part_bytes = 8192;

nbt::List displayed_stacks(const std::vector<ItemStack>& stacks) {
  nbt::List displayed;
  for (std::size_t slot = 0; slot < stacks.size(); ++slot) {
    if (stacks[slot].empty()) {
      continue;
    }
    nbt::Compound fields = to_nbt(stacks[slot]);
    if (nbt::most_encoded_bytes(fields) > max_drawn_part_bytes) {
      fields.erase("components");
    }
    fields.set("Slot", {static_cast<std::int8_t>(slot)});
    displayed.push_back({std::move(fields)});
  }
  return displayed;
}

}  // namespace

nbt::Compound shown_data_of(const BlockEntity& row) {
  nbt::Compound shown;
  for (const std::string_view key : drawn_keys) {
    const nbt::Tag* part = row.data ? row.data->find(key) : nullptr;
    if (part != nullptr && nbt::most_encoded_bytes(*part) <= max_drawn_part_bytes) {
      shown.set(std::string(key), *part);
    }
  }
  if (row.kind == block_entity_kinds::campfire || row.kind == block_entity_kinds::shelf) {
    if (nbt::List stacks = displayed_stacks(row.stacks); !stacks.empty()) {
      shown.set("Items", {std::move(stacks)});
    }
  }
  return shown;
}

void write_block_entity(Bytes& out, BlockPos at, BlockEntityKind kind, const nbt::Compound& shown) {
  write_frame(out, PlayToClient::tile_entity_data, [&](PacketWriter& packet) {
    packet.position(at);
    packet.varint(static_cast<std::int32_t>(kind));
    nbt::write(packet, shown);
  });
}

}  // namespace orrery::net
