#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/behaviour.hpp"
#include "worlds/blocks/placed_block.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/decor/decor.hpp"
#include "worlds/decor/hanging.hpp"
#include "worlds/decor/motifs.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/entities/things.hpp"
#include "worlds/items/held.hpp"
#include "worlds/model/decor.hpp"
#include "worlds/model/entity_data.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/model/item_stack.hpp"
#include "worlds/model/names.hpp"
#include "worlds/model/nbt.hpp"
#include "worlds/store/tx.hpp"
#include "worlds/survival/damage.hpp"

namespace orrery {
namespace {

/// Any of the largest that fit, unless the stack names its own.
std::optional<std::string_view> choose_motif(const View& view, BlockPos at, Face facing, const ItemStack& stack) {
  const nbt::Tag* named = component(stack, "painting/variant");
  if (const auto* name = named != nullptr ? named->as<std::string>() : nullptr) {
    return motif_named(without_namespace(*name)).name;
  }
  std::vector<std::string_view> largest;
  int largest_area = 0;
  for (const Motif& motif : all_motifs()) {
    const int area = motif.width * motif.height;
    if (motif.placeable && area >= largest_area &&
        can_hang(view, entity_kinds::painting, at, {.facing = facing, .motif = std::string(motif.name)})) {
      largest.resize(area > largest_area ? 0 : largest.size());
      largest.push_back(motif.name);
      largest_area = area;
    }
  }
  if (largest.empty()) {
    return std::nullopt;
  }
  return largest[random_at(view, "motif", at).below(static_cast<int>(largest.size()))];
}

bool hang_painting(Tx& tx, PlacedBlock wall, const Touch& touch) {
  if (is_vertical(touch.face)) {
    return false;
  }
  const auto motif = choose_motif(tx, wall.at.beside(touch.face), touch.face, held_by(tx, touch.player, touch.hand));
  return motif &&
         hang_held(tx, wall, touch, entity_kinds::painting, {.facing = touch.face, .motif = std::string(*motif)});
}

bool knock_painting(Tx& tx, EntityId painting, const Damage& damage) {
  if (!shakes_hanging(tx, painting, damage)) {
    return false;
  }
  take_down(tx, painting, damage.attacker);
  return true;
}

}  // namespace

void add_paintings(ThingTable& table) {
  table[entity_kinds::painting] = {update_hanging, [](EntityData& painting) { painting.set(Hanging{}); },
                                   knock_painting};
}

void add_paintings(Behaviours& behaviours) {
  behaviours.items("painting", {.use_on_block = hang_painting});
}

}  // namespace orrery
