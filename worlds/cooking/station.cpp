#include "worlds/cooking/station.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "worlds/blocks/change.hpp"
#include "worlds/blocks/container.hpp"
#include "worlds/blocks/timers.hpp"
#include "worlds/data/items.hpp"

namespace orrery {

std::span<std::int32_t> counters_of(BlockEntity& row, std::size_t count) {
  row.numbers.resize(count);
  for (std::int32_t& number : row.numbers) {
    number = std::clamp<std::int32_t>(number, 0, INT16_MAX);
  }
  return row.numbers;
}

void set_data_entry(BlockEntity& row, const std::string& name, const nbt::Tag* value) {
  nbt::Compound entries = row.data ? *row.data : nbt::Compound{};
  if (value != nullptr) {
    entries.set(name, *value);
  } else {
    entries.erase(name);
  }
  row.data = entries.entries().empty() ? nullptr : std::make_shared<const nbt::Compound>(std::move(entries));
}

bool note_ingredient(BlockEntity& row, Item item) {
  const auto* noted = row.data ? row.data->get<std::string>("ingredient") : nullptr;
  if (noted != nullptr ? *noted == data::name_of(item) : item == Item::air) {
    return false;
  }
  const nbt::Tag name{std::string(data::name_of(item))};
  set_data_entry(row, "ingredient", item != Item::air ? &name : nullptr);
  return true;
}

void wake_if_stocked(Tx& tx, PlacedBlock station, BlockState /*before*/, bool /*by_piston*/) {
  if (const BlockEntity* row = block_entity_of(tx, station); row != nullptr && !holds_nothing(*row)) {
    wake(tx, station);
  }
}

void finish_step(Tx& tx, PlacedBlock station, BlockEntity row) {
  // A station at rest has the same row as one that was never used.
  while (!row.numbers.empty() && row.numbers.back() == 0) {
    row.numbers.pop_back();
  }
  if (row != *tx.row<BlockEntity>(station.at)) {
    wake(tx, station, 1);
    store_block_entity(tx, station.at, std::move(row));
  }
}

}  // namespace orrery
