#include "worlds/survival/rest/sleep.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "worlds/blocks/change.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/data/attributes.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/entities/relocate.hpp"
#include "worlds/environment/daylight.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/model/events.hpp"
#include "worlds/survival/rest/respawn.hpp"
#include "worlds/survival/rest/standing.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

constexpr std::int32_t deep_sleep_ticks = 100;
/// How often deep sleepers count heads again, since those who were awake may have left.
constexpr std::uint64_t head_count_interval_ticks = 20;
constexpr Vec3 lying_offset{0.5, 0.6875, 0.5};
constexpr Vec3 bed_range{3, 2, 3};
constexpr Vec3 monster_range{8, 5, 8};

/// The game counts them as monsters for spawning, but they keep nobody awake.
constexpr std::array harmless_to_sleep{
    entity_kinds::slime,      entity_kinds::magma_cube,       entity_kinds::ghast,          entity_kinds::phantom,
    entity_kinds::shulker,    entity_kinds::hoglin,           entity_kinds::ender_dragon,   entity_kinds::zombie_horse,
    entity_kinds::camel_husk, entity_kinds::zombified_piglin, entity_kinds::zombie_nautilus};

BlockPos foot_of(PlacedBlock head) {
  return head.at.beside(opposite(data::facing(head.state)));
}

Box range_around(BlockPos at, Vec3 range) {
  const Vec3 floor = at.corner() + Vec3{0.5, 0, 0.5};
  return Box{floor, floor}.grown(range);
}

void tell_above_hotbar(Tx& tx, EntityId player, Text message) {
  tx.emit(events::Told{player, std::move(message), true});
}

/// By who lies there, since a crash may have left the block's own flag set.
EntityId sleeper_in(const View& view, BlockPos head) {
  const std::vector<EntityId> sleepers = view.entities_with<Sleeping>();
  const auto found =
      std::ranges::find(sleepers, head, [&](EntityId sleeper) { return view.get<Sleeping>(sleeper).bed; });
  return found != sleepers.end() ? *found : EntityId::none;
}

std::vector<EntityId> sleeping_players(const View& view) {
  std::vector<EntityId> sleepers = view.entities_with<Sleeping>();
  std::erase_if(sleepers, [&](EntityId sleeper) { return !is_player(view, sleeper); });
  return sleepers;
}

void mark_occupied(Tx& tx, PlacedBlock head, bool occupied) {
  for (const BlockPos at : {head.at, foot_of(head)}) {
    if (const BlockState state = state_at(tx, at); is_bed(state)) {
      change_block(tx, at, data::with_flag(state, Property::occupied, occupied));
    }
  }
}

/// What stops the bed from even being their respawn point; empty for nothing.
std::string_view fault_of_bed(const View& view, EntityId player, PlacedBlock head) {
  const Vec3 at = view.get<Body>(player).position;
  const auto is_near = [&](BlockPos half) { return range_around(half, bed_range).intersects({at, at}); };
  const auto is_covered = [&](BlockPos half) { return data::conducts(state_at(view, half.above())); };
  if (sleeper_in(view, head.at) != EntityId::none) {
    return "occupied";
  }
  if (!is_near(head.at) && !is_near(foot_of(head))) {
    return "too_far_away";
  }
  return is_covered(head.at) || is_covered(foot_of(head)) ? "obstructed" : "";
}

std::string_view reason_to_stay_up(const View& view, EntityId player, BlockPos head) {
  const auto disturbs = [&](EntityId other) {
    const EntityKind kind = view.get<Identity>(other).kind;
    return data::category_of(kind) == data::MobCategory::monster && is_alive(view, other) &&
           std::ranges::find(harmless_to_sleep, kind) == harmless_to_sleep.end();
  };
  if (!is_dark_outside(view)) {
    return "no_sleep";
  }
  const bool unsafe = !is_untouchable(view, player) &&
                      std::ranges::any_of(view.entities_in(range_around(head, monster_range)), disturbs);
  return unsafe ? "not_safe" : "";
}

std::int64_t sleepers_needed(const View& view) {
  const std::int64_t players =
      std::ranges::count_if(view.entities_with<Player>(), [&](EntityId player) { return !is_spectator(view, player); });
  return std::max<std::int64_t>((players * game_rule(view, GameRule::players_sleeping_percentage) + 99) / 100, 1);
}

void announce_sleepers(Tx& tx) {
  const std::int64_t asleep = std::ssize(sleeping_players(tx));
  const std::int64_t needed = sleepers_needed(tx);
  const Text message = asleep >= needed ? translate("sleep.skipping_night")
                                        : translate("sleep.players_sleeping",
                                                    {literal(std::to_string(asleep)), literal(std::to_string(needed))});
  for (const EntityId player : tx.entities_with<Player>()) {
    tell_above_hotbar(tx, player, message);
  }
}

void pass_night_if_enough_sleep(Tx& tx) {
  const std::vector<EntityId> sleepers = sleeping_players(tx);
  const auto is_deep = [&](EntityId sleeper) { return tx.get<Sleeping>(sleeper).ticks >= deep_sleep_ticks; };
  if (std::ranges::count_if(sleepers, is_deep) >= sleepers_needed(tx)) {
    skip_to_morning(tx);
    for (const EntityId sleeper : sleepers) {
      wake(tx, sleeper);
    }
  }
}

}  // namespace

void go_to_bed(Tx& tx, EntityId player, PlacedBlock head) {
  if (tx.find<Sleeping>(player) != nullptr) {
    return;
  }
  if (const EntityId sleeper = sleeper_in(tx, head.at); sleeper != EntityId::none && !is_player(tx, sleeper)) {
    wake(tx, sleeper);
    return;
  }
  std::string_view refusal = fault_of_bed(tx, player, head);
  if (refusal.empty()) {
    choose_respawn_point(tx, player, head.at);
    refusal = reason_to_stay_up(tx, player, head.at);
  }
  if (!refusal.empty()) {
    tell_above_hotbar(tx, player, translate(std::string("block.minecraft.bed.").append(refusal)));
    return;
  }
  lie_down(tx, player, head);
  if (game_rule(tx, GameRule::players_sleeping_percentage) > 100) {
    tell_above_hotbar(tx, player, translate("sleep.not_possible"));
  } else {
    announce_sleepers(tx);
  }
}

bool lie_down(Tx& tx, EntityId entity, PlacedBlock head) {
  if (sleeper_in(tx, head.at) != EntityId::none) {
    return false;
  }
  teleport_within(tx, entity, {head.at.corner() + lying_offset, tx.get<Body>(entity).rotation});
  tx.set(entity, Sleeping{head.at});
  mark_occupied(tx, head, true);
  return true;
}

bool lies_in_bed(const View& view, EntityId entity) {
  const auto* sleeping = view.find<Sleeping>(entity);
  return sleeping != nullptr && view.get<Body>(entity).position == sleeping->bed.corner() + lying_offset;
}

void wake(Tx& tx, EntityId entity) {
  const auto* sleeping = tx.find<Sleeping>(entity);
  if (sleeping == nullptr) {
    return;
  }
  const PlacedBlock head = placed_at(tx, sleeping->bed);
  const bool in_bed = lies_in_bed(tx, entity);
  tx.erase<Sleeping>(entity);
  // A client takes whoever it is told this of for a player.
  if (is_player(tx, entity)) {
    tx.emit(events::Animated{entity, events::Animated::Kind::woke});
  }
  Placement placement = placement_of(tx.get<Body>(entity));
  if (is_bed(head.state)) {
    mark_occupied(tx, head, false);
    if (in_bed) {
      placement = {place_beside_bed(tx, head).value_or(placement.position), {placement.rotation.yaw}};
    }
  }
  // The client has stood its player up by itself, perhaps elsewhere.
  teleport_within(tx, entity, placement);
}

void update_sleep(Tx& tx, EntityId player) {
  const auto* found = tx.find<Sleeping>(player);
  if (found == nullptr) {
    return;
  }
  Sleeping sleeping = *found;
  if (!is_bed(state_at(tx, sleeping.bed)) || !lies_in_bed(tx, player) || !is_dark_outside(tx) ||
      is_spectator(tx, player)) {
    wake(tx, player);
    return;
  }
  const bool was_deep = sleeping.ticks >= deep_sleep_ticks;
  sleeping.ticks += was_deep ? 0 : 1;
  tx.set(player, sleeping);
  if (was_deep ? has_turn(tx, player, head_count_interval_ticks) : sleeping.ticks == deep_sleep_ticks) {
    pass_night_if_enough_sleep(tx);
  }
}

}  // namespace orrery
