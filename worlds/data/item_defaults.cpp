#include "worlds/data/item_defaults.hpp"

#include "worlds/data/fact_tables.hpp"
#include "worlds/data/indexes.hpp"

namespace orrery::data {
namespace {

const tables::ComponentRow& components_of(Item item) {
  return tables::component_rows[index_of(item)];
}

template <class Row>
const Row* row_or_null(const Row* rows, int index) {
  return index < 0 ? nullptr : rows + index;
}

}  // namespace

const ItemDefaults& defaults_of(Item item) {
  return tables::defaults_rows[components_of(item).defaults];
}

const FoodFacts* food_of(Item item) {
  return row_or_null(tables::food_rows, components_of(item).food);
}

const ConsumableFacts* consumable_of(Item item) {
  return row_or_null(tables::consumable_rows, components_of(item).consumable);
}

const WeaponFacts* weapon_of(Item item) {
  return row_or_null(tables::weapon_rows, components_of(item).weapon);
}

const EquippableFacts* equippable_of(Item item) {
  return row_or_null(tables::equippable_rows, components_of(item).equippable);
}

const BlockingFacts* blocking_of(Item item) {
  return row_or_null(tables::blocking_rows, components_of(item).blocking);
}

const SpearFacts* spear_of(Item item) {
  return row_or_null(tables::spear_rows, components_of(item).spear);
}

}  // namespace orrery::data
