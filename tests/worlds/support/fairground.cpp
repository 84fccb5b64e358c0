#include "tests/worlds/support/fairground.hpp"

#include "tests/worlds/support/circuits.hpp"
#include "tests/worlds/support/machines.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/environment/weather.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/projectiles/flight.hpp"

namespace orrery::testing {

void build_fairground(Tx& tx) {
  constexpr int ground = -60;
  const auto put = [&tx](BlockPos at, std::string_view state) { change_block(tx, at, *data::parse_state(state)); };
  set_game_rule(tx, GameRule::fire_spread_radius_around_player, -1);
  set_game_rule(tx, GameRule::random_tick_speed, 30);
  set_weather(tx, Weather::rain);

  put({26, ground, 4}, "water");
  put({30, ground, 8}, "lava");
  put({26, ground + 9, 2}, "sand");
  put({27, ground - 1, 3}, "farmland");
  put({18, ground - 1, 14}, "farmland[moisture=7]");
  put({18, ground, 14}, "wheat");
  put({14, ground + 2, 14}, "oak_leaves[distance=7]");
  put({14, ground + 9, 18}, "stone");
  put({14, ground, 18}, "white_wool");
  put({14, ground + 1, 18}, "fire");

  build_repeater_clock(tx, {0, ground, 0});
  build_flying_machine(tx, {0, ground + 12, 12});
  build_hopper_clock(tx, {1, ground, 20}, 2);
  build_fed_furnace(tx, {2, ground, 26}, {items::raw_iron, 3}, {items::coal, 1});
  put({8, ground, 28}, "brewing_stand");
  stock(tx, {8, ground, 28},
        std::array{with_potion({items::potion, 1}, "water"), ItemStack{}, ItemStack{}, ItemStack{items::nether_wart, 1},
                   ItemStack{items::blaze_powder, 1}});

  put({26, ground, 27}, "tnt");
  put({27, ground, 27}, "redstone_block");
  launch(tx, {entity_kinds::arrow, {18, ground + 2, 22}, {0, 1, 0.05}, 1.5}, {{items::arrow, 1}});
}

}  // namespace orrery::testing
