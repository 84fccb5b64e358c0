#include "worlds/commands/chains.hpp"

#include "worlds/commands/context.hpp"
#include "worlds/commands/limits.hpp"

namespace orrery::commands {

struct ChainRunner::Run {
  WorldId world{};
  reports::ChainFired chain;
  std::vector<tasks::CommandOutcome> outcomes;
  std::size_t started = 0;
  std::size_t ended = 0;
  bool starting = false;

  std::pair<WorldId, BlockPos> head() const { return {world, chain.links.front().at}; }
};

void ChainRunner::run(WorldId world, reports::ChainFired chain) {
  const auto run = std::make_shared<Run>(Run{world, std::move(chain)});
  const auto& links = run->chain.links;
  if (links_under_way_ + links.size() > limits::chain_links ||
      runs_by_head_[run->head()] >= limits::runs_of_one_chain) {
    return;
  }
  ++runs_by_head_[run->head()];
  links_under_way_ += links.size();
  for (const reports::ChainLink& link : links) {
    run->outcomes.push_back({link.at});
  }
  start_links(run);
}

void ChainRunner::start_links(const std::shared_ptr<Run>& run) {
  // A command may end from inside the call that starts it.
  if (std::exchange(run->starting, true)) {
    return;
  }
  const auto& links = run->chain.links;
  while (run->started < links.size() && run->started - run->ended < limits::links_started_ahead &&
         (run->ended == run->started || !links[run->started].needs_last)) {
    const std::size_t index = run->started++;
    const reports::ChainLink& link = links[index];
    if (link.line.empty() || (link.needs_last && !run->outcomes[index - 1].succeeded)) {
      ++run->ended;
      continue;
    }
    const CommandSource source{.world = run->world,
                               .placement = {link.at.center()},
                               .automaton = Automaton{.block = run->head().second, .name = link.name},
                               .echo = run->chain.echo};
    runner_->run(source, link.line, [this, run, index](Reply reply) {
      run->outcomes[index].succeeded = reply.succeeded;
      if (!reply.lines.empty()) {
        run->outcomes[index].last_line = std::move(reply.lines.back());
      }
      ++run->ended;
      start_links(run);
    });
  }
  run->starting = false;
  if (run->ended == links.size()) {
    finish(*run);
  }
}

void ChainRunner::finish(const Run& run) {
  links_under_way_ -= run.chain.links.size();
  if (--runs_by_head_[run.head()] == 0) {
    runs_by_head_.erase(run.head());
  }
  tasks::NoteOutcomes task;
  for (std::size_t index = 0; index < run.outcomes.size(); ++index) {
    // Or a repeating block would be written on every tick.
    if (!run.chain.repeats || run.outcomes[index].succeeded != run.chain.links[index].last_succeeded) {
      task.outcomes.push_back(run.outcomes[index]);
    }
  }
  if (!task.outcomes.empty()) {
    host_->request(in_world(run.world, {std::move(task)}));
  }
}

}  // namespace orrery::commands
