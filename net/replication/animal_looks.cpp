#include "net/replication/animal_looks.hpp"

#include <algorithm>
#include <array>

#include "net/protocol/metadata_ids.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/registries.hpp"

namespace orrery::net {
namespace {

constexpr std::uint8_t sheared_flag = 0x10;
constexpr std::uint8_t sitting_flag = 0x01;
constexpr std::uint8_t tame_flag = 0x04;

struct VariantEntry {
  EntityKind kind;
  std::uint8_t index;
  MetadataType type;
};

/// Each type is named as its registry is.
constexpr std::array variant_entries{
    VariantEntry{entity_kinds::cat, metadata_index::cat::variant, MetadataType::cat_variant},
    VariantEntry{entity_kinds::chicken, metadata_index::chicken::variant, MetadataType::chicken_variant},
    VariantEntry{entity_kinds::cow, metadata_index::cow::variant, MetadataType::cow_variant},
    VariantEntry{entity_kinds::pig, metadata_index::pig::variant, MetadataType::pig_variant},
    VariantEntry{entity_kinds::wolf, metadata_index::wolf::variant, MetadataType::wolf_variant}};

/// In the order of the game's ids.
constexpr std::array<std::string_view, 6> rabbit_coats{"brown", "white", "black", "white_splotched", "gold", "salt"};

}  // namespace

void show(Tracked& animal, const Fleece& fleece) {
  if (animal.identity->kind == entity_kinds::sheep) {
    animal.metadata.set_byte(metadata_index::sheep::wool,
                             static_cast<std::uint8_t>(fleece.color) | (fleece.sheared ? sheared_flag : 0));
  }
}

void show(Tracked& animal, const Variant& variant) {
  const EntityKind kind = animal.identity->kind;
  if (const auto* entry = std::ranges::find(variant_entries, kind, &VariantEntry::kind);
      entry != variant_entries.end()) {
    if (const auto id = data::registry_id(name_of(entry->type), variant.name)) {
      animal.metadata.set(entry->index, entry->type, [&](PacketWriter& packet) { packet.varint(*id); });
    }
  } else if (kind == entity_kinds::rabbit) {
    const auto coat = std::ranges::find(rabbit_coats, variant.name) - rabbit_coats.begin();
    animal.metadata.set_number(metadata_index::rabbit::type, MetadataType::int_value,
                               static_cast<std::int32_t>(coat % std::ssize(rabbit_coats)));
  } else if (kind == entity_kinds::mooshroom) {
    animal.metadata.set_number(metadata_index::mooshroom::type, MetadataType::int_value,
                               variant.name == "brown" ? 1 : 0);
  }
}

void show(Tracked& animal, const Tame& tame) {
  namespace wolf = metadata_index::wolf;
  namespace cat = metadata_index::cat;
  static_assert(wolf::flags == cat::flags && wolf::owneruuid == cat::owneruuid);
  const EntityKind kind = animal.identity->kind;
  if (kind != entity_kinds::wolf && kind != entity_kinds::cat) {
    return;
  }
  animal.metadata.set_byte(wolf::flags, tame_flag | (tame.sitting ? sitting_flag : 0));
  animal.metadata.set(wolf::owneruuid, MetadataType::optional_uuid, [&](PacketWriter& packet) {
    packet.boolean(true);
    packet.uuid(tame.owner);
  });
  animal.metadata.set_number(kind == entity_kinds::wolf ? wolf::collar_color : cat::collar_color,
                             MetadataType::int_value, static_cast<std::int32_t>(tame.collar),
                             static_cast<std::int32_t>(Dye::red));
}

}  // namespace orrery::net
