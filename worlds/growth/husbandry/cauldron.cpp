#include "worlds/growth/husbandry/cauldron.hpp"

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/crafting/colors.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/growth/husbandry/bottles.hpp"
#include "worlds/items/held.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/survival/burning.hpp"
#include "worlds/survival/contact/exposure.hpp"

namespace orrery {
namespace {

constexpr int full_cauldron = 3;

struct Filling {
  Block cauldron;
  Item bucket;
  std::string_view poured_sound;
  std::string_view scooped_sound;
};

constexpr std::array fillings{
    Filling{blocks::water_cauldron, items::water_bucket, "item.bucket.empty", "item.bucket.fill"},
    Filling{blocks::lava_cauldron, items::lava_bucket, "item.bucket.empty_lava", "item.bucket.fill_lava"},
    Filling{blocks::powder_snow_cauldron, items::powder_snow_bucket, "item.bucket.empty_powder_snow",
            "item.bucket.fill_powder_snow"}};

int depth_of(BlockState cauldron) {
  return is(cauldron, blocks::lava_cauldron) ? full_cauldron : data::number(cauldron, Property::level);
}

BlockState cauldron_with(Block kind, int depth) {
  return data::with_number(data::default_state(depth > 0 ? kind : blocks::cauldron), Property::level, depth);
}

bool can_top_up(BlockState cauldron, Block kind) {
  return is(cauldron, blocks::cauldron) || (is(cauldron, kind) && depth_of(cauldron) < full_cauldron);
}

/// One of the stack without its dye or its last pattern. Empty if there is nothing to wash off.
ItemStack washed(const ItemStack& stack) {
  static const data::Tag dyed = data::find_tag("item", "cauldron_can_remove_dye").value();
  static const data::Tag boxes = data::find_tag("item", "shulker_boxes").value();
  static const data::Tag banners = data::find_tag("item", "banners").value();
  if (data::contains(dyed, stack.item) && component(stack, "dyed_color") != nullptr) {
    return without_component(stack.with_count(1), "dyed_color");
  }
  if (data::contains(boxes, stack.item) && stack.item != items::shulker_box) {
    return {items::shulker_box, 1, stack.components};
  }
  if (nbt::List layers = banner_layers(stack); data::contains(banners, stack.item) && !layers.empty()) {
    layers.pop_back();
    return layers.empty() ? without_component(stack.with_count(1), "banner_patterns")
                          : with_component(stack.with_count(1), "banner_patterns", {std::move(layers)});
  }
  return {};
}

/// What one of the held items and the cauldron become.
struct Dip {
  ItemStack item;
  BlockState cauldron{};
  std::string_view sound;
};

std::optional<Dip> dip_of(const View& view, PlacedBlock cauldron, const ItemStack& held) {
  const int depth = depth_of(cauldron.state);
  for (const Filling& filling : fillings) {
    if (held.item == filling.bucket) {
      const bool drowned = filling.bucket != items::water_bucket && data::is_water(state_at(view, cauldron.at.above()));
      return drowned ? Dip{held, cauldron.state}
                     : Dip{{items::bucket, 1}, cauldron_with(filling.cauldron, full_cauldron), filling.poured_sound};
    }
    if (held.item == items::bucket && is(cauldron.state, filling.cauldron) && depth == full_cauldron) {
      return Dip{{filling.bucket, 1}, data::default_state(blocks::cauldron), filling.scooped_sound};
    }
  }
  if (is_water_bottle(held) && can_top_up(cauldron.state, blocks::water_cauldron)) {
    return Dip{{items::glass_bottle, 1}, cauldron_with(blocks::water_cauldron, depth + 1), "item.bottle.empty"};
  }
  if (!is(cauldron.state, blocks::water_cauldron)) {
    return std::nullopt;
  }
  const BlockState lower = cauldron_with(blocks::water_cauldron, depth - 1);
  const Dip dip =
      held.item == items::glass_bottle ? Dip{water_bottle(), lower, "item.bottle.fill"} : Dip{washed(held), lower};
  return dip.item.empty() ? std::nullopt : std::optional{dip};
}

bool dip_held(Tx& tx, PlacedBlock cauldron, const Touch& touch, const ItemStack& held) {
  const auto dip = dip_of(tx, cauldron, held);
  if (dip) {
    exchange_held(tx, touch.player, touch.hand, dip->item);
    change_block(tx, cauldron.at, dip->cauldron);
    if (!dip->sound.empty()) {
      play_sound(tx, dip->sound, cauldron.at.center());
    }
  }
  return dip.has_value();
}

/// Snow that puts out a fire melts.
void bathe(Tx& tx, PlacedBlock cauldron, EntityId entity) {
  const int depth = depth_of(cauldron.state);
  const double surface = cauldron.at.y + (6 + 3 * depth) / 16.0;
  if (tx.get<Body>(entity).position.y >= surface) {
    return;
  }
  if (is(cauldron.state, blocks::lava_cauldron)) {
    scald_in_lava(tx, entity);
  } else if (extinguish(tx, entity)) {
    change_block(tx, cauldron.at, cauldron_with(blocks::water_cauldron, depth - 1));
  }
}

}  // namespace

void top_up_cauldron(Tx& tx, BlockPos at, Block kind) {
  if (const BlockState cauldron = state_at(tx, at); can_top_up(cauldron, kind)) {
    change_block(tx, at, cauldron_with(kind, depth_of(cauldron) + 1));
  }
}

void add_cauldrons(Behaviours& behaviours) {
  behaviours.blocks("#cauldrons", {.use_with_item = dip_held, .gauge = [](const View&, PlacedBlock cauldron, Face) {
                                     return depth_of(cauldron.state);
                                   }});
  behaviours.blocks("#cauldrons -cauldron", {.entity_inside = bathe});
}

}  // namespace orrery
