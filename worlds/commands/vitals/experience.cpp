#include "worlds/commands/parsing/simple_types.hpp"
#include "worlds/commands/select.hpp"

namespace orrery::commands {
namespace {

using ExperienceVerb = tasks::ChangeExperience::Verb;

constexpr std::array<std::string_view, 2> experience_units{"points", "levels"};

std::string experience_key(const tasks::ChangeExperience& task) {
  return std::string("commands.experience.")
      .append(names_of(task.verb).at(static_cast<std::size_t>(task.verb)))
      .append(".")
      .append(experience_units.at(task.in_levels ? 1 : 0));
}

Job<> run_experience(Context& context, const Arguments& arguments) {
  const auto targets = co_await require_players(context, arguments.find<Selector>("target"));
  const tasks::ChangeExperience task{word_among<ExperienceVerb>(arguments).value(), arguments.has_word("levels"),
                                     arguments.optional<std::int32_t>("amount").value_or(0)};
  const std::string key = experience_key(task);
  Reporter report = [key, name = targets.front().name](Feedback& feedback, const Tallies& tallies) {
    feedback.inform(translate(key, {name, number(sum(tallies))}), sum(tallies));
  };
  if (task.verb != ExperienceVerb::query) {
    report = announce_unless_none(about(key + ".success", targets, {number(task.amount)}),
                                  translate("commands.experience.set.points.invalid"));
  }
  co_return co_await context.submit(aimed_at_each(targets, {task}), std::move(report));
}

Node experience_change(std::string_view verb, ArgumentType amount) {
  Node ending =
      with_endings(argument("amount", std::move(amount)).runs(run_experience), experience_units, run_experience);
  return word(verb).then(argument("target", players_type()).then(std::move(ending)));
}

}  // namespace

Node experience_command() {
  return word("experience")
      .needs(levels::game_master)
      .pipelined()
      .then(experience_change("add", any_integer_type()))
      .then(experience_change("set", integer_type(0)))
      .then(word("query").then(with_endings(argument("target", player_type()), experience_units, run_experience)));
}

Node xp_command() {
  return word("xp").needs(levels::game_master).pipelined().redirects("experience");
}

}  // namespace orrery::commands
