#include "worlds/survival/hands/readiness.hpp"

#include <algorithm>
#include <utility>

#include "worlds/model/events.hpp"
#include "worlds/survival/attributes.hpp"

namespace orrery {

Readiness readiness_of(const View& view, EntityId player) {
  const auto* readiness = view.find<Readiness>(player);
  return readiness != nullptr ? *readiness : Readiness{};
}

void reset_attack_strength(Tx& tx, EntityId player) {
  Readiness readiness = readiness_of(tx, player);
  readiness.swing_tick = tx.tick();
  tx.set(player, std::move(readiness));
}

float attack_strength(const View& view, EntityId player) {
  constexpr double ticks_per_second = 20;
  const auto swing_tick = readiness_of(view, player).swing_tick;
  if (!swing_tick) {
    return 1;
  }
  const double seconds = (static_cast<double>(view.tick() - *swing_tick) + 0.5) / ticks_per_second;
  return static_cast<float>(std::min(seconds * attribute_of(view, player, attributes::attack_speed), 1.0));
}

bool is_cooling_down(const View& view, EntityId player, Item item) {
  return std::ranges::any_of(readiness_of(view, player).cooldowns, [&](const Cooldown& cooldown) {
    return cooldown.item == item && cooldown.end_tick > view.tick();
  });
}

void start_cooldown(Tx& tx, EntityId player, Item item, int ticks) {
  if (ticks <= 0) {
    return;
  }
  Readiness readiness = readiness_of(tx, player);
  std::erase_if(readiness.cooldowns,
                [&](const Cooldown& cooldown) { return cooldown.item == item || cooldown.end_tick <= tx.tick(); });
  readiness.cooldowns.push_back({item, tx.tick() + ticks});
  tx.set(player, std::move(readiness));
  tx.emit(events::CooldownStarted{player, item, ticks});
}

}  // namespace orrery
