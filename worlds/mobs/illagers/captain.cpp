#include "worlds/mobs/illagers/captain.hpp"

#include <array>
#include <string>
#include <utility>
#include <vector>

#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/entities/spoils.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/raids/raid.hpp"
#include "worlds/survival/equipment.hpp"

namespace orrery {
namespace {

nbt::Tag word_tag(const char* word) {
  return {std::string(word)};
}

nbt::Tag compound_tag(std::vector<nbt::Entry> entries) {
  return {nbt::Compound(std::move(entries))};
}

ItemStack weave_ominous_banner() {
  constexpr std::array<std::array<const char*, 2>, 8> design{{{"rhombus", "cyan"},
                                                              {"stripe_bottom", "light_gray"},
                                                              {"stripe_center", "gray"},
                                                              {"border", "light_gray"},
                                                              {"stripe_middle", "black"},
                                                              {"half_horizontal", "light_gray"},
                                                              {"circle", "light_gray"},
                                                              {"border", "black"}}};
  nbt::List layers;
  layers.reserve(design.size());
  for (const auto& [pattern, color] : design) {
    layers.push_back(compound_tag({{"pattern", word_tag(pattern)}, {"color", word_tag(color)}}));
  }
  ItemStack banner = with_component({items::white_banner, 1}, "banner_patterns", {layers});
  banner =
      with_component(banner, "item_name", compound_tag({{"translate", word_tag("block.minecraft.ominous_banner")}}));
  banner = with_component(banner, "tooltip_display",
                          compound_tag({{"hidden_components", {nbt::List{word_tag("banner_patterns")}}}}));
  return with_component(banner, "rarity", word_tag("uncommon"));
}

}  // namespace

const ItemStack& ominous_banner() {
  static const ItemStack banner = weave_ominous_banner();
  return banner;
}

void make_captain(Tx& tx, EntityId mob) {
  set_equipped(tx, mob, EquipmentSlot::head, ominous_banner());
}

void drop_captains_spoils(const Mob& mob) {
  if (equipped(mob.tx, mob.id, EquipmentSlot::head) != ominous_banner() || !rule_is_on(mob.tx, GameRule::mob_drops)) {
    return;
  }
  Random random = mob.random("captain");
  set_equipped(mob.tx, mob.id, EquipmentSlot::head, {});
  drop_from_entity(mob.tx, mob.id, ominous_banner(), random);
  if (mob.kind == entity_kinds::pillager && raid_of(mob.tx, mob.id) == nullptr) {
    const nbt::Tag amplifier{random.below(Raid::highest_omen_level)};
    drop_from_entity(mob.tx, mob.id, with_component({items::ominous_bottle, 1}, "ominous_bottle_amplifier", amplifier),
                     random);
  }
}

}  // namespace orrery
