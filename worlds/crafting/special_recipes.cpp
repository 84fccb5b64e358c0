#include "worlds/crafting/special_recipes.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "worlds/crafting/colors.hpp"
#include "worlds/crafting/repair.hpp"
#include "worlds/data/items.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/model/names.hpp"

namespace orrery {
namespace {

using data::Recipe;
using Stacks = std::vector<ItemStack>;
/// For each of a recipe's ingredients, the stacks of the grid that are that ingredient.
using Roles = std::vector<Stacks>;

constexpr int middle_cell = 4;
constexpr int max_rocket_fuel = 3;
/// A copy of a copy cannot be copied.
constexpr int last_book_generation = 2;

Stacks filled_cells(Grid grid) {
  Stacks stacks(grid.begin(), grid.end());
  std::erase_if(stacks, [](const ItemStack& stack) { return stack.empty(); });
  return stacks;
}

/// Runs `make` unless the grid holds something that is no ingredient.
ItemStack by_roles(const Recipe& recipe, Grid grid, ItemStack (*make)(const Recipe&, const Roles&)) {
  Roles roles(recipe.ingredients.size());
  for (ItemStack& stack : filled_cells(grid)) {
    const auto* role = std::find_if(recipe.ingredients.begin(), recipe.ingredients.end(),
                                    [&](const data::ItemSet& set) { return set.contains(stack.item); });
    if (role == recipe.ingredients.end()) {
      return {};
    }
    roles[role - recipe.ingredients.begin()].push_back(std::move(stack));
  }
  return make(recipe, roles);
}

/// One item to work on, and one or more to work with.
bool is_one_with_some(const Roles& roles) {
  return roles[0].size() == 1 && !roles[1].empty();
}

nbt::Compound compound_component(const ItemStack& stack, std::string_view name) {
  const nbt::Tag* tag = component(stack, name);
  return tag != nullptr && tag->as<nbt::Compound>() != nullptr ? *tag->as<nbt::Compound>() : nbt::Compound();
}

nbt::IntArray colors_of(const Stacks& dyes, std::int32_t DyeColor::* shade) {
  nbt::IntArray colors;
  for (const ItemStack& dye : dyes) {
    colors.push_back(dye_color(dye.item)->*shade);
  }
  return colors;
}

ItemStack transmuted(const Recipe& recipe, const Roles& roles) {
  if (!is_one_with_some(roles) || roles[1].size() > recipe.max_materials) {
    return {};
  }
  const ItemStack& input = roles[0].front();
  const int copies = recipe.max_materials > 1 ? static_cast<int>(roles[1].size()) : 0;
  const ItemStack result{recipe.result, recipe.count + copies, input.components};
  return result == input.with_count(1) ? ItemStack{} : result;
}

ItemStack dyed(const Recipe& /*recipe*/, const Roles& roles) {
  if (!is_one_with_some(roles)) {
    return {};
  }
  const ItemStack& target = roles[0].front();
  nbt::IntArray colors = colors_of(roles[1], &DyeColor::leather_rgb);
  if (const nbt::Tag* own = component(target, "dyed_color")) {
    colors.push_back(static_cast<std::int32_t>(nbt::whole_number(*own).value_or(0)));
  }
  return with_component(target.with_count(1), "dyed_color", {blend(colors)});
}

ItemStack imbued(const Recipe& recipe, Grid grid) {
  for (int cell = 0; cell < table_grid_width * table_grid_width; ++cell) {
    if (cell >= std::ssize(grid) || !recipe.ingredients[cell == middle_cell ? 0 : 1].contains(grid[cell].item)) {
      return {};
    }
  }
  const ItemStack result{recipe.result, recipe.count};
  const nbt::Tag* potion = component(grid[middle_cell], "potion_contents");
  return potion != nullptr ? with_component(result, "potion_contents", *potion) : result;
}

ItemStack decorated_pot(const Recipe& recipe, Grid grid) {
  if (width_of(grid) != table_grid_width || filled_cells(grid).size() != recipe.ingredients.size()) {
    return {};
  }
  nbt::List sides;
  for (std::size_t side = 0; side < recipe.ingredients.size(); ++side) {
    // The middle cells of the four edges.
    const Item item = grid[side * 2 + 1].item;
    if (!recipe.ingredients[side].contains(item)) {
      return {};
    }
    sides.push_back({with_namespace(data::name_of(item))});
  }
  return with_component({recipe.result, recipe.count}, "pot_decorations", {std::move(sides)});
}

ItemStack copied_banner(const Recipe& /*recipe*/, const Roles& roles) {
  const Stacks& banners = roles[0];
  if (banners.size() != 2 || banner_layers(banners[0]).empty() == banner_layers(banners[1]).empty()) {
    return {};
  }
  const ItemStack& original = banners[banner_layers(banners[0]).empty() ? 1 : 0];
  return original.with_count(banner_layers(original).size() <= max_banner_layers ? 1 : 0);
}

ItemStack copied_book(const Recipe& /*recipe*/, const Roles& roles) {
  if (!is_one_with_some(roles)) {
    return {};
  }
  const ItemStack& original = roles[0].front();
  nbt::Compound content = compound_component(original, "written_book_content");
  const nbt::Tag* stated = content.find("generation");
  const auto generation = static_cast<std::int32_t>(stated != nullptr ? nbt::whole_number(*stated).value_or(0) : 0);
  if (content.entries().empty() || generation >= last_book_generation) {
    return {};
  }
  content.set("generation", {generation + 1});
  return with_component(original.with_count(static_cast<int>(roles[1].size())), "written_book_content", {content});
}

/// A firework's parts add up, so the whole may be more than a stack can carry. Then there is no result.
ItemStack firework_with(const ItemStack& stack, std::string_view name, nbt::Compound value) {
  nbt::Compound components = stack.components ? *stack.components : nbt::Compound();
  components.set(with_namespace(name), {std::move(value)});
  const Result<ItemStack> made = make_stack(stack.item, stack.count, components);
  return made ? *made : ItemStack{};
}

ItemStack rocket(const Recipe& recipe, const Roles& roles) {
  if (!is_one_with_some(roles) || roles[1].size() > max_rocket_fuel) {
    return {};
  }
  nbt::List explosions;
  for (const ItemStack& star : roles[2]) {
    if (const nbt::Tag* explosion = component(star, "firework_explosion")) {
      explosions.push_back(*explosion);
    }
  }
  return firework_with(
      {recipe.result, recipe.count}, "fireworks",
      {{{"flight_duration", {static_cast<std::int8_t>(roles[1].size())}}, {"explosions", {std::move(explosions)}}}});
}

ItemStack firework_star(const Recipe& recipe, const Roles& roles) {
  enum Role : std::uint8_t { fuel, dye, trail, twinkle, first_shape };
  constexpr std::array<std::string_view, 4> shapes{"large_ball", "star", "creeper", "burst"};
  std::string_view shape = "small_ball";
  std::size_t shape_count = 0;
  for (std::size_t index = 0; index < shapes.size(); ++index) {
    shape = roles[first_shape + index].empty() ? shape : shapes.at(index);
    shape_count += roles[first_shape + index].size();
  }
  if (!is_one_with_some(roles) || std::max({roles[trail].size(), roles[twinkle].size(), shape_count}) > 1) {
    return {};
  }
  return firework_with({recipe.result, recipe.count}, "firework_explosion",
                       {{{"shape", {std::string(shape)}},
                         {"colors", {colors_of(roles[dye], &DyeColor::firework_rgb)}},
                         {"has_trail", {static_cast<std::int8_t>(roles[trail].size())}},
                         {"has_twinkle", {static_cast<std::int8_t>(roles[twinkle].size())}}}});
}

ItemStack fading_star(const Recipe& /*recipe*/, const Roles& roles) {
  if (!is_one_with_some(roles)) {
    return {};
  }
  nbt::Compound explosion = compound_component(roles[0].front(), "firework_explosion");
  if (explosion.find("shape") == nullptr) {
    explosion.set("shape", {std::string("small_ball")});
  }
  explosion.set("fade_colors", {colors_of(roles[1], &DyeColor::firework_rgb)});
  return firework_with(roles[0].front().with_count(1), "firework_explosion", std::move(explosion));
}

ItemStack decorated_shield(const Recipe& /*recipe*/, const Roles& roles) {
  if (roles[0].size() != 1 || roles[1].size() != 1 || !banner_layers(roles[0].front()).empty()) {
    return {};
  }
  const ItemStack& banner = roles[1].front();
  const ItemStack shield = with_component(roles[0].front().with_count(1), "banner_patterns", {banner_layers(banner)});
  return with_component(shield, "base_color", {std::string(banner_color(banner.item).value())});
}

/// Of all their components only the curses stay.
ItemStack repaired(Grid grid) {
  const Stacks pair = filled_cells(grid);
  const auto is_repairable = [&](const ItemStack& stack) {
    return stack.item == pair.front().item && stack.count == 1 && max_damage_of(stack) > 0;
  };
  if (pair.size() != 2 || !std::all_of(pair.begin(), pair.end(), is_repairable)) {
    return {};
  }
  return with_enchantments(with_pooled_durability({pair[0].item, 1}, pair[0], pair[1]), curses_of(pair[0], pair[1]));
}

}  // namespace

ItemStack special_result(const Recipe& recipe, Grid grid) {
  using data::RecipeKind;
  switch (recipe.kind) {
    case RecipeKind::transmute:
      return by_roles(recipe, grid, transmuted);
    case RecipeKind::dye:
      return by_roles(recipe, grid, dyed);
    case RecipeKind::imbue:
      return imbued(recipe, grid);
    case RecipeKind::decorated_pot:
      return decorated_pot(recipe, grid);
    case RecipeKind::banner_duplicate:
      return by_roles(recipe, grid, copied_banner);
    case RecipeKind::book_cloning:
      return by_roles(recipe, grid, copied_book);
    case RecipeKind::firework_rocket:
      return by_roles(recipe, grid, rocket);
    case RecipeKind::firework_star:
      return by_roles(recipe, grid, firework_star);
    case RecipeKind::firework_star_fade:
      return by_roles(recipe, grid, fading_star);
    case RecipeKind::shield_decoration:
      return by_roles(recipe, grid, decorated_shield);
    case RecipeKind::repair_item:
      return repaired(grid);
    default:
      return {};
  }
}

}  // namespace orrery
