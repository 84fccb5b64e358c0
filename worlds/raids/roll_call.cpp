#include "worlds/raids/roll_call.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "worlds/model/animals.hpp"
#include "worlds/model/labels.hpp"
#include "worlds/model/rows.hpp"
#include "worlds/population/crowd.hpp"
#include "worlds/raids/raid.hpp"
#include "worlds/store/tickets.hpp"
#include "worlds/survival/traits.hpp"
#include "worlds/villages/village.hpp"

namespace orrery {
namespace {

constexpr double straying_blocks = 112;
/// So that one who has fallen into a cave does not hold up the raid.
constexpr std::int32_t straggling_ticks = 3000;

/// It may have crossed into the next chunk since it was last seen.
bool is_surely_gone(const View& view, ChunkPos last_seen) {
  const auto is_known = [&view](ChunkPos at) {
    return view.column(at) != nullptr || view.row<DamagedChunk>(at) != nullptr;
  };
  return is_known(last_seen) && std::ranges::all_of(neighbours_of(last_seen), is_known);
}

std::optional<RaidMember> look_for(Tx& tx, const RaidMember& member, const Raid& raid) {
  const EntityId raider = tx.entity_with(member.uuid);
  if (raider == EntityId::none) {
    return is_surely_gone(tx, member.chunk) ? std::nullopt : std::optional(member);
  }
  const Vec3 at = tx.get<Body>(raider).position;
  const bool strays = (at - raid.center.center()).length_squared() >= straying_blocks * straying_blocks;
  const bool straggles =
      raid.stage_ticks > straggling_ticks && tx.find<Target>(raider) == nullptr && !village_around(tx, at);
  if (is_alive(tx, raider) && !strays && !straggles) {
    return member_record(tx, raider);
  }
  discharge_raider(tx, raider);
  return std::nullopt;
}

}  // namespace

RaidMember member_record(const View& view, EntityId raider) {
  return {view.get<Identity>(raider).uuid, chunk_at(view.get<Body>(raider).position), view.get<Health>(raider).points};
}

void discharge_raider(Tx& tx, EntityId raider) {
  tx.erase<Raider>(raider);
  if (is_alive(tx, raider) && tx.find<CustomName>(raider) == nullptr) {
    tx.set(raider, Fleeting{});
  }
}

void call_roll(Tx& tx, Raid& raid) {
  // Tickets that nobody is there for would keep the raid, and so its world, awake.
  const bool watched = watchers_in(tx).any_within(raid.center.center(), raid_range_blocks);
  for (const RaidMember& before : std::exchange(raid.members, {})) {
    const auto member = look_for(tx, before, raid);
    if (!member) {
      continue;
    }
    raid.members.push_back(*member);
    if (watched && tx.row<DamagedChunk>(member->chunk) == nullptr) {
      require_chunk(tx, member->chunk);
    }
  }
}

}  // namespace orrery
