#include "worlds/format/soundness.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <limits>
#include <set>

#include "runtime/base/bytes.hpp"
#include "worlds/blocks/container.hpp"
#include "worlds/data/attributes.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/registries.hpp"
#include "worlds/generation/generator.hpp"
#include "worlds/model/column.hpp"
#include "worlds/model/inputs.hpp"
#include "worlds/model/nbt.hpp"
#include "worlds/model/world_info.hpp"
#include "worlds/model/world_name.hpp"
#include "worlds/shared/scoreboard/scoreboard.hpp"
#include "worlds/shared/shared_state.hpp"
#include "worlds/survival/experience.hpp"

namespace orrery {
namespace {

bool strictly_ascending(const auto& values) {
  const auto out_of_order = [](const auto& left, const auto& right) { return left >= right; };
  return std::adjacent_find(values.begin(), values.end(), out_of_order) == values.end();
}

/// Ticks and ids never count this far, and sums of a few of them cannot overflow.
constexpr std::int64_t max_count = std::int64_t{1} << 60;
/// The game's limit on a saved stack of any item.
constexpr std::int32_t max_stack_count = 99;
/// A crafting table's grid and result.
constexpr int max_bench_slots = 10;
/// Light spreads a little way past the world's edge.
constexpr int max_lit_section_distance = 2 * world_radius_blocks / 16;

void require(bool holds, const char* otherwise) {
  if (!holds) {
    throw MalformedData(otherwise);
  }
}

bool between(auto value, decltype(value) low, decltype(value) high) {
  return value >= low && value <= high;
}

void check_count(std::uint64_t count) {
  require(count <= max_count, "a tick or an id is impossibly high");
}

void check(const ItemStack& stack) {
  require(between(stack.count, 0, max_stack_count) && stack.empty() == (stack.item == Item::air),
          "a stack has an impossible count");
  require(!stack.components || (!stack.empty() && !stack.components->entries().empty()),
          "a stack has components but no item, or an empty set of them");
}

void check(const std::vector<ItemStack>& stacks, int slots) {
  require(std::ssize(stacks) == slots, "an inventory or a container has the wrong number of slots");
  for (const ItemStack& stack : stacks) {
    check(stack);
  }
}

void check(const Inventory& inventory) {
  check(inventory.stacks, slots::count);
  check(inventory.cursor);
  check(inventory.bench, std::min(static_cast<int>(inventory.bench.size()), max_bench_slots));
  require(between(inventory.selected, 0, slots::off_hand - slots::first_hotbar - 1),
          "the selected slot is not in the hotbar");
}

void check(const EnderChest& chest) {
  check(chest.stacks, chest.stacks.empty() ? 0 : EnderChest::slot_count);
}

void check(const Health& health) {
  require(std::isfinite(health.points) && between(health.absorption, 0, FLT_MAX),
          "an entity's health is not a finite number");
}

void check(const Placement& placement) {
  require(within_world_limits(placement.position), "a position is outside the world's limits");
  require(std::isfinite(placement.rotation.yaw) && std::isfinite(placement.rotation.pitch),
          "a rotation is not a finite number");
}

void check(const Body& body) {
  check(placement_of(body));
  require(std::isfinite(body.velocity.length_squared()), "a velocity is not a finite number");
}

void check(const Projectile& projectile) {
  check(projectile.stack);
  check(projectile.weapon);
}

void check(const FallingBlock& falling) {
  require(between(falling.ticks, 0, std::numeric_limits<std::int32_t>::max() - 1) &&
              between(falling.fallen_blocks, 0, 1e9) && between(falling.damage_per_block, 0, 1e9F),
          "a falling block has an impossible age, fall or weight");
}

void check(const DroppedItem& dropped) {
  check(dropped.stack);
}

void check(const Condition& condition) {
  constexpr std::int32_t longest_ticks = INT16_MAX;
  for (const std::int32_t ticks : {condition.fire_ticks, condition.heat, condition.air_ticks, condition.frozen_ticks,
                                   condition.immune_ticks, condition.credit_ticks}) {
    require(between(ticks, -longest_ticks, longest_ticks), "an entity's condition lasts impossibly long");
  }
  require(std::isfinite(condition.fallen_blocks + condition.last_damage + condition.harm) &&
              between(condition.stuck.length_squared(), 0, 16),
          "an entity's condition has an impossible number");
}

void check(const Effects& all) {
  for (const auto* list : {&all.active, &all.hidden}) {
    for (const ActiveEffect& effect : *list) {
      require((effect.ticks > 0 || effect.ticks == ActiveEffect::endless) &&
                  between(effect.amplifier, 0, ActiveEffect::max_amplifier),
              "an effect has an impossible time or level");
    }
  }
}

void check(const Hunger& hunger) {
  require(between(hunger.food, 0, full_food) && between(hunger.saturation, 0, full_food) &&
              between(hunger.exhaustion, 0, FLT_MAX) && between(hunger.ticks, 0, INT16_MAX),
          "a player's hunger is impossible");
}

void check(const Experience& experience) {
  require(between(experience.level, 0, max_experience_level) && between(experience.progress, 0, 1),
          "a player's experience is impossible");
}

void check(const ExperienceOrb& orb) {
  require(between(orb.points, 0, INT16_MAX) && orb.count > 0 && between(orb.age_ticks, 0, INT16_MAX),
          "an orb has an impossible worth or age");
}

void check(const RespawnPoint& point) {
  check(Placement{point.at.corner(), point.rotation});
  require(point.world != WorldId::none, "a respawn point is in no world");
}

void check(const PortalContact& contact) {
  require(contact.ticks >= 0 && contact.cooldown_ticks >= 0, "a wait at a portal is negative");
}

void check(const OtherProfiles& others) {
  for (const Profile& profile : others.profiles) {
    check(profile.health);
    check(profile.hunger);
    check(profile.experience);
    check(profile.effects);
    if (profile.respawn_point) {
      check(*profile.respawn_point);
    }
    check(profile.inventory);
    check(profile.ender_chest);
  }
}

void check(const Gear& gear) {
  check(gear.stacks, Gear::slot_count);
}

void check(const Baby& baby) {
  require(between(baby.ticks_left, 0, Baby::childhood_ticks), "a baby has an impossible age");
}

void check(const CubeSize& cube) {
  require(between(cube.size, 1, CubeSize::largest), "a slime has an impossible size");
}

void check(const Swell& swell) {
  require(between(swell.ticks, 0, Swell::bursting_ticks), "a creeper has swollen impossibly far");
}

void check(const EntityTags& tags) {
  require(!tags.names.empty() && strictly_ascending(tags.names), "an entity's tags are empty or out of order");
}

void check(const CustomName& custom) {
  require(!refusal_to_keep(custom.name), "an entity's name is too long");
}

void check(const Breeding& breeding) {
  require(between(breeding.love_ticks, 0, INT16_MAX) && between(breeding.rest_ticks, 0, INT16_MAX),
          "an animal's breeding times are impossible");
}

void check(const Laying& laying) {
  require(between(laying.ticks, 0, INT16_MAX), "a hen's next egg is impossibly far off");
}

void check_if_present(const auto&... values) {
  ((values ? check(*values) : void()), ...);
}

/// Nothing that the entity has can do harm. It may still lack something, and then throws in its own update.
void check_harmless(const EntityData& entity) {
  require(entity.identity && entity.identity->uuid != Uuid{} && entity.body, "an entity has no identity or no body");
  EntityData lasting = entity;
  lasting.drop_transient_components();
  // Bodies with a NaN in them are equal here too, since the copy shares them.
  require(lasting == entity, "an entity has a component that is never saved");
  check_if_present(entity.condition, entity.effects, entity.hunger, entity.experience, entity.experience_orb,
                   entity.respawn_point);
  check_if_present(entity.body, entity.health, entity.dropped_item, entity.inventory, entity.other_profiles);
  check_if_present(entity.ender_chest, entity.portal_contact, entity.falling_block);
  check_if_present(entity.projectile, entity.tags, entity.custom_name);
  check_if_present(entity.gear, entity.baby, entity.cube_size, entity.swell);
  check_if_present(entity.breeding, entity.laying);

  const EntityKind kind = entity.identity->kind;
  const bool has_parts_of_player = entity.player || entity.abilities || entity.inventory || entity.other_profiles;
  require((kind == entity_kinds::player ? !entity.expired : !has_parts_of_player) &&
              (kind == entity_kinds::item || !(entity.dropped_item || entity.item_age)),
          "an entity has a component of another kind of entity");
  require(kind != entity_kinds::player || !(entity.gear || entity.baby || entity.cube_size),
          "a player has a component of a mob");
}

void check_whole(const EntityData& entity) {
  check_harmless(entity);
  require(entity.identity->kind != entity_kinds::falling_block || entity.falling_block, "a falling block has no block");
  if (entity.identity->kind == entity_kinds::item) {
    require(entity.dropped_item && entity.item_age, "a dropped item has no stack or no age");
  } else if (entity.identity->kind == entity_kinds::experience_orb) {
    require(entity.experience_orb != nullptr, "an orb has no worth");
  } else if (entity.identity->kind == entity_kinds::player) {
    require(entity.player && entity.other_profiles, "a player has no name or no profiles");
    // One who has never entered a world is in no group yet.
    require(entity.player->group.empty() || (entity.abilities && entity.health && entity.inventory),
            "a player has no game mode, no health or no inventory");
  }
}

void check_outside_chunks(const EntityData& entity) {
  require(entity.id == EntityId::none, "an entity outside any chunk has a runtime id");
}

void check_traveller(const EntityData& traveller, const std::optional<Placement>& placement,
                     const std::optional<Crossing>& crossing) {
  require(!crossing || (between(crossing->share_along, 0, 1) && between(crossing->share_up, 0, 1) &&
                        (placement || crossing->exit != PortalExit::nether_portal)),
          "a traveller through a portal has no place to come out");
  check_whole(traveller);
  check_outside_chunks(traveller);
  check_if_present(placement);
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
  check(block_entity.stacks, block_entity.stacks.empty() ? 0 : container_size(block_entity.kind));
}

void check_row(TimerKey key, const Timer& timer) {
  require(key.kind <= TimerKind::service, "a timer is of no known kind");
  check_count(timer.due_tick);
}

void check_row(OnlyRow /*key*/, const Environment& environment) {
  check_if_present(environment.spawn);
  const Border& border = environment.border;
  require(std::isfinite(border.center_x + border.center_z + border.from_size + border.to_size +
                        border.damage_per_block + border.safe_blocks),
          "the world border is not made of finite numbers");
}

void check_row(ChunkPos at, const ForcedChunk& /*forced*/) {
  require(within_world_limits({at.x * 16.0, 0, at.z * 16.0}), "a forced chunk is outside the world's limits");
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
  check_rows(record.forced_chunks);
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
    require(native.at.chunk() == chunk.at && data::category_of(native.kind) == data::MobCategory::creature,
            "a generated animal is not in this chunk, or is no animal");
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
