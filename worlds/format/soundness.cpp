#include "worlds/format/soundness.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "worlds/blocks/container.hpp"
#include "worlds/data/attributes.hpp"
#include "worlds/data/entities.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/registries.hpp"
#include "worlds/format/entity_soundness.hpp"
#include "worlds/generation/generator.hpp"
#include "worlds/model/column.hpp"
#include "worlds/model/inputs.hpp"
#include "worlds/model/world_info.hpp"
#include "worlds/model/world_name.hpp"
#include "worlds/scripts/limits.hpp"
#include "worlds/shared/scoreboard/scoreboard.hpp"
#include "worlds/shared/shared_state.hpp"

namespace orrery {
namespace {

using namespace soundness;

/// Light spreads a little way past the world's edge.
constexpr int max_lit_section_distance = 2 * world_radius_blocks / 16;

void check_count(std::uint64_t count) {
  require(count <= max_count, "a tick or an id is impossibly high");
}

void check_row(CounterName /*name*/, const Counter& counter) {
  check_count(counter.value);
}

void check_row(SectionPos at, const StaleLight& box) {
  constexpr int far = max_lit_section_distance;
  require(box.min.section() == at && box.max.section() == at && box.min.x <= box.max.x && box.min.y <= box.max.y &&
              box.min.z <= box.max.z && between(at.x, -far, far) && between(at.y, -far, far) &&
              between(at.z, -far, far),
          "a box of stale light is not within its section of the world");
}

void check_row(ParcelKey key, const Departure& departure) {
  const Parcel* parcel = departure.parcel.get();
  require(parcel != nullptr && key == ParcelKey{parcel->destination.world, parcel->sequence},
          "a departure has no parcel, or another's");
  check_traveller(parcel->traveller, parcel->destination.placement, parcel->destination.crossing);
}

void check_row(Uuid key, const Arrival& arrival) {
  check_traveller(arrival.traveller, arrival.placement, arrival.crossing);
  require(arrival.traveller.identity->uuid == key && arrival.recorded_owner == Owner::transfer,
          "an arrival is not the transfer of the entity that it names");
}

/// It may be there for lacking something, which must not cost the world its record.
void check_row(Uuid key, const Quarantined& row) {
  check_harmless(row.entity);
  check_outside_chunks(row.entity);
  require(row.entity.identity->uuid == key && row.entity.identity->kind != entity_kinds::player,
          "the quarantine holds a player, or an entity under another's UUID");
}

void check_row(BlockPos /*at*/, const BlockEntity& block_entity) {
  // One without slots was saved before its kind held anything, and gets them when it is loaded.
  check_stacks(block_entity.stacks, block_entity.stacks.empty() ? 0 : container_size(block_entity.kind));
}

void check_row(const PluginTurn& /*turn*/, const PluginTimer& timer) {
  const auto [min, max] = timer.chunks.value_or(ChunkSpan{});
  const auto spans = [](int low, int high) {
    constexpr int far = world_radius_blocks / 16;
    return between(low, -far, far) && between(high, low, low + static_cast<int>(scripts::limits::area_chunks) - 1);
  };
  require(spans(min.x, max.x) && spans(min.z, max.z), "a plugin's timer waits for an impossible area");
}

void check_row(TimerKey key, const Timer& timer) {
  require(key.kind <= TimerKind::service, "a timer is of no known kind");
  check_count(timer.due_tick);
}

void check_row(OnlyRow /*key*/, const Environment& environment) {
  check_placement(environment.spawn);
  const Border& border = environment.border;
  require(std::isfinite(border.center_x + border.center_z + border.from_size + border.to_size +
                        border.damage_per_block + border.safe_blocks),
          "the world border is not made of finite numbers");
}

void check_row(ChunkPos at, const ForcedChunk& /*forced*/) {
  require(within_world_limits({at.x * 16.0, 0, at.z * 16.0}), "a forced chunk is outside the world's limits");
}

void check_row(Uuid /*key*/, const Raid& raid) {
  constexpr std::int32_t longest_ticks = 1'000'000;
  constexpr float most_health = 1e9F;
  require(within_world_limits(raid.center.corner()) && between(raid.stage_ticks, 0, longest_ticks) &&
              between(raid.age_ticks, 0, longest_ticks) && between(raid.omen_level, 1, Raid::highest_omen_level) &&
              between(raid.wave_count, 1, Raid::most_waves) && between(raid.waves_sent, 0, raid.wave_count + 1) &&
              between(raid.full_health, 0, most_health),
          "a raid has an impossible place, time, level or wave");
  for (const RaidMember& member : raid.members) {
    require(within_world_limits({member.chunk.x * 16.0, 0, member.chunk.z * 16.0}) &&
                between(member.health, 0, most_health),
            "a raider has an impossible place or health");
  }
}

void check_row(OnlyRow /*key*/, const DragonFight& fight) {
  require(between(fight.ticks, 0, DragonFight::longest_stage_ticks) && between(fight.victories, 0, INT16_MAX) &&
              fight.summoners.size() <= horizontal_faces.size() &&
              within_world_limits({fight.dragon_chunk.x * 16.0, 0, fight.dragon_chunk.z * 16.0}),
          "the dragon fight has an impossible count or place");
}

void check_row(BlockPos corner, const KnownPortal& portal) {
  require(within_world_limits(corner.corner()) && between(portal.width, 1, KnownPortal::max_side_blocks) &&
              between(portal.height, 1, KnownPortal::max_side_blocks),
          "a portal has an impossible place or size");
}

void check_row(ChunkPos at, const PortalTicket& ticket) {
  require(within_world_limits({at.x * 16.0, 0, at.z * 16.0}), "a ticket is outside the world's limits");
  check_count(ticket.last_tick);
}

void check_rows(const auto& rows) {
  for (const auto& [key, row] : rows) {
    check_row(key, row);
  }
}

}  // namespace

void check_sound(const ChunkContents& contents) {
  std::set<Uuid> uuids;
  EntityId last = EntityId::none;
  for (const EntityData& entity : contents.entities) {
    check_whole(entity);
    check_count(static_cast<std::uint64_t>(entity.id));
    require(!entity.player, "a chunk holds a player");
    require(entity.id > last && uuids.insert(entity.identity->uuid).second,
            "a chunk holds an entity twice, or out of order");
    last = entity.id;
  }
  check_rows(contents.block_entities);
  check_rows(contents.timers);
}

void check_sound(const PlayerRecord& record) {
  require(record.entity.has_value() != (record.owner == Owner::transfer),
          "it holds a player that a transfer owns, or none although none does");
  if (record.entity) {
    check_whole(*record.entity);
    check_outside_chunks(*record.entity);
    require(record.entity->player != nullptr, "it holds no player");
  }
}

void check_sound(const ScoreboardRecord& record) {
  if (const auto* shown = std::get_if<ShownObjective>(&record.entry)) {
    require(std::count(display_slots().begin(), display_slots().end(), shown->slot) == 1, "there is no such slot");
  } else if (const auto* bar = std::get_if<BossBar>(&record.entry)) {
    require(strictly_ascending(bar->players), "a boss bar's players are out of order");
  }
  const auto put_alone = [](const auto& entry) { return Scoreboard().put(entry); };
  require(!std::visit(put_alone, record.entry), "an entry is past the scoreboard's limits");
}

void check_sound(const ServerRecord& record) {
  check_count(record.cycle);
}

void check_sound(const SharedState& state) {
  for (const Operator& listed : state.operators) {
    require(between(listed.level, 0, highest_permission_level), "an operator has no such permission level");
  }
  for (const auto& [group, time] : state.stopped_clocks) {
    require(between(time, 0, max_count), "a time of day is impossibly far off");
  }
  for (const auto& [group, offset] : state.time_offsets) {
    require(between(offset, -max_count, max_count), "a time of day is impossibly far off");
  }
}

void check_sound(const WorldInfo& world) {
  require(world.id != WorldId::none && !check_world_name(world.name) && !world.group.empty(),
          "a world has no id, no valid name or no group");
  require(dimension_type_of(world.generator) == world.dimension_type,
          "a world's generator is unknown, or not of its dimension type");
}

void check_sound(const WorldRecord& record) {
  check_count(record.tick);
  check_rows(record.counters);
  check_rows(record.stale_light);
  check_rows(record.departures);
  check_rows(record.arrivals);
  check_rows(record.quarantine);
  check_rows(record.environment);
  for (const auto& [key, pause] : record.pause) {
    require(pause.ticks <= record.tick, "a world was paused for longer than it has run");
  }
  check_rows(record.raids);
  check_rows(record.plugin_timers);
  check_rows(record.forced_chunks);
  check_rows(record.dragon_fight);
  check_rows(record.portals);
  check_rows(record.portal_tickets);
}

void check_belongs(const results::LoadedChunk& chunk, const WorldInfo& world) {
  const data::DimensionType& type = *data::find_dimension_type(world.dimension_type);
  require(!chunk.column ||
              (chunk.column->min_section * 16 == type.min_y && std::ssize(chunk.column->sections) * 16 == type.height),
          "the chunk has another height than its world");
  for (const EntityData& entity : chunk.contents.entities) {
    require(chunk_at(entity.body->position) == chunk.at, "an entity is not in this chunk");
  }
  for (const Native& native : chunk.contents.natives) {
    require(native.at.chunk() == chunk.at && data::is_living(native.kind) && native.kind != entity_kinds::player,
            "a generated mob is not in this chunk, or is no mob");
  }
  for (const auto& [at, block_entity] : chunk.contents.block_entities) {
    require(at.chunk() == chunk.at && between(at.y, type.min_y, type.min_y + type.height - 1),
            "a block entity is not in this chunk");
  }
  for (const auto& [key, timer] : chunk.contents.timers) {
    require(key.at.chunk() == chunk.at && between(key.at.y, type.min_y, type.min_y + type.height - 1),
            "a timer is not in this chunk");
  }
}

}  // namespace orrery
