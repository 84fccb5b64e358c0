#include "worlds/entities/things.hpp"

#include "worlds/blasts/lightning.hpp"
#include "worlds/blasts/tnt.hpp"
#include "worlds/blocks/falling/fall.hpp"
#include "worlds/clouds/cloud.hpp"
#include "worlds/data/block_names.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/counts.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/decor/decor.hpp"
#include "worlds/decor/stand.hpp"
#include "worlds/dragon/dragon.hpp"
#include "worlds/dragon/shulker.hpp"
#include "worlds/entities/dropped_item.hpp"
#include "worlds/fishing/bobber.hpp"
#include "worlds/leads/lead.hpp"
#include "worlds/mobs/illagers/illagers.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/portals/eye_of_ender.hpp"
#include "worlds/projectiles/flight.hpp"
#include "worlds/projectiles/rocket.hpp"
#include "worlds/survival/experience.hpp"
#include "worlds/survival/traits.hpp"
#include "worlds/vehicles/hull.hpp"
#include "worlds/wither/wither.hpp"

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
  table[entity_kinds::eye_of_ender].update = update_eye;
  table[entity_kinds::tnt].update = update_primed_tnt;
  table[entity_kinds::lightning_bolt].update = update_lightning;
  table[entity_kinds::area_effect_cloud] = {update_cloud, [](EntityData& cloud) { cloud.set(Cloud{}); }};
  for (const EntityKind inert : {entity_kinds::marker, entity_kinds::interaction, entity_kinds::block_display,
                                 entity_kinds::item_display, entity_kinds::text_display}) {
    table[inert].update = [](Tx& /*tx*/, EntityId /*entity*/) {};
  }
}

void add_projectiles(ThingTable& table) {
  table[entity_kinds::arrow].update = update_arrow;
  table[entity_kinds::spectral_arrow].update = update_arrow;
  table[entity_kinds::wither_skull].update = update_wither_skull;
  table[entity_kinds::trident].update = update_trident;
  table[entity_kinds::firework_rocket].update = update_rocket;
  table[entity_kinds::fishing_bobber].update = update_bobber;
  table[entity_kinds::fireball].suffer = deflect;
  for (const EntityKind kind : {entity_kinds::wind_charge, entity_kinds::breeze_wind_charge}) {
    table[kind] = {.update = update_thrown, .suffer = deflect};
  }
  for (const EntityKind kind : {entity_kinds::snowball, entity_kinds::egg, entity_kinds::ender_pearl,
                                entity_kinds::experience_bottle, entity_kinds::splash_potion,
                                entity_kinds::lingering_potion, entity_kinds::small_fireball, entity_kinds::fireball}) {
    table[kind].update = update_thrown;
  }
}

void let_through_portals(ThingTable& table) {
  using namespace entity_kinds;
  for (const EntityKind kind :
       {tnt, falling_block, arrow, spectral_arrow, snowball, egg, ender_pearl, experience_bottle, splash_potion,
        lingering_potion, firework_rocket, small_fireball, fireball, dragon_fireball, wither_skull, shulker_bullet,
        wind_charge, breeze_wind_charge}) {
    table[kind].seeks_portals = true;
  }
}

}  // namespace

ThingTable::ThingTable() : rows_(data::entity_kind_count) {
  add_fangs(*this);
  add_loose_things(*this);
  add_frames(*this);
  add_paintings(*this);
  add_armour_stands(*this);
  add_knots(*this);
  add_dragon_things(*this);
  add_shulker_things(*this);
  add_boats(*this);
  add_minecarts(*this);
  add_projectiles(*this);
  let_through_portals(*this);
}

const Thing& thing_of(EntityKind kind) {
  static const ThingTable table;
  return table[kind];
}

bool can_be_hit(const View& view, EntityId entity) {
  const auto* identity = view.find<Identity>(entity);
  if (identity != nullptr && thing_of(identity->kind).suffer != nullptr) {
    return view.find<Expired>(entity) == nullptr && !is_marker(view, entity);
  }
  return is_alive(view, entity);
}

}  // namespace orrery
