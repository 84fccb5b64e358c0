#include "worlds/commands/parsing/simple_types.hpp"
#include "worlds/commands/parsing/text_types.hpp"
#include "worlds/commands/social/scoreboard.hpp"
#include "worlds/commands/social/template_text.hpp"

namespace orrery::commands {
namespace {

std::string objectives_key(std::string_view rest) {
  return "commands.scoreboard.objectives." + std::string(rest);
}

Criterion read_criterion(Reader& reader) {
  const std::size_t start = reader.position();
  const std::string_view name = reader.token();
  constexpr auto names = names_of(Criterion{});
  const auto* found = std::find(names.begin(), names.end(), name);
  if (found == names.end()) {
    Text message = translate("argument.criteria.invalid", {literal(std::string(name))});
    message.children = {literal(". This server counts only "),
                        join_some(std::vector<std::string>(names.begin(), names.end()))};
    reader.fail(std::move(message), start);
    return {};
  }
  return static_cast<Criterion>(found - names.begin());
}

ArgumentType criterion_type() {
  constexpr auto names = names_of(Criterion{});
  return {{"minecraft:objective_criteria"}, read_criterion, offering({names.begin(), names.end()}), true};
}

ArgumentType display_slot_type() {
  const auto read = [](Reader& reader) {
    const std::vector<std::string_view> slots(display_slots().begin(), display_slots().end());
    return display_slots().at(read_choice(reader, slots, "argument.scoreboardDisplaySlot.invalid"));
  };
  return {{"minecraft:scoreboard_slot"}, read, offering(display_slots())};
}

Job<> list_objectives(Context& context, const Arguments& /*arguments*/) {
  list_entries<Objective>(context, objectives_key("list.empty"), objectives_key("list.success"));
  co_return Done{};
}

Job<> add_objective(Context& context, const Arguments& arguments) {
  const auto& name = arguments.get<std::string>("objective");
  const auto criterion = arguments.get<Criterion>("criteria");
  const Text title = co_await resolve(context, arguments.optional<Text>("displayName").value_or(literal(name)));
  if (context.scoreboard().find<Objective>(name) != nullptr) {
    co_return failure(objectives_key("add.duplicate"));
  }
  const Objective objective{name, criterion, title, criterion == Criterion::health};
  co_await keep(context, objective);
  context.feedback().announce(translate(objectives_key("add.success"), {label_of(objective)}),
                              std::ssize(context.scoreboard().all<Objective>()));
  co_return Done{};
}

Job<> remove_objective(Context& context, const Arguments& arguments) {
  const Objective objective = co_await require_objective(context, arguments.get<std::string>("objective"));
  context.scoreboard().erase<Objective>(objective.name);
  context.feedback().announce(translate(objectives_key("remove.success"), {label_of(objective)}),
                              std::ssize(context.scoreboard().all<Objective>()));
  co_return Done{};
}

Job<> set_display(Context& context, const Arguments& arguments) {
  const auto& slot = arguments.get<std::string>("slot");
  const auto* shown = context.scoreboard().find<ShownObjective>(slot);
  const auto* name = arguments.find<std::string>("objective");
  if (name == nullptr) {
    if (shown == nullptr) {
      co_return failure(objectives_key("display.alreadyEmpty"));
    }
    context.scoreboard().erase<ShownObjective>(slot);
    context.feedback().announce(translate(objectives_key("display.cleared"), {literal(slot)}), 0);
    co_return Done{};
  }
  if (shown != nullptr && shown->objective == *name) {
    co_return failure(objectives_key("display.alreadySet"));
  }
  const Objective objective = co_await require_objective(context, *name);
  co_await keep(context, ShownObjective{slot, *name});
  context.feedback().announce(translate(objectives_key("display.set"), {literal(slot), objective.title}), 0);
  co_return Done{};
}

Job<> modify_objective(Context& context, const Arguments& arguments) {
  const Text title = co_await resolve(context, arguments.optional<Text>("displayName").value_or(Text{}));
  const auto format = co_await number_format_in(context, arguments);
  const Objective before = co_await require_objective(context, arguments.get<std::string>("objective"));
  Objective after = before;
  Text message;
  if (arguments.has_word("displayname")) {
    after.title = title;
    message = translate(objectives_key("modify.displayname"), {literal(after.name), label_of(after)});
  } else if (arguments.has_word("rendertype")) {
    after.hearts = arguments.has_word("hearts");
    message = translate(objectives_key("modify.rendertype"), {label_of(after)});
  } else if (arguments.has_word("displayautoupdate")) {
    after.updates_names = arguments.get<bool>("value");
    message = translate(objectives_key("modify.displayAutoUpdate.") + (after.updates_names ? "enable" : "disable"),
                        {literal(after.name), label_of(after)});
  } else {
    after.format = format;
    message = translate(objectives_key("modify.objectiveFormat.") + (format ? "set" : "clear"), {literal(after.name)});
  }
  co_await keep(context, after);
  if (after != before || arguments.has_word("numberformat")) {
    context.feedback().announce(std::move(message), 0);
  } else {
    context.feedback().succeed(0);
  }
  co_return Done{};
}

}  // namespace

Node with_number_formats(Node node, Handler handler) {
  return std::move(node)
      .runs(handler)
      .then(word("blank").runs(handler))
      .then(word("fixed").then(argument("contents", text_type()).runs(handler)))
      .then(word("styled").then(argument("style", style_type()).runs(handler)));
}

Job<std::optional<NumberFormat>> number_format_in(Context& context, const Arguments& arguments) {
  const auto kind = word_among<NumberFormat::Kind>(arguments);
  const Text written =
      arguments.optional<Text>(kind == NumberFormat::Kind::fixed ? "contents" : "style").value_or(Text{});
  Text text = co_await resolve(context, written);
  co_return kind ? std::optional{NumberFormat{*kind, std::move(text)}} : std::nullopt;
}

Node objectives_subcommand() {
  Node criteria = argument("criteria", criterion_type())
                      .runs(add_objective)
                      .then(argument("displayName", text_type()).runs(add_objective));
  Node modified = argument("objective", objective_type())
                      .then(word("displayautoupdate").then(argument("value", boolean_type()).runs(modify_objective)))
                      .then(word("displayname").then(argument("displayName", text_type()).runs(modify_objective)))
                      .then(with_number_formats(word("numberformat"), modify_objective))
                      .then(with_endings(word("rendertype"), std::array<std::string_view, 2>{"hearts", "integer"},
                                         modify_objective));
  Node slot = argument("slot", display_slot_type())
                  .runs(set_display)
                  .then(argument("objective", objective_type()).runs(set_display));
  return word("objectives")
      .then(word("add").then(argument("objective", word_type()).then(std::move(criteria))))
      .then(word("list").runs(list_objectives))
      .then(word("modify").then(std::move(modified)))
      .then(word("remove").then(argument("objective", objective_type()).runs(remove_objective)))
      .then(word("setdisplay").then(std::move(slot)));
}

Node scoreboard_command() {
  return word("scoreboard").needs(levels::game_master).then(objectives_subcommand()).then(players_subcommand());
}

}  // namespace orrery::commands
