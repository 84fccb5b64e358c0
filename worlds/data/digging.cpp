#include "worlds/data/digging.hpp"

#include "worlds/data/blocks.hpp"
#include "worlds/data/tables.hpp"

namespace orrery::data {
namespace {

const tables::DiggingRow& digging_row(BlockState state) {
  return tables::digging_rows[static_cast<std::size_t>(block_of(state))];
}

const tables::ToolRow& tool_row(Item tool) {
  return tables::tool_rows[static_cast<std::size_t>(tool)];
}

const tables::ToolEffect& effect(Item tool, BlockState state) {
  return tables::tool_effects[tool_row(tool).first_effect + digging_row(state).material];
}

}  // namespace

float hardness(BlockState state) {
  return digging_row(state).hardness;
}

float tool_speed(Item tool, BlockState state) {
  return effect(tool, state).speed;
}

bool harvests(Item tool, BlockState state) {
  return effect(tool, state).harvests;
}

bool breaks_blocks_in_creative(Item tool) {
  return tool_row(tool).breaks_blocks_in_creative;
}

int wear_from_digging(Item tool, BlockState state) {
  return effect(tool, state).wear;
}

}  // namespace orrery::data
