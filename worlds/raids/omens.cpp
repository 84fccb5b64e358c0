#include "worlds/raids/omens.hpp"

#include "worlds/environment/environment.hpp"
#include "worlds/model/world_info.hpp"
#include "worlds/raids/raid.hpp"
#include "worlds/survival/effects.hpp"
#include "worlds/survival/traits.hpp"
#include "worlds/villages/village.hpp"

namespace orrery {
namespace {

constexpr std::int32_t raid_omen_ticks = 600;
constexpr std::uint64_t village_search_ticks = 20;

bool would_provoke_raid(const View& view, Vec3 at) {
  const auto running = raid_around(view, at);
  return difficulty_of(view) != Difficulty::peaceful &&
         (!running || view.row<Raid>(*running)->omen_level < Raid::highest_omen_level) &&
         village_around(view, at).has_value();
}

void foretell_raid(Tx& tx, EntityId player, const ActiveEffect& bad_omen) {
  const Vec3 at = tx.get<Body>(player).position;
  if (has_turn(tx, player, village_search_ticks) && !is_spectator(tx, player) && would_provoke_raid(tx, at)) {
    remove_effect(tx, player, effects::bad_omen);
    add_effect(tx, player, {effects::raid_omen, raid_omen_ticks, bad_omen.amplifier});
    tx.set(player, Portent{tx.info().id, block_at(at)});
    sound_for_all(tx, player, "event.mob_effect.raid_omen");
  }
}

}  // namespace

void heed_omen(Tx& tx, EntityId entity, const ActiveEffect& omen) {
  if (!is_player(tx, entity)) {
    return;
  }
  if (omen.effect == effects::bad_omen) {
    foretell_raid(tx, entity, omen);
  } else if (const auto* portent = tx.find<Portent>(entity); portent != nullptr && omen.ticks == 1) {
    if (portent->world == tx.info().id) {
      start_raid(tx, portent->at, omen.amplifier + 1);
    }
    tx.erase<Portent>(entity);
  }
}

}  // namespace orrery
