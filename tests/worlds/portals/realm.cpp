#include "tests/worlds/portals/realm.hpp"

#include "worlds/blocks/change.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/entities/relocate.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/fire/fire.hpp"
#include "worlds/store/tickets.hpp"
#include "worlds/store/world_log.hpp"

namespace orrery::testing {

Realm::Realm() {
  wake();
}

void Realm::wake() {
  for (const auto& [world, generator] :
       {std::pair{overworld, "flat"}, {nether, "nether"}, {end, "end"}, {island, "void"}}) {
    hosts_[world] = std::make_unique<HostedWorld>(storage_, world_info(static_cast<std::uint32_t>(world), generator));
  }
  tell_of({overworld, nether, end});
}

void Realm::tell_of(const GroupWorlds& group) {
  for (auto& [world, hosted] : hosts_) {
    hosted->answer(group);
  }
}

void Realm::crash() {
  connected_ = false;
  wake();
}

void Realm::carry(WorldId from, const Report& report) {
  if (const auto* sent = std::get_if<reports::ParcelSent>(&report)) {
    inputs::ParcelArrived arrived{sent->parcel};
    if (connected_ && sent->parcel->traveller.player) {
      Session session{ConnectionId{1}, 1};
      session.visit = ++visits_;
      arrived.session = session;
    }
    host(sent->parcel->destination.world).send(std::move(arrived));
  } else if (const auto* saved = std::get_if<reports::ParcelsSaved>(&report)) {
    host(saved->sender).send(inputs::ParcelsAcknowledged{{from, saved->sequence}});
  }
}

void Realm::tick(int count) {
  for (int index = 0; index < count; ++index) {
    std::vector<std::pair<WorldId, Report>> reported;
    for (auto& [world, hosted] : hosts_) {
      const TickOutputs outputs = hosted->tick();
      failures += outputs.failures.size();
      const auto& happened = outputs.sealed->log.lane<Event>();
      events.insert(events.end(), happened.begin(), happened.end());
      for (const Report& report : outputs.reports) {
        reported.emplace_back(world, report);
      }
    }
    for (const auto& [world, report] : reported) {
      carry(world, report);
    }
  }
}

int Realm::until(const std::function<bool()>& holds) {
  constexpr int most = 500;
  int ticks = 0;
  for (; !holds() && ticks < most; ++ticks) {
    tick();
  }
  EXPECT_LT(ticks, most);
  return ticks;
}

void Realm::edit(WorldId world, BlockPos near, const std::function<void(Tx&)>& change) {
  until([&] {
    bool loaded = false;
    host(world).world().edit([&](Tx& tx) { loaded = require_surrounded_chunk(tx, near.chunk()); });
    return loaded;
  });
  host(world).world().edit(change);
}

void Realm::fill(WorldId world, BlockPos from, BlockPos to, std::string_view state) {
  const BlockState parsed = *data::parse_state(state);
  edit(world, {(from.x + to.x) / 2, 0, (from.z + to.z) / 2}, [&](Tx& tx) {
    for (int x = from.x; x <= to.x; ++x) {
      for (int y = from.y; y <= to.y; ++y) {
        for (int z = from.z; z <= to.z; ++z) {
          change_block(tx, {x, y, z}, parsed, changes::silent);
        }
      }
    }
  });
}

void Realm::build_frame(WorldId world, const Opening& opening) {
  fill(world, opening.block(-1, -1), opening.block(opening.size.width, opening.size.height), "obsidian");
  fill(world, opening.corner, opening.far_corner(), "air");
}

void Realm::build_lit(WorldId world, const Opening& opening) {
  build_frame(world, opening);
  edit(world, opening.corner, [&](Tx& tx) { start_fire(tx, opening.corner); });
}

Uuid Realm::summon(WorldId world, EntityKind kind, Placement placement) {
  Uuid uuid;
  edit(world, block_at(placement.position),
       [&](Tx& tx) { uuid = tx.get<Identity>(tx.spawn(make_entity(kind, placement))).uuid; });
  return uuid;
}

Uuid Realm::join() {
  for (auto& [world, hosted] : hosts_) {
    hosted->world().edit([](Tx& tx) { set_game_rule(tx, GameRule::players_nether_portal_default_delay, 0); });
  }
  connected_ = true;
  const Uuid player = host(overworld).log_in("Alex");
  until([&] { return world_of(player) == overworld; });
  return player;
}

void Realm::put(Uuid entity, Placement placement) {
  const WorldId world = world_of(entity);
  edit(world, block_at(placement.position), [&](Tx& tx) { teleport_within(tx, tx.entity_with(entity), placement); });
  if (const auto* sync = view(world).find<ClientSync>(id_of(entity))) {
    host(world).send(inputs::Acted{entity, actions::ConfirmTeleport{sync->teleport_id}});
    host(world).send(inputs::Acted{entity, actions::Loaded{}});
  }
}

Body Realm::cross(Uuid entity, Placement placement, WorldId destination) {
  put(entity, {{placement.position.x, 250, placement.position.z}});
  tick(12);
  put(entity, placement);
  until([&] { return world_of(entity) == destination; });
  return world_of(entity) == destination ? body_of(entity) : Body{};
}

WorldId Realm::world_of(Uuid entity) {
  WorldId found = WorldId::none;
  for (auto& [world, hosted] : hosts_) {
    if (hosted->world().view().entity_with(entity) != EntityId::none) {
      EXPECT_EQ(std::exchange(found, world), WorldId::none);
    }
  }
  return found;
}

}  // namespace orrery::testing
