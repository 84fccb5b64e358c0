#pragma once

#include "worlds/model/block_entity.hpp"
#include "worlds/model/boss_bar.hpp"
#include "worlds/model/dragon.hpp"
#include "worlds/model/environment.hpp"
#include "worlds/model/group_worlds.hpp"
#include "worlds/model/parcel.hpp"
#include "worlds/model/plugin_rows.hpp"
#include "worlds/model/portals.hpp"
#include "worlds/model/raids.hpp"
#include "worlds/model/rows.hpp"
#include "worlds/model/timer.hpp"

/// Every keyed table, as X(row type, name). Listing one here gives it storage, undo and a digest.
// clang-format off
#define ORRERY_ROWS(X)            \
  X(BlockEntity, block_entities)  \
  X(Timer, timers)                \
  X(GameRuleValue, game_rules)    \
  X(Environment, environment)     \
  X(Pause, pause)                 \
  X(ForcedChunk, forced_chunks)   \
  X(GroupWorlds, group_worlds)    \
  X(KnownPortal, portals)         \
  X(DragonFight, dragon_fight)    \
  X(PortalTicket, portal_tickets) \
  X(Raid, raids)                  \
  X(LocalBar, local_bars)         \
  X(Sidebar, sidebar)             \
  X(PluginValue, plugin_values)   \
  X(PluginStanding, plugins)      \
  X(PluginTimer, plugin_timers)   \
  X(PluginNotice, notices)        \
  X(PluginStrikes, failing)       \
  X(Ticket, tickets)              \
  X(StaleLight, stale_light)      \
  X(WaitingOrder, orders)         \
  X(Counter, counters)            \
  X(Departure, departures)        \
  X(Link, links)                  \
  X(Arrival, arrivals)            \
  X(DamagedChunk, damaged_chunks) \
  X(Strikes, strikes)             \
  X(InjectedFault, faults)        \
  X(Quarantined, quarantine)
// clang-format on
