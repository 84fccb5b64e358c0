#include "worlds/blocks/orientation.hpp"

#include <algorithm>
#include <initializer_list>
#include <string>

#include "worlds/blocks/facing.hpp"
#include "worlds/data/block_names.hpp"
#include "worlds/data/items.hpp"
#include "worlds/entities/angles.hpp"

namespace orrery {
namespace {

bool is_one_of(Block block, std::initializer_list<std::string_view> name_endings) {
  const std::string_view name = data::name_of(block);
  return std::any_of(name_endings.begin(), name_endings.end(),
                     [&](std::string_view ending) { return name.ends_with(ending); });
}

/// Those that point away from the surface that they are put on.
bool stands_on_surface(Block block) {
  return data::wall_block_placed_by(data::item_of(block)) == block ||
         is_one_of(block, {"ladder", "tripwire_hook", "_rod", "shulker_box", "amethyst_bud", "amethyst_cluster",
                           "_trapdoor", "lever", "_button", "grindstone"});
}

/// Those that point where the player looks; most blocks turn their front to the player.
bool faces_away(Block block) {
  return is_one_of(block, {"_stairs", "_door", "_bed", "_fence_gate", "campfire", "decorated_pot", "sculk_sensor",
                           "bell", "lever", "_button", "grindstone", "observer", "cocoa"});
}

Face facing_for(Block block, const Aim& aim) {
  const bool six_ways = data::with_property(data::default_state(block), "facing", "up").has_value();
  if (block == blocks::hopper) {
    return is_vertical(aim.face) ? Face::down : opposite(aim.face);
  }
  if (is_one_of(block, {"anvil"})) {
    return heading_of({.yaw = aim.look.yaw + 90});
  }
  if (stands_on_surface(block) && (six_ways || !is_vertical(aim.face))) {
    return aim.face;
  }
  const Face sight = six_ways ? nearest_face_of(aim.look) : heading_of(aim.look);
  return faces_away(block) ? sight : opposite(sight);
}

/// In sixteenths of a turn. A sign or a banner counts from its back, and a head from its face.
int rotation_for(Block block, const Aim& aim) {
  const double turn = is_one_of(block, {"_skull", "_head"}) ? 0 : 180;
  return floor_to_int((wrap_degrees(aim.look.yaw) + turn) * 16 / 360 + 0.5) & 15;
}

/// A door hangs from the side of the doorway that was clicked.
bool hinges_right(const Aim& aim) {
  const Vec3 to_the_right = BlockPos{}.beside(heading_of({.yaw = aim.look.yaw + 90})).corner();
  return (aim.hit.x - 0.5) * to_the_right.x + (aim.hit.z - 0.5) * to_the_right.z > 0;
}

}  // namespace

BlockState oriented_state(Block block, const Aim& aim) {
  BlockState state = data::default_state(block);
  // Each property applies to the blocks that have it with that value, and passes the others by.
  const auto set = [&state](std::string_view property, std::string_view value) {
    state = data::with_property(state, property, value).value_or(state);
  };
  constexpr std::array<std::string_view, 6> axes{"y", "y", "z", "z", "x", "x"};
  constexpr std::array<std::string_view, 6> surfaces{"ceiling", "floor", "wall", "wall", "wall", "wall"};
  const bool high = is_vertical(aim.face) ? aim.face == Face::down : aim.hit.y > 0.5;

  set("facing", face_name(facing_for(block, aim)));
  set("axis", axes[static_cast<std::size_t>(aim.face)]);
  set("face", surfaces[static_cast<std::size_t>(aim.face)]);
  set("half", high ? "top" : "bottom");
  set("type", high ? "top" : "bottom");
  set("rotation", std::to_string(rotation_for(block, aim)));
  set("hinge", hinges_right(aim) ? "right" : "left");
  set("hanging", aim.face == Face::down ? "true" : "false");
  set("persistent", "true");
  return state;
}

}  // namespace orrery
