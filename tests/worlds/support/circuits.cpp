#include "tests/worlds/support/circuits.hpp"

#include <stdexcept>
#include <string>
#include <vector>

#include "worlds/blocks/behaviour.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/blocks/timers.hpp"
#include "worlds/blocks/updates.hpp"
#include "worlds/redstone/wire_shape.hpp"

namespace orrery::testing {
namespace {

BlockState state_for_letter(char letter, Legend legend) {
  const Legend usual{{'#', "stone"},
                     {'-', "redstone_wire"},
                     {'B', "redstone_block"},
                     {'S', "slime_block"},
                     {'L', "redstone_lamp"},
                     {'l', "lever[face=floor]"},
                     {'b', "stone_button[face=floor]"},
                     {'t', "redstone_wall_torch[facing=east]"},
                     {'>', "repeater[facing=west]"},
                     {'<', "repeater[facing=east]"},
                     {'^', "repeater[facing=south]"},
                     {'v', "repeater[facing=north]"}};
  for (const Legend& list : {legend, usual}) {
    for (const auto& [key, text] : list) {
      if (key == letter) {
        return *data::parse_state(text);
      }
    }
  }
  throw std::invalid_argument(std::string("the legend lacks ") + letter);
}

}  // namespace

void lay(Tx& tx, BlockPos origin, std::initializer_list<Layer> layers, Legend legend) {
  std::vector<BlockPos> laid;
  for (int y = 0; const Layer& layer : layers) {
    for (int z = 0; const std::string_view row : layer) {
      for (int x = 0; x < std::ssize(row); ++x) {
        if (row[x] != ' ') {
          laid.push_back(origin + BlockPos{x, y, z});
          change_block(tx, laid.back(), state_for_letter(row[x], legend), changes::silent);
        }
      }
      ++z;
    }
    ++y;
  }
  for (const BlockPos at : laid) {
    if (const PlacedBlock block = placed_at(tx, at); is(block.state, blocks::redstone_wire)) {
      tx.set_block(at, connected_wire(tx, block));
    }
  }
  for (const BlockPos at : laid) {
    notify_block(tx, at, blocks::air);
  }
}

void operate(Tx& tx, BlockPos at) {
  const PlacedBlock block = placed_at(tx, at);
  behaviour_of(block.state).use(tx, block, {});
}

Circuit build_repeater_clock(Tx& tx, BlockPos origin, int notches) {
  const std::string delay = "delay=" + std::to_string(notches) + "]";
  lay(tx, origin, {{"->-", "-<-"}},
      {{'>', "repeater[facing=west,powered=true," + delay}, {'<', "repeater[facing=east," + delay}});
  return {.output = origin + BlockPos{2, 0, 0}};
}

Circuit build_torch_clock(Tx& tx, BlockPos origin) {
  lay(tx, origin, {{"#t-#u-#t-", "-       -", "---------"}}, {{'u', "redstone_wall_torch[facing=east,lit=false]"}});
  return {.output = origin + BlockPos{2, 0, 0}};
}

Circuit build_torch_loop(Tx& tx, BlockPos origin) {
  lay(tx, origin, {{"#t-", "- -", "---"}});
  return {.output = origin + BlockPos{2, 0, 0}};
}

Circuit build_subtract_clock(Tx& tx, BlockPos origin) {
  lay(tx, origin, {{"Bc-", " --"}}, {{'c', "comparator[facing=west,mode=subtract]"}});
  return {.output = origin + BlockPos{1, 0, 1}};
}

Circuit build_pulse_extender(Tx& tx, BlockPos origin) {
  lay(tx, origin, {{"b-c-", " -d-"}}, {{'c', "comparator[facing=west]"}, {'d', "comparator[facing=east]"}});
  return {origin, origin + BlockPos{3, 0, 0}};
}

Circuit build_observer_clock(Tx& tx, BlockPos origin) {
  lay(tx, origin, {{"-ew"}}, {{'e', "observer[facing=east]"}, {'w', "observer[facing=west]"}});
  schedule_tick(tx, placed_at(tx, origin + BlockPos{1, 0, 0}), 2);
  return {.output = origin};
}

Circuit build_flip_flop(Tx& tx, BlockPos origin) {
  lay(tx, origin, {{"loPB -"}}, {{'o', "observer[facing=west]"}, {'P', "sticky_piston[facing=east]"}});
  return {origin, origin + BlockPos{5, 0, 0}};
}

Circuit build_flush_door(Tx& tx, BlockPos origin) {
  // The outer pistons slide the door and the inner pistons into the passage, and those push the door into the wall.
  const Layer passage{"###  ###", " ED  DW ", " EN  NW "};
  const std::string_view slab = " ###### ";
  const Layer roof{"########", slab, slab, slab, slab, slab, slab};
  // clang-format off
  const Layer wiring{"",
                     " -    - ",
                     " - -- - ",
                     " - ^  - ",
                     " --l>-- ",
                     " -    - ",
                     " ------ "};
  // clang-format on
  lay(tx, origin, {passage, passage, roof, wiring},
      {{'D', "iron_block"},
       {'E', "sticky_piston[facing=east]"},
       {'W', "sticky_piston[facing=west]"},
       {'N', "sticky_piston[facing=north]"},
       {'^', "repeater[facing=south,delay=2]"},
       {'>', "repeater[facing=west,delay=4]"}});
  return {origin + BlockPos{3, 3, 4}, origin + BlockPos{3, 0, 0}};
}

void build_flying_machine(Tx& tx, BlockPos origin) {
  lay(tx, origin.above(), {{"wSES ", " SWSe"}},
      {{'w', "observer[facing=west]"},
       {'e', "observer[facing=east]"},
       {'E', "sticky_piston[facing=east]"},
       {'W', "sticky_piston[facing=west]"}});
  schedule_tick(tx, placed_at(tx, origin.above()), 2);
}

Circuit build_update_detector(Tx& tx, BlockPos origin) {
  lay(tx, origin, {{"P"}, {"S"}}, {{'P', "sticky_piston[facing=up]"}});
  change_block(tx, origin.above(2), data::default_state(blocks::redstone_block));
  return {origin.beside(Face::east), origin.above(3)};
}

}  // namespace orrery::testing
