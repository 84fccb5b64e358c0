#include "worlds/entities/things.hpp"

#include "worlds/blasts/lightning.hpp"
#include "worlds/blasts/tnt.hpp"
#include "worlds/blocks/falling/fall.hpp"
#include "worlds/data/block_names.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/counts.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/entities/dropped_item.hpp"
#include "worlds/projectiles/flight.hpp"
#include "worlds/survival/experience.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

void add_loose_things(ThingTable& table) {
  table[entity_kinds::item] = {update_dropped_item, [](EntityData& item) {
                                 item.set(DroppedItem{});
                                 item.set(ItemAge{});
                               }};
  table[entity_kinds::experience_orb] = {update_orb, [](EntityData& orb) { orb.set(ExperienceOrb{}); }};
  table[entity_kinds::falling_block] = {update_falling_block, [](EntityData& block) {
                                          block.set(FallingBlock{.state = data::default_state(blocks::sand)});
                                        }};
  table[entity_kinds::tnt].update = update_primed_tnt;
  table[entity_kinds::lightning_bolt].update = update_lightning;
}

void add_projectiles(ThingTable& table) {
  table[entity_kinds::arrow].update = update_arrow;
  table[entity_kinds::spectral_arrow].update = update_arrow;
  for (const EntityKind kind :
       {entity_kinds::snowball, entity_kinds::egg, entity_kinds::ender_pearl, entity_kinds::experience_bottle,
        entity_kinds::splash_potion, entity_kinds::small_fireball, entity_kinds::fireball}) {
    table[kind].update = update_thrown;
  }
}

}  // namespace

ThingTable::ThingTable() : rows_(data::entity_kind_count) {
  add_loose_things(*this);
  add_projectiles(*this);
}

const Thing& thing_of(EntityKind kind) {
  static const ThingTable table;
  return table[kind];
}

bool can_be_hit(const View& view, EntityId entity) {
  const auto* identity = view.find<Identity>(entity);
  if (identity != nullptr && thing_of(identity->kind).suffer != nullptr) {
    return view.find<Expired>(entity) == nullptr;
  }
  return is_alive(view, entity);
}

}  // namespace orrery
