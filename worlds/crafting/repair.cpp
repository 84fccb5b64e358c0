#include "worlds/crafting/repair.hpp"

#include <algorithm>
#include <utility>

#include "worlds/data/enchantments.hpp"

namespace orrery {

bool is_curse(std::string_view enchantment) {
  static const data::Tag curses = data::find_tag("enchantment", "curse").value();
  const auto id = data::find_enchantment(enchantment);
  return id && data::contains(curses, *id);
}

Enchantments curses_of(const ItemStack& first, const ItemStack& second) {
  Enchantments curses;
  for (const ItemStack* stack : {&first, &second}) {
    for (const auto& [name, level] : enchantments_of(*stack)) {
      if (is_curse(name)) {
        curses[name] = std::max(curses[name], level);
      }
    }
  }
  return curses;
}

ItemStack with_pooled_durability(ItemStack stack, const ItemStack& first, const ItemStack& second) {
  constexpr std::int64_t bonus_percent = 5;
  const std::int32_t most = std::max(max_damage_of(first), max_damage_of(second));
  const std::int64_t left =
      most * bonus_percent / 100 + max_damage_of(first) - damage_of(first) + max_damage_of(second) - damage_of(second);
  return with_damage(with_component(std::move(stack), "max_damage", {most}),
                     static_cast<int>(std::max<std::int64_t>(most - left, 0)));
}

}  // namespace orrery
