#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/blocks/timers.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/redstone/signal.hpp"
#include "worlds/redstone/source.hpp"

namespace orrery {
namespace {

constexpr int torch_delay_ticks = 2;
/// A torch burns out when it has gone dark this often within `torch_memory_ticks`.
constexpr std::uint8_t toggles_to_burn_out = 8;
constexpr int torch_memory_ticks = 60;
constexpr int torch_recovery_ticks = 160;

bool torch_is_lit(BlockState torch) {
  return data::flag(torch, Property::lit);
}

bool torch_is_suppressed(const View& view, PlacedBlock torch) {
  return power_from(view, torch.at, mounted_side(torch.state)) > 0;
}

/// Each recent toggle is a timer that does nothing, so it is saved with its chunk and forgotten in time.
/// None if all are taken: the torch is burnt out.
std::optional<TimerKey> free_toggle_timer(const View& view, BlockPos at) {
  for (std::uint8_t slot = 0; slot < toggles_to_burn_out; ++slot) {
    if (const TimerKey key{at, TimerKind::event, slot}; view.row<Timer>(key) == nullptr) {
      return key;
    }
  }
  return std::nullopt;
}

void put_torch_out(Tx& tx, PlacedBlock torch) {
  change_block(tx, torch.at, data::with_flag(torch.state, Property::lit, false));
  if (const auto timer = free_toggle_timer(tx, torch.at)) {
    set_timer(tx, *timer, data::block_of(torch.state), torch_memory_ticks);
  }
  if (!free_toggle_timer(tx, torch.at)) {
    show_spectacle(tx, Spectacle::torch_burnt_out, torch.at);
    schedule_tick(tx, torch, torch_recovery_ticks);
  }
}

void tick_torch(Tx& tx, PlacedBlock torch) {
  const bool suppressed = torch_is_suppressed(tx, torch);
  if (torch_is_lit(torch.state) && suppressed) {
    put_torch_out(tx, torch);
  } else if (!torch_is_lit(torch.state) && !suppressed && free_toggle_timer(tx, torch.at)) {
    change_block(tx, torch.at, data::with_flag(torch.state, Property::lit, true));
  }
}

void check_torch(Tx& tx, PlacedBlock torch, Block /*source*/) {
  if (torch_is_lit(torch.state) == torch_is_suppressed(tx, torch)) {
    schedule_tick(tx, torch, torch_delay_ticks);
  }
}

void notify_around_torch(Tx& tx, PlacedBlock torch) {
  notify_two_deep(tx, torch.at, data::block_of(torch.state));
}

bool torch_stands(const View& view, PlacedBlock torch) {
  return is(torch.state, blocks::redstone_torch) ? data::holds_middle(state_at(view, torch.at.below()), Face::up)
                                                 : has_sturdy_mount(view, torch);
}

int torch_power(const View& /*view*/, PlacedBlock torch, Face toward) {
  return torch_is_lit(torch.state) && toward != mounted_side(torch.state) ? full_power : 0;
}

int torch_strong_power(const View& view, PlacedBlock torch, Face toward) {
  return toward == Face::up ? torch_power(view, torch, toward) : 0;
}

}  // namespace

void add_redstone_torches(Behaviours& behaviours) {
  behaviours.blocks("redstone_torch redstone_wall_torch",
                    {.appeared = [](Tx& tx, PlacedBlock torch, BlockState, bool) { notify_around_torch(tx, torch); },
                     .removed = [](Tx& tx, PlacedBlock was, bool) { notify_around_torch(tx, was); },
                     .stands = torch_stands,
                     .notified = check_torch,
                     .tick = tick_torch,
                     .power = torch_power,
                     .strong_power = torch_strong_power});
}

}  // namespace orrery
