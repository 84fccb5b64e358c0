#include <set>

#include "worlds/commands/limits.hpp"
#include "worlds/commands/parsing/simple_types.hpp"
#include "worlds/commands/social/scores.hpp"

namespace orrery::commands {
namespace {

Job<> change_tag(Context& context, const Arguments& arguments) {
  const auto& tag = arguments.get<std::string>("name");
  const bool adds = arguments.has_word("add");
  if (tag.size() > limits::tag_bytes) {
    co_return Failure{literal("A tag may be at most " + std::to_string(limits::tag_bytes) + " bytes long")};
  }
  const auto targets = co_await require_entities(context, arguments.find<Selector>("targets"));
  const auto changing = [&](std::vector<Uuid> entities) {
    return Task{tasks::ChangeTag{std::move(entities), tag, adds}};
  };
  const std::string key = adds ? "commands.tag.add" : "commands.tag.remove";
  const Text message = about(key + ".success", targets, {literal(tag)});
  co_return co_await context.submit(aimed_at_groups(targets, changing),
                                    [=](Feedback& feedback, const Tallies& tallies) {
                                      if (sum(tallies) == 0) {
                                        feedback.fail(translate(key + ".failed"));
                                      } else {
                                        feedback.announce(message, sum(tallies));
                                      }
                                    });
}

Job<> list_tags(Context& context, const Arguments& arguments) {
  const auto targets = co_await require_entities(context, arguments.find<Selector>("targets"));
  const auto asking = [](std::vector<Uuid> entities) {
    return Task{tasks::Inquire{inquiries::ListTags{std::move(entities)}}};
  };
  std::set<std::string> tags;
  for (const Answer& answer : co_await context.ask(aimed_at_groups(targets, asking))) {
    if (answer.error) {
      co_return Failure{*answer.error};
    }
    const auto& words = std::get<tasks::Words>(answer.result->value).words;
    tags.insert(words.begin(), words.end());
  }
  Text message = about("commands.tag.list", targets, {},
                       {number(std::ssize(tags)), join_some(std::vector(tags.begin(), tags.end()))});
  message.content += tags.empty() ? ".empty" : ".success";
  context.feedback().inform(std::move(message), std::ssize(tags));
  co_return Done{};
}

}  // namespace

Node tag_command() {
  const Node name = argument("name", word_type()).runs(change_tag);
  return word("tag")
      .needs(levels::game_master)
      .pipelined()
      .then(argument("targets", entities_type())
                .then(word("add").then(name))
                .then(word("list").runs(list_tags))
                .then(word("remove").then(name)));
}

}  // namespace orrery::commands
