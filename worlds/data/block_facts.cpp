#include "worlds/data/block_facts.hpp"

#include "worlds/data/fact_tables.hpp"
#include "worlds/data/indexes.hpp"

namespace orrery::data {
namespace {

const tables::BlockFactRow& fact_row(Block block) {
  return tables::block_fact_rows[index_of(block)];
}

}  // namespace

const BlockFacts& facts_of(Block block) {
  return tables::block_facts[fact_row(block).facts];
}

const SoundGroup& sounds_of(Block block) {
  return tables::sound_groups[fact_row(block).sounds];
}

std::optional<Block> stripped(Block block) {
  return unless_negative<Block>(fact_row(block).stripped);
}

std::optional<Block> oxidized(Block block) {
  return unless_negative<Block>(fact_row(block).oxidized);
}

std::optional<Block> scraped(Block block) {
  return unless_negative<Block>(fact_row(block).scraped);
}

std::optional<Block> waxed(Block block) {
  return unless_negative<Block>(fact_row(block).waxed);
}

std::optional<Block> unwaxed(Block block) {
  return unless_negative<Block>(fact_row(block).unwaxed);
}

float compost_chance(Item item) {
  return static_cast<float>(tables::compost_percents[index_of(item)]) / 100;
}

}  // namespace orrery::data
