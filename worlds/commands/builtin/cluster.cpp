#include <ranges>

#include "worlds/commands/context.hpp"
#include "worlds/commands/parsing/simple_types.hpp"

namespace orrery::commands {
namespace {

Job<> list_nodes(Context& context, const Arguments& /*arguments*/) {
  const Answer answer = co_await context.request(requests::ListNodes{});
  for (const auto line : std::views::split(answer.note, '\n')) {
    context.feedback().inform(literal(std::string(line.begin(), line.end())));
  }
  co_return Done{};
}

template <bool drains>
Job<> drain_node(Context& context, const Arguments& arguments) {
  const Answer answer = co_await context.request(requests::DrainNode{arguments.get<std::string>("node"), drains});
  context.feedback().announce(literal(answer.note));
  co_return Done{};
}

}  // namespace

Node cluster_command() {
  return word("cluster")
      .needs(levels::owner)
      .then(word("list").runs(list_nodes))
      .then(word("drain").then(argument("node", word_type()).runs(drain_node<true>)))
      .then(word("resume").then(argument("node", word_type()).runs(drain_node<false>)));
}

}  // namespace orrery::commands
