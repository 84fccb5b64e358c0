#include "worlds/commands/limits.hpp"
#include "worlds/commands/parsing/simple_types.hpp"
#include "worlds/commands/parsing/text_types.hpp"
#include "worlds/commands/social/scoreboard.hpp"
#include "worlds/commands/social/template_text.hpp"

namespace orrery::commands {
namespace {

enum class Operation : std::uint8_t { assign, add, subtract, multiply, divide, remainder, least, greatest, swap };
constexpr std::array<std::string_view, 9> operation_signs{"=", "+=", "-=", "*=", "/=", "%=", "<", ">", "><"};

std::string players_key(std::string_view rest) {
  return "commands.scoreboard.players." + std::string(rest);
}

Operation read_operation(Reader& reader) {
  const std::size_t start = reader.position();
  const auto* found = std::find(operation_signs.begin(), operation_signs.end(), reader.token());
  if (found == operation_signs.end()) {
    reader.fail("arguments.operation.invalid", start);
  }
  return static_cast<Operation>(found - operation_signs.begin());
}

/// Division rounds down. None for a division by zero.
std::optional<std::int64_t> outcome_of(Operation operation, std::int64_t left, std::int64_t right) {
  switch (operation) {
    case Operation::add:
      return left + right;
    case Operation::subtract:
      return left - right;
    case Operation::multiply:
      return left * right;
    case Operation::divide:
    case Operation::remainder: {
      if (right == 0) {
        return std::nullopt;
      }
      const std::int64_t remainder = (left % right + right) % right;
      return operation == Operation::remainder ? remainder : (left - remainder) / right;
    }
    case Operation::least:
      return std::min(left, right);
    case Operation::greatest:
      return std::max(left, right);
    case Operation::assign:
    case Operation::swap:
      break;
  }
  return right;
}

std::int64_t value_or_zero(const Scoreboard& board, const Objective& objective, const Holder& holder) {
  const auto* score = board.find<Score>(objective.name, holder.id);
  return score != nullptr ? score->value : 0;
}

Job<> list_holders(Context& context, const Arguments& /*arguments*/) {
  const std::vector<std::string> holders = tracked_holders(context.scoreboard());
  context.feedback().inform(
      holders.empty() ? translate(players_key("list.empty"))
                      : translate(players_key("list.success"), {number(std::ssize(holders)), join_some(holders)}),
      std::ssize(holders));
  co_return Done{};
}

Job<> list_scores(Context& context, const Arguments& arguments) {
  const Holder holder = co_await require_holder(context, arguments.get<HolderPattern>("target"));
  std::vector<Text> lines;
  for (const Objective& objective : context.scoreboard().all<Objective>()) {
    if (const auto* score = context.scoreboard().find<Score>(objective.name, holder.id)) {
      lines.push_back(translate(players_key("list.entity.entry"), {label_of(objective), number(score->value)}));
    }
  }
  context.feedback().inform(
      lines.empty() ? translate(players_key("list.entity.empty"), {holder.name})
                    : translate(players_key("list.entity.success"), {holder.name, number(std::ssize(lines))}),
      0);
  context.feedback().abridge();
  for (Text& line : lines) {
    context.feedback().inform(std::move(line));
  }
  co_return Done{};
}

Job<> get_score(Context& context, const Arguments& arguments) {
  const Holder holder = co_await require_holder(context, arguments.get<HolderPattern>("target"));
  const Objective objective = co_await require_objective(context, arguments.get<std::string>("objective"));
  const auto* score = context.scoreboard().find<Score>(objective.name, holder.id);
  if (score == nullptr) {
    co_return failure(players_key("get.null"), {literal(objective.name), holder.name});
  }
  context.feedback().inform(
      translate(players_key("get.success"), {holder.name, number(score->value), label_of(objective)}), score->value);
  co_return Done{};
}

Job<> change_scores(Context& context, const Arguments& arguments) {
  const auto holders = co_await require_holders(context, arguments.get<HolderPattern>("targets"));
  const Objective objective = co_await require_writable_objective(context, arguments.get<std::string>("objective"));
  const std::int64_t amount = arguments.get<std::int32_t>("score");
  const bool sets = arguments.has_word("set");
  const bool adds = arguments.has_word("add");
  const Scoreboard& board = context.scoreboard();
  std::int64_t total = 0;
  for (const Holder& holder : holders) {
    const std::int32_t value =
        wrapped(sets ? amount : value_or_zero(board, objective, holder) + (adds ? amount : -amount));
    co_await keep(context, score_with(board, objective, holder, value));
    total += value;
  }
  context.feedback().announce(sets ? about(players_key("set.success"), holders, {label_of(objective)}, {number(amount)})
                                   : about(players_key(adds ? "add.success" : "remove.success"), holders,
                                           {number(amount), label_of(objective)}, {number(total)}),
                              total);
  co_return Done{};
}

Job<> reset_scores(Context& context, const Arguments& arguments) {
  const auto holders = co_await require_holders(context, arguments.get<HolderPattern>("targets"));
  Scoreboard& board = context.scoreboard();
  if (const auto* name = arguments.find<std::string>("objective")) {
    const Objective objective = co_await require_objective(context, *name);
    for (const Holder& holder : holders) {
      board.erase<Score>(objective.name, holder.id);
    }
    context.feedback().announce(about(players_key("reset.specific"), holders, {label_of(objective)}),
                                std::ssize(holders));
    co_return Done{};
  }
  std::vector<std::string_view> ids;
  ids.reserve(holders.size());
  for (const Holder& holder : holders) {
    ids.push_back(holder.id);
  }
  board.erase_scores_of(std::move(ids));
  context.feedback().announce(about(players_key("reset.all"), holders), std::ssize(holders));
  co_return Done{};
}

Job<> enable_trigger(Context& context, const Arguments& arguments) {
  const auto holders = co_await require_holders(context, arguments.get<HolderPattern>("targets"));
  const Objective objective = co_await require_objective(context, arguments.get<std::string>("objective"));
  if (objective.criterion != Criterion::trigger) {
    co_return failure(players_key("enable.invalid"));
  }
  std::int64_t enabled = 0;
  for (const Holder& holder : holders) {
    Score score = context.scoreboard().score_or_zero(objective.name, holder.id);
    enabled += std::exchange(score.enabled, true) ? 0 : 1;
    co_await keep(context, std::move(score));
  }
  if (enabled == 0) {
    co_return failure(players_key("enable.failed"));
  }
  context.feedback().announce(about(players_key("enable.success"), holders, {label_of(objective)}), enabled);
  co_return Done{};
}

Job<> operate(Context& context, const Arguments& arguments) {
  const auto targets = co_await require_holders(context, arguments.get<HolderPattern>("targets"));
  const auto sources = co_await require_holders(context, arguments.get<HolderPattern>("source"));
  const auto operation = arguments.get<Operation>("operation");
  const Objective into = co_await require_writable_objective(context, arguments.get<std::string>("targetObjective"));
  const auto require_source = operation == Operation::swap ? require_writable_objective : require_objective;
  const Objective from = co_await require_source(context, arguments.get<std::string>("sourceObjective"));
  if (targets.size() * sources.size() > limits::score_operations) {
    co_return Failure{literal("An operation may have at most " + std::to_string(limits::score_operations) +
                              " pairs of a target and a source")};
  }
  const Scoreboard& board = context.scoreboard();
  std::int64_t total = 0;
  for (const Holder& target : targets) {
    for (const Holder& source : sources) {
      const std::int64_t left = value_or_zero(board, into, target);
      const std::int64_t right = value_or_zero(board, from, source);
      const auto value = outcome_of(operation, left, right);
      if (!value) {
        co_return failure("arguments.operation.div0");
      }
      // As in the game, a source that had no score has one afterwards.
      co_await keep(context, score_with(board, from, source, operation == Operation::swap ? left : right));
      co_await keep(context, score_with(board, into, target, *value));
    }
    total += value_or_zero(board, into, target);
  }
  context.feedback().announce(about(players_key("operation.success"), targets, {label_of(into)}, {number(total)}),
                              total);
  co_return Done{};
}

Job<> change_looks(Context& context, const Arguments& arguments) {
  const auto holders = co_await require_holders(context, arguments.get<HolderPattern>("targets"));
  std::shared_ptr<const Text> name;
  if (const auto* written = arguments.find<Text>("name")) {
    name = std::make_shared<const Text>(co_await resolve(context, *written));
  }
  const auto format = co_await number_format_in(context, arguments);
  const auto shared_format = format ? std::make_shared<const NumberFormat>(*format) : nullptr;
  const Objective objective = co_await require_objective(context, arguments.get<std::string>("objective"));
  const bool renames = arguments.has_word("name");
  for (const Holder& holder : holders) {
    Score score = context.scoreboard().score_or_zero(objective.name, holder.id);
    score.name = renames ? name : score.name;
    score.format = renames ? score.format : shared_format;
    co_await keep(context, std::move(score));
  }
  const std::string key = players_key(renames ? "display.name." : "display.numberFormat.") +
                          (name || format ? "set.success" : "clear.success");
  context.feedback().announce(
      about(key, holders, name ? std::vector{*name} : std::vector<Text>{}, {label_of(objective)}), std::ssize(holders));
  co_return Done{};
}

/// `name`, then score holders, then `objective`.
Node on_holders(std::string_view name, Node objective) {
  return word(name).then(argument("targets", holders_type()).then(std::move(objective)));
}

Node objective_argument(std::string_view name = "objective") {
  return argument(name, objective_type());
}

}  // namespace

Node players_subcommand() {
  const auto by_amount = [](std::string_view name, ArgumentType amount) {
    return on_holders(name, objective_argument().then(argument("score", std::move(amount)).runs(change_scores)));
  };
  Node renamed = objective_argument().runs(change_looks).then(argument("name", text_type()).runs(change_looks));
  const ArgumentType sign{
      {"minecraft:operation"}, read_operation, offering({operation_signs.begin(), operation_signs.end()})};
  Node source = argument("source", holders_type()).then(objective_argument("sourceObjective").runs(operate));
  Node reset = argument("targets", holders_type()).runs(reset_scores).then(objective_argument().runs(reset_scores));
  return word("players")
      .then(by_amount("add", integer_type(0)))
      .then(word("display")
                .then(on_holders("name", std::move(renamed)))
                .then(on_holders("numberformat", with_number_formats(objective_argument(), change_looks))))
      .then(on_holders("enable", objective_argument().runs(enable_trigger)))
      .then(word("get").then(argument("target", holder_type()).then(objective_argument().runs(get_score))))
      .then(word("list").runs(list_holders).then(argument("target", holder_type()).runs(list_scores)))
      .then(on_holders("operation",
                       objective_argument("targetObjective").then(argument("operation", sign).then(std::move(source)))))
      .then(by_amount("remove", integer_type(0)))
      .then(word("reset").then(std::move(reset)))
      .then(by_amount("set", any_integer_type()));
}

}  // namespace orrery::commands
