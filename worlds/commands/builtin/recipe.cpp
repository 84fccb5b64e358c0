#include "worlds/commands/parsing/simple_types.hpp"
#include "worlds/commands/select.hpp"
#include "worlds/crafting/recipe_book.hpp"
#include "worlds/model/names.hpp"

namespace orrery::commands {
namespace {

Job<> change_recipes(Context& context, const Arguments& arguments) {
  const auto targets = co_await require_players(context, arguments.find<Selector>("targets"));
  tasks::ChangeRecipes task{.learn = arguments.has_word("give")};
  if (const auto* name = arguments.find<std::string>("recipe")) {
    const data::Recipe* recipe = data::find_recipe(*name);
    if (recipe == nullptr) {
      co_return failure("recipe.notFound", {literal(with_namespace(*name))});
    }
    task.recipe = data::id_of(*recipe);
  }
  const std::string key = task.learn ? "commands.recipe.give" : "commands.recipe.take";
  co_return co_await context.submit(aimed_at_each(targets, {task}),
                                    [targets, key](Feedback& feedback, const Tallies& tallies) {
                                      if (sum(tallies) == 0) {
                                        feedback.fail(translate(key + ".failed"));
                                      } else {
                                        feedback.announce(about(key + ".success", targets, {number(sum(tallies))}));
                                      }
                                    });
}

Node recipe_targets() {
  std::vector<std::string> names;
  for (const data::Recipe& recipe : data::recipes()) {
    if (is_in_book(recipe)) {
      names.emplace_back(recipe.name.view());
    }
  }
  return argument("targets", players_type())
      .then(word("*").runs(change_recipes))
      .then(argument("recipe", id_type(std::move(names))).runs(change_recipes));
}

}  // namespace

Node recipe_command() {
  return word("recipe")
      .needs(levels::game_master)
      .pipelined()
      .then(word("give").then(recipe_targets()))
      .then(word("take").then(recipe_targets()));
}

}  // namespace orrery::commands
