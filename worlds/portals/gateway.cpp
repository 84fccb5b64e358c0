#include "worlds/portals/gateway.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <numeric>
#include <optional>
#include <utility>
#include <vector>

#include "worlds/blocks/change.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/blocks/timers.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/dragon/arena.hpp"
#include "worlds/entities/angles.hpp"
#include "worlds/entities/drift.hpp"
#include "worlds/entities/physics.hpp"
#include "worlds/entities/relocate.hpp"
#include "worlds/model/block_entity.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/model/nbt.hpp"
#include "worlds/model/timer.hpp"
#include "worlds/model/vehicles.hpp"
#include "worlds/model/world_info.hpp"
#include "worlds/portals/entry.hpp"
#include "worlds/portals/exit.hpp"
#include "worlds/portals/outer_islands.hpp"
#include "worlds/survival/condition.hpp"

namespace orrery {
namespace {

constexpr double gateway_ring_blocks = 96;
constexpr int gateway_y = 75;
constexpr int gateway_spawning_ticks = 200;
constexpr int gateway_cooldown_ticks = 40;
constexpr int landing_search_blocks = 5;
/// A far side that has not loaded by then never will.
constexpr std::int32_t passage_limit_ticks = 1200;
/// The others wait for the next tick.
constexpr std::size_t passages_per_tick = 16;
constexpr int pearl_path_samples = 8;

/// None for one that leads nowhere yet. It is kept as the game keeps it.
std::optional<BlockPos> gateway_exit(const View& view, BlockPos gateway) {
  const auto* row = view.row<BlockEntity>(gateway);
  const auto* saved = row != nullptr && row->data ? row->data->get<nbt::IntArray>("exit_portal") : nullptr;
  if (saved == nullptr || saved->size() != 3) {
    return std::nullopt;
  }
  const BlockPos exit{saved->at(0), saved->at(1), saved->at(2)};
  return within_world_limits(exit.corner()) ? std::optional(exit) : std::nullopt;
}

void note_in_gateway(Tx& tx, BlockPos gateway, const char* key, nbt::Tag value) {
  if (const auto* found = tx.row<BlockEntity>(gateway)) {
    BlockEntity row = *found;
    nbt::Compound fields = row.data ? *row.data : nbt::Compound();
    fields.set(key, std::move(value));
    row.data = std::make_shared<const nbt::Compound>(std::move(fields));
    store_block_entity(tx, gateway, std::move(row));
  }
}

void link_gateway(Tx& tx, BlockPos gateway, BlockPos exit) {
  note_in_gateway(tx, gateway, "exit_portal", {nbt::IntArray{exit.x, exit.y, exit.z}});
}

void build_gateway(Tx& tx, BlockPos at) {
  for (int y = -2; y <= 2; ++y) {
    for (int x = -1; x <= 1; ++x) {
      for (int z = -1; z <= 1; ++z) {
        const bool is_shell = y != 0 && std::abs(x) + std::abs(y) + std::abs(z) <= 2;
        change_block(tx, at + BlockPos{x, y, z}, is_shell ? data::default_state(blocks::bedrock) : BlockState::air);
      }
    }
  }
  if (change_block(tx, at, data::default_state(blocks::end_gateway))) {
    schedule_tick(tx, placed_at(tx, at), gateway_spawning_ticks);
  }
}

/// Returns whether the passage is over.
bool advance_passage(Tx& tx, EntityId entity, GatewayPassage& passage) {
  ++passage.ticks;
  if (passage.ticks > passage_limit_ticks || !is_staying(tx, entity) ||
      !is(state_at(tx, passage.gateway), blocks::end_gateway)) {
    return true;
  }
  const auto exit = gateway_exit(tx, passage.gateway);
  if (!exit) {
    if (const auto site = seek_gateway_site(tx, passage)) {
      build_gateway(tx, *site);
      link_gateway(tx, *site, passage.gateway);
      link_gateway(tx, passage.gateway, *site);
    }
    return false;
  }
  // A pearl flies only where the chunks next door are loaded too.
  if (!require_around(tx, *exit, landing_search_blocks + 16)) {
    return false;
  }
  // With no ground near, it comes out on top of the other gateway.
  const BlockPos ground = highest_ground_near(tx, *exit, landing_search_blocks).value_or(exit->above(2));
  if (tx.column(ground.chunk()) != nullptr) {
    teleport_within(tx, entity, {standing_place(tx, ground.above()), tx.get<Body>(entity).rotation});
    set_condition(tx, entity, &Condition::fallen_blocks, 0);
  }
  return true;
}

}  // namespace

bool open_gateway(Tx& tx, int victories) {
  std::array<int, gateway_count> order{};
  std::iota(order.begin(), order.end(), 0);
  Random random(static_cast<std::uint64_t>(tx.info().seed));
  for (int index = 0; index <= victories; ++index) {
    std::swap(order.at(index), order.at(random.between(index, gateway_count - 1)));
  }
  const auto yaw = static_cast<float>(wrap_degrees(360.0 * order.at(victories) / gateway_count));
  BlockPos at = block_at(direction_of({.yaw = yaw}) * gateway_ring_blocks);
  at.y = gateway_y;
  if (!require_around(tx, at, 1)) {
    return false;
  }
  build_gateway(tx, at);
  show_spectacle(tx, Spectacle::gateway_opened, at);
  return true;
}

void touch_gateway(Tx& tx, PlacedBlock gateway, EntityId entity) {
  if (tx.find<Riding>(entity) != nullptr || !can_use_portals(tx, entity)) {
    return;
  }
  // Its cooldown is a pending step that does nothing.
  const bool is_cooling = tx.row<Timer>({gateway.at, TimerKind::service}) != nullptr;
  if (is_cooling || tx.find<GatewayPassage>(entity) != nullptr || (!is_end(tx) && !gateway_exit(tx, gateway.at))) {
    return;
  }
  tx.set(entity, GatewayPassage{gateway.at});
  wake(tx, gateway, gateway_cooldown_ticks);
  show_block_action(tx, gateway.at, 1, 0);
}

void mature_gateway(Tx& tx, PlacedBlock gateway) {
  note_in_gateway(tx, gateway.at, "Age", {std::int64_t{gateway_spawning_ticks}});
}

bool is_caught_by_gateway(Tx& tx, EntityId pearl) {
  const Body body = tx.get<Body>(pearl);
  for (int sample = 0; sample < pearl_path_samples && tx.find<GatewayPassage>(pearl) == nullptr; ++sample) {
    const Vec3 point =
        kept_within_limits(body.position + body.velocity * (static_cast<double>(sample) / pearl_path_samples));
    const PlacedBlock block = placed_at(tx, block_at(point));
    if (is(block.state, blocks::end_gateway)) {
      touch_gateway(tx, block, pearl);
    } else if (data::is_full_cube(block.state)) {
      break;
    }
  }
  return tx.find<GatewayPassage>(pearl) != nullptr;
}

void run_gateway_passages(Tx& tx) {
  std::vector<EntityId> passing = tx.entities_with<GatewayPassage>();
  passing.resize(std::min(passing.size(), passages_per_tick));
  for (const EntityId entity : passing) {
    GatewayPassage passage = tx.get<GatewayPassage>(entity);
    advance_passage(tx, entity, passage) ? tx.erase<GatewayPassage>(entity) : tx.set(entity, passage);
  }
}

}  // namespace orrery
