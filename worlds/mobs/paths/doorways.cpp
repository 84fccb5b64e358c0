#include "worlds/mobs/paths/doorways.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "worlds/blocks/building/doors.hpp"
#include "worlds/blocks/destroy.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/environment/environment.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/model/events.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

/// A door is dealt with from this far before its block.
constexpr double arms_length_blocks = 0.8;
constexpr double battering_blocks = 2;
constexpr std::uint64_t battering_ticks = 240;
constexpr std::uint64_t knock_interval_ticks = 24;
/// One in so many of a kind that breaks doors has the strength for it.
constexpr std::uint64_t door_breaker_odds = 10;
constexpr std::int32_t no_cracks = -1;

bool is_hand_door(BlockState state) {
  return is_in<"mob_interactable_doors">(state);
}

bool is_shut(BlockState state) {
  return is_hand_door(state) && !data::flag(state, Property::open);
}

bool can_break_doors(const Mob& mob) {
  return mob.species.traits.breaks_doors && mob.tx.get<Identity>(mob.id).uuid.low % door_breaker_odds == 0 &&
         difficulty_of(mob.tx) == Difficulty::hard && rule_is_on(mob.tx, GameRule::mob_griefing);
}

std::optional<PlacedBlock> door_ahead(const Mob& mob, Vec3 way) {
  if (way == Vec3{}) {
    return std::nullopt;
  }
  const Vec3 knees = mob.position() + Vec3{0, 0.5, 0};
  for (const Vec3 point : {knees + way * (arms_length_blocks / std::sqrt(way.length_squared())), knees}) {
    if (const PlacedBlock block = placed_at(mob.tx, block_at(point));
        is_hand_door(block.state) && mob.tx.surrounded(block.at.chunk())) {
      return block;
    }
  }
  return std::nullopt;
}

void close_behind(const Mob& mob, BlockPos at) {
  const Box frame{at.corner(), at.corner() + Vec3{1, 1, 1}};
  if (occupied_box(mob.tx, mob.id).intersects(frame)) {
    return;
  }
  mob.tx.erase<Doorway>(mob.id);
  const PlacedBlock door = placed_at(mob.tx, at);
  // Another who is passing closes it in turn.
  if (is_hand_door(door.state) && !data::flag(door.state, Property::powered) && mob.tx.surrounded(at.chunk()) &&
      mob.tx.entities_in(frame, mob.kind).empty()) {
    swing_door(mob.tx, door, false);
  }
}

void open_and_close(const Mob& mob, Vec3 way) {
  const auto ahead = door_ahead(mob, way);
  if (const auto* passed = mob.tx.find<Doorway>(mob.id); passed != nullptr && (!ahead || ahead->at != passed->at)) {
    close_behind(mob, passed->at);
  }
  if (!ahead) {
    return;
  }
  if (is_shut(ahead->state)) {
    swing_door(mob.tx, *ahead, true);
  }
  if (mob.tx.find<Doorway>(mob.id) == nullptr) {
    mob.tx.set(mob.id, Doorway{ahead->at, mob.tx.tick()});
  }
}

void batter(const Mob& mob, Doorway door) {
  const std::uint64_t ticks = mob.tx.tick() - door.since_tick;
  const bool goes_on = is_shut(state_at(mob.tx, door.at)) && can_break_doors(mob) &&
                       mob.tx.surrounded(door.at.chunk()) &&
                       (door.at.center() - mob.position()).length_squared() < battering_blocks * battering_blocks;
  if (goes_on && ticks < battering_ticks) {
    if (ticks % knock_interval_ticks == 0) {
      show_spectacle(mob.tx, Spectacle::door_battered, door.at);
      mob.tx.emit(events::Swung{mob.id, Hand::main});
      mob.tx.emit(events::Cracked{mob.id, door.at.above(), static_cast<std::int32_t>(ticks / knock_interval_ticks)});
    }
    return;
  }
  mob.tx.erase<Doorway>(mob.id);
  mob.tx.emit(events::Cracked{mob.id, door.at.above(), no_cracks});
  if (goes_on) {
    show_spectacle(mob.tx, Spectacle::door_broken, door.at);
    destroy_block(mob.tx, door.at);
  }
}

}  // namespace

bool passes_doors(const Mob& mob) {
  return mob.species.traits.opens_doors || can_break_doors(mob);
}

void deal_with_doors(const Mob& mob, Vec3 way) {
  if (mob.species.traits.opens_doors) {
    open_and_close(mob, way);
  } else if (const auto* door = mob.tx.find<Doorway>(mob.id)) {
    batter(mob, *door);
  } else if (way != Vec3{} && can_break_doors(mob)) {
    if (const auto ahead = door_ahead(mob, way); ahead && is_shut(ahead->state)) {
      mob.tx.set(mob.id, Doorway{ahead->at, mob.tx.tick()});
    }
  }
}

Vec3 gap_offset(BlockState door) {
  const Box leaf = data::collision_boxes(data::with_flag(door, Property::open, true)).front();
  // Half its thickness, away from the side on which it lies.
  const auto shift = [](double min, double max) { return (min > 0 ? min - 1 : 0) / 2 + (max < 1 ? max : 0) / 2; };
  return {shift(leaf.min.x, leaf.max.x), 0, shift(leaf.min.z, leaf.max.z)};
}

}  // namespace orrery
