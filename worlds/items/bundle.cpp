#include "worlds/items/bundle.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/data/tags.hpp"
#include "worlds/inventory/container_menus.hpp"
#include "worlds/inventory/drop.hpp"
#include "worlds/inventory/stacks.hpp"
#include "worlds/items/fields.hpp"
#include "worlds/items/held.hpp"
#include "worlds/model/item_components.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/survival/hands/using_item.hpp"

namespace orrery {
namespace {

constexpr std::string_view bundle_contents = "bundle_contents";
constexpr double inner_bundle_weight = 1.0 / 16;
/// Weights such as a third do not add up exactly.
constexpr double weight_slack = 1e-9;
constexpr int emptying_pause_ticks = 10;
constexpr int emptying_interval_ticks = 2;

bool is_bundle_item(Item item) {
  static const data::Tag bundles = data::find_tag("item", "bundles").value();
  return data::contains(bundles, item);
}

std::vector<ItemStack> bundled_in(const ItemStack& bundle) {
  std::vector<ItemStack> stacks;
  for (const nbt::Tag& saved : elements_of(component(bundle, bundle_contents))) {
    if (const auto stack = stack_from_nbt(saved)) {
      stacks.push_back(*stack);
    }
  }
  return stacks;
}

/// Nothing if a stack is too large or too deep to lie inside another.
std::optional<ItemStack> with_bundled(const ItemStack& bundle, const std::vector<ItemStack>& stacks) {
  nbt::List saved;
  for (const ItemStack& stack : stacks) {
    saved.push_back({to_nbt(stack)});
  }
  const auto checked = canonical_component(bundle_contents, {std::move(saved)});
  return checked ? std::optional(with_component(bundle, bundle_contents, *checked)) : std::nullopt;
}

/// A full bundle holds a weight of 1.
double weight_of(std::vector<ItemStack> stacks) {
  double weight = 0;
  while (!stacks.empty()) {
    const ItemStack stack = std::move(stacks.back());
    stacks.pop_back();
    if (is_bundle_item(stack.item)) {
      weight += stack.count * inner_bundle_weight;
      std::ranges::move(bundled_in(stack), std::back_inserter(stacks));
    } else {
      weight += stack.count / (component(stack, "bees") != nullptr ? 1.0 : std::max(max_stack_size_of(stack), 1));
    }
  }
  return weight;
}

/// With all of `added` at the front, where any of its kind join it.
std::optional<ItemStack> with_added(const ItemStack& bundle, ItemStack added) {
  std::vector<ItemStack> stacks = bundled_in(bundle);
  for (ItemStack& stack : stacks) {
    pour(stack, added);
  }
  std::erase(stacks, ItemStack{});
  stacks.insert(stacks.begin(), std::move(added));
  return with_bundled(bundle, stacks);
}

int room_by_weight(const ItemStack& bundle, const ItemStack& stack) {
  if (stack.empty() || !fits_in_shulker_box(stack.item)) {
    return 0;
  }
  const double room = (1 + weight_slack - weight_of(bundled_in(bundle))) / weight_of({stack.with_count(1)});
  return static_cast<int>(std::clamp<double>(room, 0, stack.count));
}

bool throw_from_bundle(Tx& tx, EntityId player, Hand hand) {
  ItemStack bundle = held_by(tx, player, hand);
  const ItemStack taken = is_bundle(bundle) ? take_from_bundle(bundle) : ItemStack{};
  if (taken.empty()) {
    return false;
  }
  set_held(tx, player, hand, std::move(bundle));
  drop_from_player(tx, player, taken);
  play_sound(tx, "item.bundle.drop_contents", tx.get<Body>(player).position,
             {.source = SoundSource::player, .volume = 0.8F, .pitch = 0.8F, .pitch_spread = 0.4F});
  return true;
}

bool start_emptying(Tx& tx, EntityId player, Hand hand) {
  return start_using(tx, player, hand) && throw_from_bundle(tx, player, hand);
}

}  // namespace

bool is_bundle(const ItemStack& stack) {
  if (stack.count != 1 || !is_bundle_item(stack.item) || is_removed(stack, bundle_contents)) {
    return false;
  }
  const nbt::Tag* contents = component(stack, bundle_contents);
  return contents == nullptr || canonical_component(bundle_contents, *contents);
}

int room_in_bundle(const ItemStack& bundle, const ItemStack& stack) {
  const int room = room_by_weight(bundle, stack);
  return room > 0 && with_added(bundle, stack.with_count(room)) ? room : 0;
}

void put_in_bundle(ItemStack& bundle, ItemStack& stack) {
  if (const int room = room_in_bundle(bundle, stack); room > 0) {
    bundle = with_added(bundle, split(stack, room)).value();
  }
}

ItemStack take_from_bundle(ItemStack& bundle, int index) {
  std::vector<ItemStack> stacks = bundled_in(bundle);
  if (stacks.empty()) {
    return {};
  }
  const auto chosen = stacks.begin() + (index > 0 && index < std::ssize(stacks) ? index : 0);
  ItemStack taken = std::move(*chosen);
  stacks.erase(chosen);
  bundle = with_bundled(bundle, stacks).value();
  return taken;
}

void keep_emptying_bundle(Tx& tx, EntityId player, Hand hand, int ticks) {
  if (ticks > emptying_pause_ticks && ticks % emptying_interval_ticks == 0) {
    throw_from_bundle(tx, player, hand);
  }
}

void add_bundles(Behaviours& behaviours) {
  behaviours.items("#bundles", {.use = start_emptying});
}

}  // namespace orrery
