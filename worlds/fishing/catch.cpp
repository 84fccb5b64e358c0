#include "worlds/fishing/catch.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "runtime/base/random.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/data/block_names.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/fluids/fluid.hpp"
#include "worlds/items/stack_facts.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/model/item_stack.hpp"
#include "worlds/store/view.hpp"
#include "worlds/workstations/enchanting.hpp"

namespace orrery {
namespace {

constexpr int treasure_levels = 30;

struct Find {
  Item item;
  int weight = 1;
  int count = 1;
  /// The greatest share of its durability that it comes with.
  double most_left = 1;
};

constexpr std::array fish_finds{Find{items::cod, 60}, Find{items::salmon, 25}, Find{items::tropical_fish, 2},
                                Find{items::pufferfish, 13}};
/// The last is found only in jungles.
constexpr std::array junk_finds{Find{items::lily_pad, 17},
                                Find{items::leather_boots, 10, 1, 0.9},
                                Find{items::leather, 10},
                                Find{items::bone, 10},
                                Find{items::potion, 10},
                                Find{items::string, 5},
                                Find{items::fishing_rod, 2, 1, 0.9},
                                Find{items::bowl, 10},
                                Find{items::stick, 5},
                                Find{items::ink_sac, 1, 10},
                                Find{items::tripwire_hook, 10},
                                Find{items::rotten_flesh, 10},
                                Find{items::bamboo, 10}};
constexpr std::array treasure_finds{Find{items::name_tag},
                                    Find{items::saddle},
                                    Find{items::bow, 1, 1, 0.25},
                                    Find{items::fishing_rod, 1, 1, 0.25},
                                    Find{items::book},
                                    Find{items::nautilus_shell}};

ItemStack draw_among(std::span<const Find> finds, Random& random) {
  int total = 0;
  for (const Find& find : finds) {
    total += find.weight;
  }
  int left = random.below(total);
  const Find& found = *std::find_if(finds.begin(), finds.end(), [&left](const Find& find) {
    left -= find.weight;
    return left < 0;
  });
  const ItemStack stack{found.item, found.count};
  if (found.most_left < 1) {
    const int uses = max_damage_of(stack);
    return with_damage(stack, std::min(static_cast<int>((1 - random.fraction() * found.most_left) * uses), uses - 1));
  }
  return found.item == items::potion ? with_potion(stack, "water") : stack;
}

enum class Layer : std::uint8_t { water, air, mixed };

Layer layer_of(BlockState state) {
  if (data::is_air(state) || is(state, blocks::lily_pad)) {
    return Layer::air;
  }
  return data::is_water(state) && fluid_of(state).is_source() && !data::has_collision(state) ? Layer::water
                                                                                             : Layer::mixed;
}

Layer layer_around(const View& view, BlockPos middle) {
  constexpr int radius = 2;
  const Layer layer = layer_of(state_at(view, middle));
  for (int x = -radius; x <= radius; ++x) {
    for (int z = -radius; z <= radius; ++z) {
      if (layer_of(state_at(view, middle + BlockPos{x, 0, z})) != layer) {
        return Layer::mixed;
      }
    }
  }
  return layer;
}

}  // namespace

ItemStack draw_catch(const Waters& waters, Random& random) {
  const auto weight = [&](int base, int quality) { return std::max(floor_to_int(base + quality * waters.luck), 0); };
  const int junk = weight(10, -2);
  const int treasure = waters.open ? weight(5, 2) : 0;
  const int roll = random.below(junk + treasure + std::max(weight(85, -1), 1));
  if (roll < junk) {
    return draw_among(std::span(junk_finds).first(junk_finds.size() - (waters.in_jungle ? 0 : 1)), random);
  }
  if (roll >= junk + treasure) {
    return draw_among(fish_finds, random);
  }
  const ItemStack found = draw_among(treasure_finds, random);
  return enchantability_of(found) > 0 ? enchanted_as_treasure(random, found, treasure_levels) : found;
}

bool is_open_water(const View& view, BlockPos bobber) {
  const std::array layers{layer_around(view, bobber.below()), layer_around(view, bobber),
                          layer_around(view, bobber.above()), layer_around(view, bobber.above(2))};
  return layers.front() == Layer::water && layers.back() != Layer::mixed && std::ranges::is_sorted(layers);
}

}  // namespace orrery
