#include "worlds/survival/rest/respawn.hpp"

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blasts/explosion.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/destroy.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/entities/collision.hpp"
#include "worlds/entities/death.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/environment/environment.hpp"
#include "worlds/items/held.hpp"
#include "worlds/model/dragon.hpp"
#include "worlds/model/events.hpp"
#include "worlds/model/rows.hpp"
#include "worlds/model/world_info.hpp"
#include "worlds/store/tickets.hpp"
#include "worlds/survival/rest/sleep.hpp"
#include "worlds/survival/rest/standing.hpp"
#include "worlds/travel/group.hpp"

namespace orrery {
namespace {

constexpr int max_anchor_charges = 4;
/// A player gets up at most two blocks from the point, and the next block is looked at too.
constexpr int respawn_search_blocks = 3;

int charges_of(BlockState anchor) {
  return data::number(anchor, Property::charges);
}

void recharge(Tx& tx, PlacedBlock anchor, int change, std::string_view sound) {
  change_block(tx, anchor.at, data::with_number(anchor.state, Property::charges, charges_of(anchor.state) + change));
  play_sound(tx, sound, anchor.at.center());
}

bool can_charge(BlockState anchor, const ItemStack& held) {
  return held.item == items::glowstone && charges_of(anchor) < max_anchor_charges;
}

bool charge_anchor(Tx& tx, PlacedBlock anchor, const Touch& touch, const ItemStack& held) {
  if (!can_charge(anchor.state, held)) {
    return false;
  }
  recharge(tx, anchor, 1, "block.respawn_anchor.charge");
  use_up_held(tx, touch.player, touch.hand);
  return true;
}

/// What comes of a bed or an anchor in the wrong kind of world.
void blow_up(Tx& tx, BlockPos at) {
  constexpr float radius = 5;
  destroy_block(tx, at, {.drops = false, .shown = false});
  explode(
      tx,
      {.center = at.center(), .radius = radius, .damage_type = damage_types::bad_respawn_point, .starts_fires = true});
}

bool use_anchor(Tx& tx, PlacedBlock anchor, const Touch& touch) {
  if (charges_of(anchor.state) == 0 || can_charge(anchor.state, held_by(tx, touch.player, Hand::off))) {
    return false;
  }
  if (!is_nether(tx)) {
    blow_up(tx, anchor.at);
  } else if (choose_respawn_point(tx, touch.player, anchor.at)) {
    play_sound(tx, "block.respawn_anchor.set_spawn", anchor.at.center());
  }
  return true;
}

int gauge_anchor(const View& /*view*/, PlacedBlock anchor, Face /*toward*/) {
  return charges_of(anchor.state) * 15 / max_anchor_charges;
}

bool use_bed(Tx& tx, PlacedBlock bed, const Touch& touch) {
  const bool is_head = data::word(bed.state, Property::part) == Word::head;
  const PlacedBlock head = is_head ? bed : placed_at(tx, bed.at.beside(data::facing(bed.state)));
  if (is(head.state, data::block_of(bed.state))) {
    is_overworld(tx) ? go_to_bed(tx, touch.player, head) : blow_up(tx, head.at);
  }
  return true;
}

std::optional<Vec3> respawn_position(Tx& tx, const RespawnPoint& point) {
  const PlacedBlock block = placed_at(tx, point.at);
  if (is(block.state, blocks::respawn_anchor) && is_nether(tx) && (point.forced || charges_of(block.state) > 0)) {
    const auto place = place_beside_anchor(tx, point.at);
    if (place && !point.forced) {
      recharge(tx, block, -1, "block.respawn_anchor.deplete");
    }
    return place;
  }
  if (is_bed(block.state) && is_overworld(tx)) {
    return place_beside_bed(tx, block);
  }
  const Vec3 place = point.at.corner() + Vec3{0.5, 0.1, 0.5};
  const bool fits = point.forced && Collider(tx).is_free(player_box(place, Pose::standing)) &&
                    !data::has_fluid(block.state) && !data::has_fluid(state_at(tx, point.at.above()));
  return fits ? std::optional(place) : std::nullopt;
}

}  // namespace

bool choose_respawn_point(Tx& tx, EntityId player, BlockPos at) {
  const auto* before = tx.find<RespawnPoint>(player);
  const bool is_new = before == nullptr || before->world != tx.info().id || before->at != at;
  tx.set(player, RespawnPoint{tx.info().id, at, {tx.get<Body>(player).rotation.yaw}});
  if (is_new) {
    tx.emit(events::Told{player, translate("block.minecraft.set_spawn")});
  }
  return is_new;
}

void respawn(Tx& tx, EntityId player) {
  tx.erase<WatchingCredits>(player);
  if (!is_dead(tx, player) || tx.find<Leaving>(player) != nullptr) {
    return;
  }
  WorldId world = home_world(tx);
  if (const auto* found = tx.find<RespawnPoint>(player)) {
    RespawnPoint point = *found;
    point.sought = true;
    world = point.world;
    tx.set(player, point);
  }
  tx.set(player, Leaving{.destination = {.world = world}});
}

void revive(Tx& tx, EntityId player) {
  tx.set(player, Health{.points = player_max_health});
  tx.set(player, Hunger{});
  tx.erase<Condition>(player);
}

bool require_respawn_chunks(Tx& tx, const RespawnPoint& point) {
  bool loaded = true;
  for (const int x : {-respawn_search_blocks, respawn_search_blocks}) {
    for (const int z : {-respawn_search_blocks, respawn_search_blocks}) {
      const BlockPos corner = point.at + BlockPos{x, 0, z};
      // A damaged chunk never comes.
      loaded &= point.world != tx.info().id || !within_world_limits(corner.corner()) ||
                tx.row<DamagedChunk>(corner.chunk()) != nullptr || require_chunk(tx, corner.chunk());
    }
  }
  return loaded;
}

std::optional<Placement> take_respawn_place(Tx& tx, const RespawnPoint& point) {
  const auto position = point.world == tx.info().id ? respawn_position(tx, point) : std::nullopt;
  return position ? std::optional(Placement{*position, point.rotation}) : std::nullopt;
}

void add_resting_places(Behaviours& behaviours) {
  behaviours.blocks("#beds", {.use = use_bed});
  behaviours.blocks("respawn_anchor", {.use_with_item = charge_anchor, .use = use_anchor, .gauge = gauge_anchor});
}

}  // namespace orrery
