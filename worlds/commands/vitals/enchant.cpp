#include "worlds/commands/select.hpp"
#include "worlds/commands/vitals/resource_type.hpp"
#include "worlds/data/enchantments.hpp"

namespace orrery::commands {
namespace {

Text name_of_enchantment(Enchantment enchantment, std::int32_t level) {
  static const data::Tag curses = data::find_tag("enchantment", "curse").value();
  Text name = translate(std::string("enchantment.minecraft.").append(data::name_of(enchantment)));
  if (level != 1 || data::facts_of(enchantment).max_level != 1) {
    name.children = {literal(" "), translate("enchantment.level." + std::to_string(level))};
  }
  return colored(std::move(name), data::contains(curses, enchantment) ? "red" : "gray");
}

Job<> enchant(Context& context, const Arguments& arguments) {
  const auto enchantment = arguments.get<Enchantment>("enchantment");
  const std::int32_t level = arguments.optional<std::int32_t>("level").value_or(1);
  const auto targets = co_await require_entities(context, arguments.find<Selector>("targets"));
  if (const std::int32_t most = data::facts_of(enchantment).max_level; level > most) {
    co_return failure("commands.enchant.failed.level", {number(level), number(most)});
  }
  const auto task_for = [&](std::vector<Uuid> entities) {
    return Task{tasks::Enchant{std::move(entities), enchantment, level, targets.size() == 1}};
  };
  const Text success = about("commands.enchant.success", targets, {name_of_enchantment(enchantment, level)});
  co_return co_await context.submit(aimed_at_groups(targets, task_for),
                                    announce_unless_none(success, translate("commands.enchant.failed")));
}

}  // namespace

Node enchant_command() {
  Node enchantment = argument("enchantment", resource_type("minecraft:enchantment", data::find_enchantment))
                         .runs(enchant)
                         .then(argument("level", integer_type(0)).runs(enchant));
  return word("enchant")
      .needs(levels::game_master)
      .pipelined()
      .then(argument("targets", entities_type()).then(std::move(enchantment)));
}

}  // namespace orrery::commands
