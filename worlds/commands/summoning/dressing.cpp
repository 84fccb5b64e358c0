#include "worlds/commands/summoning/dressing.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "worlds/commands/parsing/item_types.hpp"
#include "worlds/data/attribute_names.hpp"
#include "worlds/data/entities.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/decor/hanging.hpp"
#include "worlds/decor/motifs.hpp"
#include "worlds/items/fields.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/model/entity_data.hpp"
#include "worlds/model/item_stack.hpp"
#include "worlds/model/names.hpp"
#include "worlds/model/nbt.hpp"
#include "worlds/survival/attributes.hpp"

namespace orrery {
namespace {

using Outcome = Result<bool, Text>;

constexpr std::array<std::pair<std::string_view, bool Quirks::*>, 4> common_quirks{
    {{"Invulnerable", &Quirks::invulnerable},
     {"Silent", &Quirks::silent},
     {"NoGravity", &Quirks::weightless},
     {"Glowing", &Quirks::glowing}}};
/// By EquipmentSlot.
constexpr std::array<std::string_view, Gear::slot_count> gear_names{"mainhand", "offhand", "feet",
                                                                    "legs",     "chest",   "head"};
constexpr std::array<std::string_view, Stand::limb_count> limb_names{"Head",     "Body",    "LeftArm",
                                                                     "RightArm", "LeftLeg", "RightLeg"};
constexpr std::array<Vec3, Stand::limb_count> usual_pose{{{}, {}, {-10, 0, -10}, {-15, 0, 10}, {-1, 0, -1}, {1, 0, 1}}};
constexpr std::array painting_facings{Face::south, Face::west, Face::north, Face::east};

template <class Part>
Part& made(std::optional<Part>& part) {
  return part ? *part : part.emplace();
}

/// Hands a whole number in the range to `take`.
Outcome read_whole(const nbt::Entry& entry, std::int32_t least, std::int32_t most, const auto& take) {
  const auto value = nbt::whole_number(entry.tag);
  if (!value || *value < least || *value > most) {
    return literal(entry.name + " must be a whole number from " + std::to_string(least) + " to " +
                   std::to_string(most));
  }
  take(static_cast<std::int32_t>(*value));
  return true;
}

Outcome read_switch(const nbt::Entry& entry, const auto& take) {
  const auto value = nbt::number(entry.tag);
  if (!value) {
    return literal(entry.name + " must be true or false");
  }
  take(*value != 0);
  return true;
}

Outcome read_stack(const nbt::Tag& tag, ItemStack& stack) {
  const auto* tags = tag.as<nbt::Compound>();
  const auto read = commands::stack_from_argument(tags != nullptr ? *tags : nbt::Compound{});
  if (!read) {
    return read.error();
  }
  stack = *read;
  return true;
}

Outcome read_gear(const nbt::Tag& tag, Gear& gear) {
  const Text malformed = literal("equipment must name items for mainhand, offhand, head, chest, legs or feet");
  const Fields fields(&tag);
  for (const nbt::Entry& worn : fields.entries()) {
    const auto* slot = std::ranges::find(gear_names, worn.name);
    if (slot == gear_names.end()) {
      return malformed;
    }
    if (Outcome outcome = read_stack(worn.tag, gear.stacks[slot - gear_names.begin()]); !outcome) {
      return outcome;
    }
  }
  return fields ? Outcome(true) : Outcome(malformed);
}

Outcome read_pose(const nbt::Tag& tag, Stand& stand) {
  const Text malformed = literal("Pose must give three angles for Head, Body, LeftArm, RightArm, LeftLeg or RightLeg");
  const Fields fields(&tag);
  const auto degrees = [](const nbt::Tag& angle) { return std::fmod(nbt::number(angle).value_or(NAN), 360); };
  stand.pose.assign(usual_pose.begin(), usual_pose.end());
  for (const nbt::Entry& bent : fields.entries()) {
    const auto* limb = std::ranges::find(limb_names, bent.name);
    const auto angles = elements_of(&bent.tag);
    if (limb == limb_names.end() || angles.size() != 3) {
      return malformed;
    }
    const Vec3 turned{degrees(angles[0]), degrees(angles[1]), degrees(angles[2])};
    if (std::isnan(turned.length_squared())) {
      return malformed;
    }
    stand.pose[limb - limb_names.begin()] = turned;
  }
  return fields ? Outcome(true) : Outcome(malformed);
}

Outcome read_youth(Dressing& dressing, const nbt::Entry& entry) {
  return read_switch(entry, [&](bool young) { dressing.baby = young ? std::optional(Baby{}) : std::nullopt; });
}

Outcome read_stand_tag(Dressing& dressing, const nbt::Entry& entry) {
  Stand& stand = made(dressing.stand);
  if (entry.name == "Small") {
    return read_youth(dressing, entry);
  }
  if (entry.name == "ShowArms") {
    return read_switch(entry, [&](bool on) { stand.has_arms = on; });
  }
  if (entry.name == "NoBasePlate") {
    return read_switch(entry, [&](bool on) { stand.has_base = !on; });
  }
  if (entry.name == "Marker") {
    return read_switch(entry, [&](bool on) { stand.marker = on; });
  }
  if (entry.name == "DisabledSlots") {
    return read_whole(entry, INT32_MIN, INT32_MAX, [&](std::int32_t bits) { stand.locks = bits; });
  }
  return entry.name == "Pose" ? read_pose(entry.tag, stand) : false;
}

Outcome read_frame_tag(Hanging& frame, const nbt::Entry& entry) {
  if (entry.name == "Facing") {
    return read_whole(entry, 0, all_faces.size() - 1, [&](std::int32_t id) { frame.facing = all_faces.at(id); });
  }
  if (entry.name == "ItemRotation") {
    return read_whole(entry, 0, Hanging::turn_count - 1, [&](std::int32_t turns) { frame.turns = turns; });
  }
  if (entry.name == "Fixed") {
    return read_switch(entry, [&](bool on) { frame.fixed = on; });
  }
  return entry.name == "Item" ? read_stack(entry.tag, frame.stack) : false;
}

Outcome read_painting_tag(Hanging& painting, const nbt::Entry& entry) {
  if (entry.name == "facing") {
    return read_whole(entry, 0, painting_facings.size() - 1,
                      [&](std::int32_t id) { painting.facing = painting_facings.at(id); });
  }
  if (entry.name != "variant") {
    return false;
  }
  const auto* name = entry.tag.as<std::string>();
  painting.motif = name != nullptr ? without_namespace(*name) : "";
  if (motif_named(painting.motif).name != painting.motif) {
    return literal("variant must name a painting, such as kebab");
  }
  return true;
}

Outcome read_mob_tag(Dressing& dressing, EntityKind kind, const nbt::Entry& entry) {
  const bool is_cube = kind == entity_kinds::slime || kind == entity_kinds::magma_cube;
  if (entry.name == "PersistenceRequired") {
    // What is summoned never despawns.
    return read_switch(entry, [](bool /*on*/) {});
  }
  if (entry.name == "Size" && is_cube) {
    return read_whole(entry, 0, CubeSize::largest - 1, [&](std::int32_t size) { dressing.cube = CubeSize{size + 1}; });
  }
  if (entry.name == "IsBaby" && !is_cube) {
    return read_youth(dressing, entry);
  }
  if (entry.name != "Age" || is_cube) {
    return false;
  }
  return read_whole(entry, INT32_MIN, INT32_MAX, [&](std::int32_t ticks) {
    if (ticks < 0) {
      dressing.baby = Baby{-std::max(ticks, -Baby::childhood_ticks)};
    }
  });
}

}  // namespace

Result<bool, Text> read_dressing(Dressing& dressing, EntityKind kind, const nbt::Entry& entry) {
  for (const auto& common : common_quirks) {
    if (entry.name == common.first) {
      return read_switch(entry, [&](bool on) { dressing.quirks.*common.second = on; });
    }
  }
  if (entry.name == "Invisible" && (is_frame(kind) || kind == entity_kinds::armor_stand)) {
    return read_switch(entry, [&](bool on) { dressing.quirks.invisible = on; });
  }
  if (is_hanging_kind(kind)) {
    return (is_frame(kind) ? read_frame_tag : read_painting_tag)(made(dressing.hanging), entry);
  }
  if (!data::is_living(kind)) {
    return false;
  }
  if (entry.name == "equipment") {
    return read_gear(entry.tag, made(dressing.gear));
  }
  return kind == entity_kinds::armor_stand ? read_stand_tag(dressing, entry) : read_mob_tag(dressing, kind, entry);
}

void dress(EntityData& entity, const Dressing& dressing) {
  const auto put_on = [&](const auto&... parts) { ((parts ? entity.set(*parts) : void()), ...); };
  put_on(dressing.gear, dressing.baby, dressing.cube, dressing.stand);
  if (dressing.quirks != Quirks{}) {
    entity.set(dressing.quirks);
  }
  if (is_hanging_kind(entity.identity->kind)) {
    hang(entity, dressing.hanging.value_or(Hanging{}));
  }
  if (dressing.cube) {
    const Loadout loadout{.kind = entity.identity->kind, .cube_size = dressing.cube->size};
    entity.set(Health{.points = static_cast<float>(attribute_of(loadout, attributes::max_health))});
  }
}

}  // namespace orrery
