#include "worlds/dragon/fight.hpp"

#include <algorithm>
#include <utility>

#include "worlds/blocks/change.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/dragon/arena.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/entities/name.hpp"
#include "worlds/model/boss_bar.hpp"
#include "worlds/model/parcel.hpp"
#include "worlds/model/world_info.hpp"
#include "worlds/portals/exit.hpp"
#include "worlds/portals/gateway.hpp"
#include "worlds/store/tickets.hpp"
#include "worlds/survival/attributes.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

constexpr double fight_range_blocks = 192;
/// A dragon that is not where it was last seen is replaced after this long.
constexpr std::int32_t missing_limit_ticks = 100;
constexpr std::uint64_t summoning_check_ticks = 10;
constexpr int chunk_blocks = 16;

bool is_anyone_near(const View& view) {
  return std::ranges::any_of(view.entities_with<Player>(), [&](EntityId player) {
    return (view.get<Body>(player).position - dragon_cradle.corner()).length_squared() <=
           fight_range_blocks * fight_range_blocks;
  });
}

/// A command's teleport takes it out of the world for a while.
bool is_on_its_way(const View& view, Uuid dragon) {
  return view.row<Arrival>(dragon) != nullptr || std::ranges::any_of(view.rows<Departure>(), [&](const auto& entry) {
           return entry.first.receiver == view.info().id && entry.second.parcel->traveller.identity->uuid == dragon;
         });
}

void call_dragon(Tx& tx, DragonFight& fight) {
  fight = {.stage = FightStage::fighting, .dragon_chunk = dragon_cradle.chunk(), .victories = fight.victories};
  if (tx.column(dragon_cradle.chunk()) == nullptr) {
    return;
  }
  const Rotation rotation{.yaw = static_cast<float>(tx.random("dragon's yaw", 0).between(-180, 179))};
  EntityData dragon = make_entity(entity_kinds::ender_dragon, {dragon_cradle.corner(), rotation});
  dragon.set(Dragon{.phase = DragonPhase::circling});
  fight.dragon = tx.get<Identity>(tx.spawn(dragon)).uuid;
}

/// A pillar on each tick. Those that were generated are only checked, and given their crystals.
void build_arena(Tx& tx, DragonFight& fight) {
  if (fight.ticks < generation::pillar_count) {
    build_pillar(tx, generation::pillars_of(tx.info().seed).at(fight.ticks), {});
    ++fight.ticks;
    return;
  }
  build_podium(tx, false);
  call_dragon(tx, fight);
}

void watch_dragon(Tx& tx, DragonFight& fight) {
  // It may have crossed into the next chunk between the last look and a save.
  const BlockPos last_seen{fight.dragon_chunk.x * chunk_blocks, 0, fight.dragon_chunk.z * chunk_blocks};
  if (!require_around(tx, last_seen, chunk_blocks) || tx.entity_with(fight.dragon) != EntityId::none ||
      is_on_its_way(tx, fight.dragon)) {
    fight.ticks = 0;
    return;
  }
  ++fight.ticks;
  if (fight.ticks >= missing_limit_ticks) {
    call_dragon(tx, fight);
  }
}

void reward(Tx& tx, DragonFight& fight) {
  if (fight.victories < gateway_count && !open_gateway(tx, fight.victories)) {
    return;
  }
  build_podium(tx, true);
  if (fight.victories == 0) {
    change_block(tx, block_at(perch_of(tx)), data::default_state(blocks::dragon_egg));
  }
  fight = {.stage = FightStage::won, .victories = std::min(fight.victories + 1, gateway_count)};
}

void await_summoning(Tx& tx, DragonFight& fight) {
  fight.summoners = tx.tick() % summoning_check_ticks == 0 ? summoning_crystals(tx) : std::vector<Uuid>();
  if (!fight.summoners.empty()) {
    fight.stage = FightStage::summoning;
  }
}

void advance_fight(Tx& tx, DragonFight& fight) {
  if (fight.stage == FightStage::won) {
    await_summoning(tx, fight);
  } else if (!require_around(tx, podium, arena_radius_blocks)) {
    return;
  } else if (fight.stage == FightStage::building) {
    build_arena(tx, fight);
  } else if (fight.stage == FightStage::fighting) {
    watch_dragon(tx, fight);
  } else if (fight.stage == FightStage::rewarding) {
    reward(tx, fight);
  } else if (advance_summoning(tx, fight)) {
    call_dragon(tx, fight);
  }
}

void show_dragon_bar(Tx& tx, EntityId dragon) {
  const Uuid bar{static_cast<std::uint64_t>(tx.info().id), 0};
  const auto* health = tx.find<Health>(dragon);
  if (health == nullptr) {
    tx.erase_row<LocalBar>(bar);
    return;
  }
  const float progress = std::clamp(health->points / max_health_of(tx, dragon), 0.0F, 1.0F);
  tx.put_row(bar, LocalBar{{.title = display_name(tx, dragon),
                            .progress = progress,
                            .color = BossColor::pink,
                            .plays_music = true,
                            .makes_fog = true},
                           dragon_cradle.corner(),
                           fight_range_blocks});
}

}  // namespace

void run_dragon_fight(Tx& tx) {
  if (!is_end(tx)) {
    return;
  }
  const auto* known = tx.row<DragonFight>({});
  const bool is_watched = is_anyone_near(tx);
  if (known == nullptr && !is_watched) {
    return;
  }
  DragonFight fight = known != nullptr ? *known : DragonFight{};
  if (is_watched) {
    advance_fight(tx, fight);
  }
  const EntityId dragon = tx.entity_with(fight.dragon);
  if (dragon != EntityId::none) {
    fight.dragon_chunk = chunk_at(tx.get<Body>(dragon).position);
  }
  tx.put_row(OnlyRow{}, std::move(fight));
  show_dragon_bar(tx, dragon);
}

void win_fight(Tx& tx, EntityId dragon) {
  if (const DragonFight* fight = fight_of(tx, dragon)) {
    tx.put_row(OnlyRow{}, DragonFight{.stage = FightStage::rewarding, .victories = fight->victories});
  }
}

}  // namespace orrery
