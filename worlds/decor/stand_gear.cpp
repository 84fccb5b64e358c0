#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_defaults.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/decor/stand.hpp"
#include "worlds/items/held.hpp"
#include "worlds/items/stack_facts.hpp"
#include "worlds/mobs/species.hpp"
#include "worlds/model/decor.hpp"
#include "worlds/model/item_stack.hpp"
#include "worlds/model/minds.hpp"
#include "worlds/store/tx.hpp"
#include "worlds/survival/equipment.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

/// Where the bits of `Stand::locks` start that bar each thing.
enum class Lock : std::uint8_t { all = 0, taking = 8, putting = 16 };

bool is_locked(const Stand& stand, EquipmentSlot slot, Lock lock) {
  // By EquipmentSlot.
  constexpr std::array bits{0U, 5U, 1U, 2U, 3U, 4U};
  const unsigned bit = bits.at(static_cast<std::size_t>(slot)) + static_cast<unsigned>(lock);
  return (static_cast<std::uint32_t>(stand.locks) >> bit & 1U) != 0;
}

struct Zone {
  EquipmentSlot slot;
  /// As on a stand of full size.
  double low;
  double high;
};

// They overlap, and the first that holds something counts.
constexpr std::array<Zone, 4> tall_zones{{{EquipmentSlot::feet, 0.1, 0.55},
                                          {EquipmentSlot::chest, 0.9, 1.6},
                                          {EquipmentSlot::legs, 0.4, 1.2},
                                          {EquipmentSlot::head, 1.6, 4}}};
constexpr std::array<Zone, 4> small_zones{{{EquipmentSlot::feet, 0.1, 0.9},
                                           {EquipmentSlot::chest, 1.2, 1.9},
                                           {EquipmentSlot::legs, 0.4, 1.4},
                                           {EquipmentSlot::head, 1.6, 4}}};

EquipmentSlot touched_slot(const View& view, EntityId stand, double height_blocks) {
  const double height = height_blocks / view.scale_of(stand);
  const auto holds = [&](EquipmentSlot slot) { return !equipped(view, stand, slot).empty(); };
  for (const Zone& zone : view.find<Baby>(stand) != nullptr ? small_zones : tall_zones) {
    if (height >= zone.low && height < zone.high && holds(zone.slot)) {
      return zone.slot;
    }
  }
  return holds(EquipmentSlot::main_hand) ? EquipmentSlot::main_hand : EquipmentSlot::off_hand;
}

EquipmentSlot slot_on_stand(const ItemStack& stack) {
  const auto wearing = wearing_of(stack, entity_kinds::armor_stand);
  return wearing && std::ranges::count(equipment_slots, wearing->slot) > 0 ? wearing->slot : EquipmentSlot::main_hand;
}

bool stand_yields(const View& view, EntityId stand, EquipmentSlot slot) {
  const Stand build = stand_of(view, stand);
  return !is_locked(build, slot, Lock::all) && !is_locked(build, slot, Lock::taking);
}

}  // namespace

bool stand_takes(const View& view, EntityId stand, EquipmentSlot slot) {
  const Stand build = stand_of(view, stand);
  return !build.marker && (build.has_arms || std::ranges::count(armour_slots, slot) > 0) &&
         !is_locked(build, slot, Lock::all) && !is_locked(build, slot, Lock::putting);
}

bool swap_with_stand(Tx& tx, EntityId stand, const Offer& offer) {
  const ItemStack& held = offer.stack;
  const EquipmentSlot slot = held.empty() ? touched_slot(tx, stand, offer.at.y) : slot_on_stand(held);
  const ItemStack worn = equipped(tx, stand, slot);
  const bool may_take = worn.empty() || (stand_yields(tx, stand, slot) && held.count <= 1);
  const bool may_put = held.empty() || (stand_takes(tx, stand, slot) && held.item != items::name_tag);
  if (!may_take || !may_put || (held.empty() && worn.empty())) {
    return false;
  }
  set_equipped(tx, stand, slot, held.with_count(std::min(held.count, 1)));
  if (worn.empty()) {
    use_up_held(tx, offer.player, offer.hand);
  } else {
    set_held(tx, offer.player, offer.hand, worn);
  }
  if (const data::EquippableFacts* facts = data::equippable_of(held.item)) {
    sound_for_all(tx, stand, facts->sound.view());
  }
  return true;
}

}  // namespace orrery
