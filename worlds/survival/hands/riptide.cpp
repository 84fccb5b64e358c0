#include "worlds/survival/hands/riptide.hpp"

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>

#include "worlds/data/damage_type_names.hpp"
#include "worlds/entities/angles.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/entities/things.hpp"
#include "worlds/environment/weather.hpp"
#include "worlds/input/move.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/model/item_stack.hpp"
#include "worlds/model/tackle.hpp"
#include "worlds/store/tx.hpp"
#include "worlds/survival/contact/contact.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/hands/blows.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

constexpr std::int32_t spin_ticks = 20;
constexpr float spin_damage = 8;
constexpr double riptide_speed_per_level = 0.75;
/// A spinning player covers blocks between one move and the next.
constexpr Vec3 spin_reach{0.75, 0.25, 0.75};

}  // namespace

bool is_wet(const View& view, EntityId entity) {
  return contact_of(view, occupied_box(view, entity)).in_water ||
         is_raining_at(view, block_at(eye_position(view, entity)));
}

void start_spinning(Tx& tx, EntityId player, const ItemStack& trident) {
  const int level = enchantment_level(trident, "riptide");
  allow_for_push(tx, player, direction_of(tx.get<Body>(player).rotation) * (riptide_speed_per_level * (level + 1)));
  tx.set(player, Spinning{trident, spin_ticks});
  sound_for_all(tx, player, "item.trident.riptide_" + std::to_string(std::min(level, 3)));
}

void keep_spinning(Tx& tx, EntityId player) {
  const auto* current = tx.find<Spinning>(player);
  if (current == nullptr) {
    return;
  }
  Spinning spin = *current;
  --spin.ticks_left;
  for (const EntityId other : tx.entities_in(occupied_box(tx, player).grown(spin_reach))) {
    if (other != player && is_alive(tx, other) && can_be_hit(tx, other) && !is_spectator(tx, other)) {
      if (hurt(tx, other,
               {damage_types::player_attack, spin_damage + enchanted_damage(tx, spin.trident, other), player})) {
        follow_through(tx, player, spin.trident, other);
      }
      const Body& body = tx.get<Body>(player);
      push(tx, player, direction_of(body.rotation) * -0.2 - body.velocity);
      spin.ticks_left = 0;
      break;
    }
  }
  spin.ticks_left > 0 ? tx.set(player, std::move(spin)) : tx.erase<Spinning>(player);
}

}  // namespace orrery
