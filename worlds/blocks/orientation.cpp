#include "worlds/blocks/orientation.hpp"

#include <algorithm>
#include <cmath>
#include <initializer_list>

#include "worlds/blocks/queries.hpp"
#include "worlds/data/items.hpp"
#include "worlds/entities/angles.hpp"

namespace orrery {
namespace {

bool is_one_of(BlockState state, std::initializer_list<std::string_view> name_endings) {
  const std::string_view name = data::name_of(data::block_of(state));
  return std::any_of(name_endings.begin(), name_endings.end(),
                     [&](std::string_view ending) { return name.ends_with(ending); });
}

Face facing_for(BlockState state, const Placing& placing) {
  if (is(state, blocks::hopper)) {
    return is_vertical(placing.face) ? Face::down : opposite(placing.face);
  }
  if (is_one_of(state, {"anvil"})) {
    return clockwise(heading_of(placing.look));
  }
  if (is_one_of(state, {"_rod", "shulker_box", "amethyst_bud", "amethyst_cluster"})) {
    return placing.face;
  }
  const bool six_ways = data::facing(data::with_facing(state, Face::up)) == Face::up;
  const Face sight = six_ways ? nearest_face_of(placing.look) : heading_of(placing.look);
  // Most blocks turn their front to the player.
  const bool faces_away = is_one_of(state, {"_stairs", "_door", "_bed", "_fence_gate", "campfire", "decorated_pot",
                                            "sculk_sensor", "bell", "observer"});
  return faces_away ? sight : opposite(sight);
}

/// In sixteenths of a turn. A sign or a banner counts from its back, and a head from its face.
int rotation_for(BlockState state, Rotation look) {
  const double turn = is_one_of(state, {"_skull", "_head"}) ? 0 : 180;
  return floor_to_int((wrap_degrees(look.yaw) + turn) * 16 / 360 + 0.5) & 15;
}

/// The front of a crafter or a jigsaw block, and which way its top points.
Word orientation_for(BlockState state, const Placing& placing) {
  constexpr std::array upright{Word::north_up, Word::south_up, Word::west_up, Word::east_up};
  constexpr std::array downward{Word::down_north, Word::down_south, Word::down_west, Word::down_east};
  constexpr std::array upward{Word::up_north, Word::up_south, Word::up_west, Word::up_east};
  const auto index = [](Face face) { return static_cast<std::size_t>(face) - static_cast<std::size_t>(Face::north); };
  const bool jigsaw = is(state, blocks::jigsaw);
  const Face front = jigsaw ? placing.face : opposite(nearest_face_of(placing.look));
  const Face heading = heading_of(placing.look);
  if (front == Face::up) {
    return upward[index(jigsaw ? opposite(heading) : heading)];
  }
  return front == Face::down ? downward[index(opposite(heading))] : upright[index(front)];
}

/// Each property applies to the blocks that have it with that value, and passes the others by.
BlockState turned(BlockState state, const Placing& placing) {
  constexpr std::array axes{Word::y, Word::y, Word::z, Word::z, Word::x, Word::x};
  const bool high = is_vertical(placing.face) ? placing.face == Face::down : placing.hit.y > 0.5;
  state = data::with_facing(state, facing_for(state, placing));
  state = data::with_word(state, Property::axis, axes[static_cast<std::size_t>(placing.face)]);
  state = data::with_word(state, Property::half, high ? Word::top : Word::bottom);
  state = data::with_word(state, Property::type, high ? Word::top : Word::bottom);
  state = data::with_word(state, Property::orientation, orientation_for(state, placing));
  return data::with_number(state, Property::rotation, rotation_for(state, placing.look));
}

/// One state for each wall that it could hang on.
void add_wall_states(std::vector<BlockState>& states, BlockState state, const Placing& placing) {
  for (const Face toward : nearest_directions(placing)) {
    if (!is_vertical(toward)) {
      states.push_back(data::with_facing(state, is(state, blocks::cocoa) ? toward : opposite(toward)));
    }
  }
}

/// Every wall is tried as soon as one is nearer than the floor, or for a hanging sign, than the ceiling.
std::vector<BlockState> standing_or_wall_states(BlockState standing, Block wall, const Placing& placing) {
  const Face base = data::has(standing, Property::attached) ? Face::up : Face::down;
  const auto directions = nearest_directions(placing);
  const bool base_first = directions[directions[0] == opposite(base) ? 1 : 0] == base;
  std::vector<BlockState> states;
  add_wall_states(states, data::default_state(wall), placing);
  states.insert(base_first ? states.begin() : states.end(), turned(standing, placing));
  return states;
}

/// A lever, a button or a grindstone, with its base toward a neighbour.
BlockState mounted(BlockState state, Face toward, Rotation look) {
  constexpr std::array surfaces{Word::floor, Word::ceiling, Word::wall, Word::wall, Word::wall, Word::wall};
  state = data::with_word(state, Property::face, surfaces[static_cast<std::size_t>(toward)]);
  return data::with_facing(state, is_vertical(toward) ? heading_of(look) : opposite(toward));
}

}  // namespace

std::array<Face, 6> nearest_directions(const Placing& placing) {
  const Vec3 sight = direction_of(placing.look);
  const auto nearness = [&](Face face) {
    const Vec3 step = BlockPos{}.beside(face).corner();
    const bool clicked = !placing.in_place && face == opposite(placing.face);
    return clicked ? 2 : step.x * sight.x + step.y * sight.y + step.z * sight.z;
  };
  // This order settles ties as the game does.
  std::array faces{Face::north, Face::down, Face::west, Face::east, Face::up, Face::south};
  std::stable_sort(faces.begin(), faces.end(), [&](Face one, Face other) { return nearness(one) > nearness(other); });
  return faces;
}

std::vector<BlockState> usual_states(const Placing& placing) {
  const BlockState state = data::default_state(data::block_placed_by(placing.stack.item).value());
  if (const auto wall = data::wall_block_placed_by(placing.stack.item)) {
    return standing_or_wall_states(state, *wall, placing);
  }
  std::vector<BlockState> states;
  if (is(state, blocks::ladder) || is(state, blocks::tripwire_hook) || is(state, blocks::cocoa)) {
    add_wall_states(states, state, placing);
  } else if (data::has(state, Property::face)) {
    for (const Face toward : nearest_directions(placing)) {
      states.push_back(mounted(state, toward, placing.look));
    }
  } else if (is_in<"lanterns">(state)) {
    for (const Face toward : nearest_directions(placing)) {
      if (is_vertical(toward)) {
        states.push_back(data::with_flag(state, Property::hanging, toward == Face::up));
      }
    }
  } else {
    states.push_back(turned(state, placing));
  }
  return states;
}

}  // namespace orrery
