#pragma once

#include <initializer_list>
#include <string_view>
#include <utility>

#include "worlds/store/tx.hpp"

namespace orrery::testing {

/// A layer seen from above: its rows go from north to south, and their letters from west to east.
using Layer = std::initializer_list<std::string_view>;
/// States are written as in commands.
using Legend = std::initializer_list<std::pair<char, std::string_view>>;

/// Lays the layers upward from `origin`, then updates every block once. Observers see none of it.
/// A space leaves the place alone. These letters need no legend:
///
///     #  stone      -  wire      B  redstone block      S  slime      L  lamp
///     l  lever      b  stone button, both on the floor  t  lit torch on the block to its west
///     > < ^ v       repeaters, pointing the way that their power goes
void lay(Tx& tx, BlockPos origin, std::initializer_list<Layer> layers, Legend legend = {});

/// Flips a lever or presses a button, as a player would.
void operate(Tx& tx, BlockPos at);

/// Each is built east and south of `origin`, within 10 blocks, on a floor that must be there.
struct Circuit {
  /// The lever or button. A clock runs by itself and has none.
  BlockPos input;
  BlockPos output;
};

Circuit build_repeater_clock(Tx& tx, BlockPos origin, int notches = 1);
/// A ring of three torches.
Circuit build_torch_clock(Tx& tx, BlockPos origin);
/// A torch that feeds itself, and so burns out.
Circuit build_torch_loop(Tx& tx, BlockPos origin);
Circuit build_subtract_clock(Tx& tx, BlockPos origin);
Circuit build_pulse_extender(Tx& tx, BlockPos origin);
Circuit build_observer_clock(Tx& tx, BlockPos origin);
/// A sticky piston that drops a redstone block and fetches it again, on each flip of the lever.
Circuit build_flip_flop(Tx& tx, BlockPos origin);
/// Twelve pistons shut a 2 x 2 doorway flush with its wall. The output is the doorway's lower western block.
Circuit build_flush_door(Tx& tx, BlockPos origin);
/// It starts at once, one block over the floor, and flies east.
void build_flying_machine(Tx& tx, BlockPos origin);
/// A piston under slime and a redstone block. It bobs once for each update; the input is a free place beside it.
Circuit build_update_detector(Tx& tx, BlockPos origin);

}  // namespace orrery::testing
