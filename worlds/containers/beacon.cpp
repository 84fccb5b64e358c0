#include "worlds/containers/beacon.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/container.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/blocks/timers.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/effects.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/inventory/menu.hpp"
#include "worlds/inventory/window.hpp"
#include "worlds/items/fields.hpp"
#include "worlds/model/names.hpp"
#include "worlds/survival/effects.hpp"

namespace orrery {
namespace {

constexpr int beacon_interval_ticks = 80;
constexpr int max_pyramid_layers = 4;
constexpr std::string_view primary_key = "primary_effect";
constexpr std::string_view secondary_key = "secondary_effect";

struct Power {
  Effect effect{};
  int least_layers = 0;
};
constexpr auto beacon_powers = std::to_array<Power>({{effects::speed, 1},
                                                     {effects::haste, 1},
                                                     {effects::resistance, 2},
                                                     {effects::jump_boost, 2},
                                                     {effects::strength, 3},
                                                     {effects::regeneration, max_pyramid_layers}});

/// Null for an id that is no power.
const Power* find_power(std::optional<std::int32_t> id) {
  const auto* found =
      std::ranges::find_if(beacon_powers, [&](const Power& power) { return static_cast<int>(power.effect) == id; });
  return found != beacon_powers.end() ? found : nullptr;
}

std::optional<Effect> chosen_power(const BlockEntity& beacon, std::string_view key) {
  const auto effect = data::find_effect(Fields(beacon.data.get()).name(key));
  return effect && find_power(static_cast<int>(*effect)) != nullptr ? effect : std::nullopt;
}

int pyramid_layers(const View& view, BlockPos beacon) {
  for (int depth = 1; depth <= max_pyramid_layers; ++depth) {
    for (int x = beacon.x - depth; x <= beacon.x + depth; ++x) {
      for (int z = beacon.z - depth; z <= beacon.z + depth; ++z) {
        if (!is_in<"beacon_base_blocks">(state_at(view, {x, beacon.y - depth, z}))) {
          return depth - 1;
        }
      }
    }
  }
  return max_pyramid_layers;
}

bool has_clear_beam(const View& view, BlockPos beacon) {
  constexpr int opaque = 15;
  for (BlockPos at = beacon.above(); at.y < view.max_y(); ++at.y) {
    if (const BlockState state = state_at(view, at);
        data::light_opacity(state) >= opaque && !is(state, blocks::bedrock)) {
      return false;
    }
  }
  return true;
}

void give_powers(Tx& tx, BlockPos at, const BlockEntity& beacon) {
  const int layers = beacon.number(0);
  const auto primary = chosen_power(beacon, primary_key);
  const auto secondary = layers == max_pyramid_layers ? chosen_power(beacon, secondary_key) : std::nullopt;
  if (!primary) {
    return;
  }
  const double range = 10 + 10 * layers;
  const int ticks = 180 + 40 * layers;
  Box reach = Box{{0, 0, 0}, {1, 1, 1}}.moved(at.corner()).grown({range, range, range});
  reach.max.y += tx.max_y() - tx.min_y();
  for (const EntityId player : tx.entities_with<Player>()) {
    if (!occupied_box(tx, player).intersects(reach)) {
      continue;
    }
    add_effect(tx, player,
               {.effect = *primary, .ticks = ticks, .amplifier = secondary == primary ? 1 : 0, .ambient = true});
    if (secondary && secondary != primary) {
      add_effect(tx, player, {.effect = *secondary, .ticks = ticks, .ambient = true});
    }
  }
}

/// Counts the pyramid, which stands for nothing while the beam is blocked.
void shine(Tx& tx, PlacedBlock beacon) {
  const BlockEntity* found = block_entity_of(tx, beacon);
  if (found == nullptr) {
    return;
  }
  BlockEntity row = *found;
  const int built = pyramid_layers(tx, beacon.at);
  const int layers = built > 0 && has_clear_beam(tx, beacon.at) ? built : 0;
  if (const int before = row.number(0); layers != before) {
    row.set_number(0, layers);
    tx.put_row(beacon.at, row);
    if (layers == 0 || before == 0) {
      play_sound(tx, layers > 0 ? "block.beacon.activate" : "block.beacon.deactivate", beacon.at.center());
    }
    for (const EntityId viewer : viewers_of(tx, beacon.at)) {
      refresh_window(tx, viewer);
    }
  }
  if (layers > 0) {
    give_powers(tx, beacon.at, row);
    play_sound(tx, "block.beacon.ambient", beacon.at.center());
  }
  wake(tx, beacon, beacon_interval_ticks);
}

bool open_beacon(Tx& tx, PlacedBlock beacon, const Touch& touch) {
  wake(tx, beacon);
  open_window(tx, touch.player, MenuKind::beacon, {beacon.at});
  return true;
}

/// The layers, and each power's id plus one.
void show_powers(Menu& menu) {
  if (const auto* row = menu.view->row<BlockEntity>(menu.window.positions.front())) {
    const auto shown = [&](std::string_view key) {
      const auto effect = chosen_power(*row, key);
      return effect ? static_cast<int>(*effect) + 1 : 0;
    };
    menu.window.properties = {row->number(0), shown(primary_key), shown(secondary_key)};
  }
}

int payment_capacity(int /*slot*/, const ItemStack& stack) {
  static const data::Tag payments = data::find_tag("item", "beacon_payment_items").value();
  return data::contains(payments, stack.item) ? 1 : 0;
}

std::optional<SlotRange> route_payment(const Menu& menu, const ItemStack& stack) {
  const bool pays = menu[0].empty() && stack.count == 1 && payment_capacity(0, stack) > 0;
  return pays ? std::optional(only_slot(0)) : std::nullopt;
}

}  // namespace

MenuRules beacon_menu() {
  return {.screen = "beacon",
          .title_key = "container.beacon",
          .home = SlotHome::bench,
          .slot_count = 1,
          .property_count = 3,
          .stands_on = is_block<blocks::beacon>,
          .capacity = payment_capacity,
          .route = route_payment,
          .compute = show_powers};
}

bool buy_powers(Tx& tx, EntityId player, const actions::ChoosePowers& powers) {
  Menu menu = read_menu(tx, player);
  const BlockPos at = menu.window.positions.front();
  const auto* found = tx.row<BlockEntity>(at);
  const Power* primary = find_power(powers.primary);
  const Power* secondary = find_power(powers.secondary);
  if (found == nullptr || menu[0].empty() || primary == nullptr ||
      primary->least_layers > std::min(found->number(0), max_pyramid_layers - 1)) {
    return false;
  }
  BlockEntity row = *found;
  nbt::Compound data = row.data ? *row.data : nbt::Compound();
  data.set(std::string(primary_key), {with_namespace(data::name_of(primary->effect))});
  data.erase(secondary_key);
  // The second power is the first one doubled, or the one that only it can be.
  if (secondary != nullptr && (secondary == primary || secondary->least_layers == max_pyramid_layers)) {
    data.set(std::string(secondary_key), {with_namespace(data::name_of(secondary->effect))});
  }
  row.data = std::make_shared<const nbt::Compound>(std::move(data));
  tx.put_row(at, std::move(row));
  menu.consume(0);
  commit_menu(tx, std::move(menu));
  play_sound(tx, "block.beacon.power_select", at.center());
  return true;
}

void add_beacon(Behaviours& behaviours) {
  behaviours.blocks("beacon", {.appeared = [](Tx& tx, PlacedBlock beacon, BlockState, bool) { wake(tx, beacon); },
                               .serve = shine,
                               .use = open_beacon});
}

}  // namespace orrery
