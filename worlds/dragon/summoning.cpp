#include <algorithm>
#include <optional>
#include <vector>

#include "worlds/blasts/explosion.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/dragon/arena.hpp"
#include "worlds/dragon/fight.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/model/world_info.hpp"

// Four crystals on the portal's rim raise the pillars again, one after another, and then the dragon.
namespace orrery {
namespace {

constexpr std::int32_t overture_ticks = 100;
constexpr std::int32_t ticks_per_pillar = 40;
constexpr std::int32_t finale_start_ticks = overture_ticks + generation::pillar_count * ticks_per_pillar;
constexpr std::int32_t roar_interval_ticks = 50;
constexpr float pillar_blast_radius = 5;
constexpr float summoner_blast_radius = 6;
constexpr float summoning_volume = 64;

void change_crystal(Tx& tx, EntityId entity, std::optional<BlockPos> beam) {
  if (const auto* crystal = tx.find<EndCrystal>(entity)) {
    tx.set(entity, EndCrystal{.beam = beam, .has_base = crystal->has_base});
  }
}

void aim_summoners(Tx& tx, const DragonFight& fight, std::optional<BlockPos> beam) {
  for (const Uuid summoner : fight.summoners) {
    change_crystal(tx, tx.entity_with(summoner), beam);
  }
}

void release_pillar_crystals(Tx& tx) {
  for (const generation::Pillar& pillar : generation::pillars_of(tx.info().seed)) {
    for (const EntityId crystal : crystals_on(tx, pillar)) {
      change_crystal(tx, crystal, std::nullopt);
    }
  }
}

void raise_pillars(Tx& tx, const DragonFight& fight) {
  const std::int32_t ticks = fight.ticks - overture_ticks;
  const generation::Pillar pillar = generation::pillars_of(tx.info().seed).at(ticks / ticks_per_pillar);
  aim_summoners(tx, fight, pillar.top.above());
  if (ticks % ticks_per_pillar == ticks_per_pillar - 1) {
    explode(tx, {.center = pillar.top.above().center(), .radius = pillar_blast_radius});
    build_pillar(tx, pillar, {.beam = dragon_cradle, .invulnerable = true});
  }
}

void spend_summoners(Tx& tx, const DragonFight& fight) {
  std::vector<Vec3> places;
  places.reserve(fight.summoners.size());
  for (const Uuid summoner : fight.summoners) {
    const EntityId crystal = tx.entity_with(summoner);
    places.push_back(tx.get<Body>(crystal).position);
    tx.set(crystal, Expired{});
  }
  for (const Vec3 place : places) {
    explode(tx, {.center = place, .radius = summoner_blast_radius, .breaks_blocks = false});
  }
}

}  // namespace

bool advance_summoning(Tx& tx, DragonFight& fight) {
  const auto is_whole = [&](Uuid summoner) {
    const EntityId crystal = tx.entity_with(summoner);
    return tx.find<EndCrystal>(crystal) != nullptr && tx.find<Expired>(crystal) == nullptr;
  };
  if (!std::ranges::all_of(fight.summoners, is_whole)) {
    aim_summoners(tx, fight, std::nullopt);
    release_pillar_crystals(tx);
    build_podium(tx, true);
    fight = {.stage = FightStage::won, .victories = fight.victories};
    return false;
  }
  if (fight.ticks >= DragonFight::longest_stage_ticks) {
    spend_summoners(tx, fight);
    release_pillar_crystals(tx);
    return true;
  }
  if (fight.ticks == 0) {
    build_podium(tx, false);
  }
  if (fight.ticks >= overture_ticks && fight.ticks < finale_start_ticks) {
    raise_pillars(tx, fight);
  } else {
    aim_summoners(tx, fight, dragon_cradle);
    if (fight.ticks % roar_interval_ticks == 0) {
      play_sound(tx, "entity.ender_dragon.growl", dragon_cradle.center(),
                 {.source = SoundSource::hostile, .volume = summoning_volume, .pitch = 0.8F, .pitch_spread = 0.3F});
    }
  }
  ++fight.ticks;
  return false;
}

}  // namespace orrery
