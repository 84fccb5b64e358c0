#include "worlds/cooking/furnace_experience.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "worlds/cooking/station.hpp"
#include "worlds/crafting/recipe_book.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/inventory/menu.hpp"
#include "worlds/survival/experience.hpp"

namespace orrery {
namespace {

/// Months of cooking without a break. It keeps the points of all recipes together within an int.
constexpr std::int64_t most_cooked_per_recipe = 1'000'000;
constexpr const char* cooked_entry = "RecipesUsed";

nbt::Compound cooked_in(const BlockEntity& furnace) {
  const auto* cooked = furnace.data ? furnace.data->get<nbt::Compound>(cooked_entry) : nullptr;
  return cooked != nullptr ? *cooked : nbt::Compound{};
}

std::int32_t times_cooked(const nbt::Tag* tag) {
  const std::int64_t times = tag != nullptr ? nbt::whole_number(*tag).value_or(0) : 0;
  return static_cast<std::int32_t>(std::clamp<std::int64_t>(times, 0, most_cooked_per_recipe));
}

}  // namespace

void count_cooked(BlockEntity& furnace, const data::Recipe& recipe) {
  nbt::Compound cooked = cooked_in(furnace);
  const std::string name = "minecraft:" + std::string(recipe.name);
  cooked.set(name, {times_cooked(cooked.find(name)) + 1});
  const nbt::Tag counts{std::move(cooked)};
  set_data_entry(furnace, cooked_entry, &counts);
}

std::vector<data::RecipeId> release_experience(Tx& tx, BlockPos furnace, Vec3 to) {
  BlockEntity row = *tx.row<BlockEntity>(furnace);
  const nbt::Compound cooked = cooked_in(row);
  Random random = random_at(tx, "furnace experience", furnace);
  std::vector<data::RecipeId> recipes;
  std::int32_t points = 0;
  for (const auto& [name, times] : cooked.entries()) {
    if (const data::Recipe* recipe = data::find_recipe(name)) {
      // A fraction of a point is the chance of a whole one.
      const float earned = static_cast<float>(times_cooked(&times)) * recipe->experience;
      points += floor_to_int(earned + random.fraction());
      recipes.push_back(data::id_of(*recipe));
    }
  }
  set_data_entry(row, cooked_entry, nullptr);
  tx.put_row(furnace, std::move(row));
  spawn_orbs(tx, to, points);
  return recipes;
}

void reward_cook(Tx& tx, const Menu& menu) {
  const Vec3 feet = tx.get<Body>(menu.player).position;
  learn_recipes(tx, menu.player, release_experience(tx, menu.window.positions.front(), feet));
}

}  // namespace orrery
