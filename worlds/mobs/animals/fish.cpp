#include "worlds/data/entities.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/data/items.hpp"
#include "worlds/items/held.hpp"
#include "worlds/mobs/animals/animals.hpp"
#include "worlds/mobs/mind/goals.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/model/labels.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

bool scoop_up(const Mob& mob, const Offer& offer) {
  if (offer.stack.item != items::water_bucket) {
    return false;
  }
  const ItemStack bucket{data::find_item(std::string(data::name_of(mob.kind)) + "_bucket").value(), 1};
  const auto* custom = mob.tx.find<CustomName>(mob.id);
  exchange_held(mob.tx, offer.player, offer.hand, custom != nullptr ? with_custom_name(bucket, custom->name) : bucket);
  sound_for_all(mob.tx, mob.id, "item.bucket.fill_fish");
  mob.tx.remove(mob.id);
  return true;
}

}  // namespace

void add_fish(SpeciesTable& table) {
  using namespace entity_kinds;
  for (const EntityKind kind : {cod, salmon, pufferfish, tropical_fish}) {
    Species& fish = table[kind];
    // Ahead of strolling.
    fish.goals.insert(fish.goals.end() - 1, goals::flee(player, 8, 1.6));
    fish.interact = scoop_up;
  }
}

}  // namespace orrery
