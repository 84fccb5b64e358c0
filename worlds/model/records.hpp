#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "worlds/model/block_entity.hpp"
#include "worlds/model/dragon.hpp"
#include "worlds/model/environment.hpp"
#include "worlds/model/native.hpp"
#include "worlds/model/parcel.hpp"
#include "worlds/model/plugin_rows.hpp"
#include "worlds/model/raids.hpp"
#include "worlds/model/rows.hpp"
#include "worlds/model/timer.hpp"

// What is saved, besides Column, WorldInfo and the shared state. docs/save-format.md gives each one's key.

namespace orrery {

/// What a chunk holds besides terrain. It is a record of its own, so a walking pig rewrites no blocks.
struct ChunkContents {
  /// In runtime-id order, without players.
  std::vector<EntityData> entities;
  std::map<BlockPos, BlockEntity> block_entities;
  std::map<TimerKey, Timer> timers;
  /// Only until a world has first held the chunk.
  std::vector<Native> natives;

  ORRERY_FIELDS(entities, block_entities, timers, natives)
};

/// What a world holds outside its chunks.
struct WorldRecord {
  std::uint64_t tick = 0;
  std::map<CounterName, Counter> counters;
  std::map<SectionPos, StaleLight> stale_light;
  std::map<ParcelKey, Departure> departures;
  std::map<WorldId, Link> links;
  std::map<Uuid, Arrival> arrivals;
  std::map<Uuid, Quarantined> quarantine;
  std::map<GameRule, GameRuleValue> game_rules;
  std::map<OnlyRow, Environment> environment;
  std::map<OnlyRow, Pause> pause;
  std::map<ChunkPos, ForcedChunk> forced_chunks;
  std::map<OnlyRow, DragonFight> dragon_fight;
  /// The players whose records name this world as their owner.
  std::vector<Uuid> residents;
  std::map<BlockPos, KnownPortal> portals;
  std::map<ChunkPos, PortalTicket> portal_tickets;
  std::map<Uuid, Raid> raids;
  std::map<std::string, PluginStanding> plugins;
  std::map<PluginKey, PluginValue> plugin_values;
  std::map<PluginTurn, PluginTimer> plugin_timers;

  ORRERY_FIELDS(tick, counters, stale_light, departures, links, arrivals, quarantine, game_rules, environment, pause,
                forced_chunks, dragon_fight, residents, portals, portal_tickets, raids, plugins, plugin_values,
                plugin_timers)
};

/// What the server needs to know of a world without waking it.
struct WorldSummary {
  std::uint64_t tick = 0;
  std::uint64_t digest = 0;
  /// It must wake when the server starts: to hand on players or travellers, or to tick chunks under saved tickets.
  bool restless = false;
  std::uint64_t quarantined = 0;

  ORRERY_FIELDS(tick, digest, restless, quarantined)
};

struct PlayerRecord {
  Owner owner = Owner::storage;
  /// The world that the player is in, was last in, or is on the way to.
  WorldId world{};
  std::uint64_t epoch = 0;
  /// None during a transfer, when the parcel holds it.
  std::optional<EntityData> entity;

  ORRERY_FIELDS(owner, world, epoch, entity)
};

/// What outlives a deleted world: enough to tell each sender whether a parcel was taken or must go back.
struct Tombstone {
  std::map<WorldId, Link> links;

  ORRERY_FIELDS(links)
};

struct ServerRecord {
  /// The coordinator's cycle, which the time of day is counted from.
  std::uint64_t cycle = 0;

  ORRERY_FIELDS(cycle)
};

}  // namespace orrery
