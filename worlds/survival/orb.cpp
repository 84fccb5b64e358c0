#include <algorithm>
#include <cmath>

#include "worlds/data/entity_names.hpp"
#include "worlds/entities/drift.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/model/events.hpp"
#include "worlds/survival/experience.hpp"
#include "worlds/survival/hands/readiness.hpp"
#include "worlds/survival/traits.hpp"
#include "worlds/survival/wear.hpp"

namespace orrery {
namespace {

constexpr std::array orb_sizes{2477, 1237, 617, 307, 149, 73, 37, 17, 7, 3, 1};
constexpr std::int32_t orb_lifetime_ticks = 6000;
constexpr std::int32_t orb_ageing_interval_ticks = 20;
constexpr std::int32_t orb_search_interval_ticks = 5;
constexpr std::uint64_t ticks_between_orbs = 2;
constexpr double orb_gravity = 0.03;
constexpr double attraction_blocks = 8;
constexpr double strongest_pull = 0.1;
constexpr Vec3 orb_merge_range{0.5, 0.5, 0.5};

bool attracts(const View& view, EntityId player, Vec3 from) {
  return is_player(view, player) && is_alive(view, player) && !is_spectator(view, player) &&
         (view.get<Body>(player).position - from).length_squared() < attraction_blocks * attraction_blocks;
}

EntityId nearest_attraction(const View& view, Vec3 from) {
  const Box around = Box{from, from}.grown({attraction_blocks, attraction_blocks, attraction_blocks});
  const auto distance = [&](EntityId player) { return (view.get<Body>(player).position - from).length_squared(); };
  EntityId nearest = EntityId::none;
  for (const EntityId player : view.entities_in(around, entity_kinds::player)) {
    if (attracts(view, player, from) && (nearest == EntityId::none || distance(player) < distance(nearest))) {
      nearest = player;
    }
  }
  return nearest;
}

/// Returns the player whom the orb follows now.
EntityId choose_player(const View& view, EntityId id, ExperienceOrb& orb) {
  const Vec3 at = view.get<Body>(id).position;
  EntityId player = orb.following != Uuid{} ? view.entity_with(orb.following) : EntityId::none;
  if (player == EntityId::none || !attracts(view, player, at)) {
    player = has_turn(view, id, orb_search_interval_ticks) ? nearest_attraction(view, at) : EntityId::none;
  }
  orb.following = player != EntityId::none ? view.get<Identity>(player).uuid : Uuid{};
  return player;
}

Vec3 pull_towards(const View& view, EntityId player, Vec3 from) {
  const Vec3 line = (view.get<Body>(player).position + eye_position(view, player)) * 0.5 - from;
  const double distance = std::sqrt(line.length_squared());
  const double nearness = 1 - distance / attraction_blocks;
  return distance > 0 ? line * (nearness * nearness * strongest_pull / distance) : Vec3{};
}

void absorb_orbs_nearby(Tx& tx, EntityId id, ExperienceOrb& orb) {
  for (const EntityId other :
       tx.entities_in(occupied_box(tx, id).grown(orb_merge_range), entity_kinds::experience_orb)) {
    const ExperienceOrb theirs = tx.get<ExperienceOrb>(other);
    if (other != id && theirs.points == orb.points && theirs.count <= INT32_MAX - orb.count && is_staying(tx, other)) {
      orb.count += theirs.count;
      orb.age_ticks = std::min(orb.age_ticks, theirs.age_ticks);
      tx.remove(other);
    }
  }
}

bool hand_over_one(Tx& tx, EntityId id, std::int32_t points, EntityId player) {
  Readiness readiness = readiness_of(tx, player);
  if (tx.tick() < readiness.next_orb_tick ||
      !occupied_box(tx, player).grown(pickup_range).intersects(occupied_box(tx, id))) {
    return false;
  }
  readiness.next_orb_tick = tx.tick() + ticks_between_orbs;
  tx.set(player, std::move(readiness));
  tx.emit(events::PickedUp{.item = id, .collector = player, .count = 1});
  add_experience_points(tx, player, mend_equipment(tx, player, points));
  return true;
}

}  // namespace

void spawn_orbs(Tx& tx, Vec3 at, std::int32_t points) {
  Random random = tx.random("orbs", tx.entity_count());
  const auto within = [&random](double limit) { return (random.fraction() * 2 - 1) * limit; };
  for (const std::int32_t size : orb_sizes) {
    if (points >= size) {
      EntityData orb = make_entity(entity_kinds::experience_orb, {at});
      orb.set(Body{.position = orb.body->position, .velocity = {within(0.2), 0.2 + within(0.2), within(0.2)}});
      orb.set(ExperienceOrb{.points = size, .count = points / size});
      tx.spawn(orb);
      points %= size;
    }
  }
}

void update_orb(Tx& tx, EntityId orb) {
  if (!is_staying(tx, orb)) {
    return;
  }
  ExperienceOrb state = tx.get<ExperienceOrb>(orb);
  if (has_turn(tx, orb, orb_ageing_interval_ticks)) {
    state.age_ticks += orb_ageing_interval_ticks;
    absorb_orbs_nearby(tx, orb, state);
  }
  const EntityId player = choose_player(tx, orb, state);
  if (player != EntityId::none && hand_over_one(tx, orb, state.points, player)) {
    --state.count;
  }
  if (state.count == 0 || state.age_ticks >= orb_lifetime_ticks) {
    tx.remove(orb);
    return;
  }
  tx.set(orb, state);
  const Vec3 pull = player != EntityId::none ? pull_towards(tx, player, tx.get<Body>(orb).position) : Vec3{};
  drift(tx, orb, orb_gravity, pull);
}

}  // namespace orrery
