#include "worlds/commands/context.hpp"

#include <algorithm>
#include <numeric>

#include "worlds/commands/parsing/reader.hpp"
#include "worlds/data/entities.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/shared/shared_state.hpp"

namespace orrery::commands {
namespace {

Lane common_lane(const std::vector<requests::RunTask>& tasks) {
  const auto lane_of = [](const requests::RunTask& task) { return task.player ? Lane{*task.player} : task.world; };
  const auto differ = [&](const auto& left, const auto& right) { return lane_of(left) != lane_of(right); };
  return std::adjacent_find(tasks.begin(), tasks.end(), differ) == tasks.end() ? lane_of(tasks.front()) : Lane{};
}

Answer with_refusal_as_error(Answer answer) {
  if (const auto* refused = answer.result ? std::get_if<tasks::Refused>(&answer.result->value) : nullptr) {
    answer.error = refused->reason;
  }
  return answer;
}

}  // namespace

void Source::become(Target target) {
  placement.eye_height = data::eye_height(target.identity.kind);
  entity = std::move(target);
}

Job<> Context::send(std::vector<requests::RunTask> tasks, std::function<void(std::vector<Answer>)> on_answers) {
  if (tasks.empty()) {
    co_return Done{};
  }
  struct Batch {
    std::vector<Answer> answers;
    std::size_t missing;
    std::function<void(std::vector<Answer>)> on_answers;
  };
  const auto batch = std::make_shared<Batch>(std::vector<Answer>(tasks.size()), tasks.size(), std::move(on_answers));
  co_await channel_->enter(common_lane(tasks));
  for (std::size_t index = 0; index < tasks.size(); ++index) {
    co_await channel_->send(std::move(tasks[index]), [batch, index, ledger = ledger_](Answer answer) {
      --ledger->unanswered;
      batch->answers[index] = with_refusal_as_error(std::move(answer));
      if (--batch->missing == 0) {
        batch->on_answers(std::move(batch->answers));
      }
    });
    ++ledger_->unanswered;
  }
  co_return Done{};
}

Job<> Context::submit(std::vector<requests::RunTask> tasks, Reporter report) {
  return send(std::move(tasks), [ledger = ledger_, report = std::move(report)](const std::vector<Answer>& answers) {
    Tallies tallies;
    std::size_t failures = 0;
    for (const Answer& answer : answers) {
      tallies.push_back(tally_of(answer));
      // Tasks of one command mostly fail for one reason.
      if (answer.error && failures++ == 0) {
        ledger->feedback.fail(*answer.error);
      }
    }
    if (failures < answers.size()) {
      report(ledger->feedback, tallies);
    }
  });
}

Job<> Context::submit_one(requests::RunTask task, std::function<void(Feedback&, const TaskResult&)> report) {
  return send({std::move(task)}, [ledger = ledger_, report = std::move(report)](const std::vector<Answer>& answers) {
    if (const Answer& answer = answers.front(); answer.error) {
      ledger->feedback.fail(*answer.error);
    } else {
      report(ledger->feedback, *answer.result);
    }
  });
}

Job<std::vector<Answer>> Context::ask(std::vector<requests::RunTask> tasks) {
  const auto result = std::make_shared<std::vector<Answer>>();
  co_await send(std::move(tasks), [result](std::vector<Answer> answers) { *result = std::move(answers); });
  co_await settle();
  co_return std::move(*result);
}

Job<Tallies> Context::count(std::vector<requests::RunTask> tasks) {
  Tallies counts;
  for (const Answer& answer : co_await ask(std::move(tasks))) {
    if (answer.error) {
      co_return Failure{*answer.error};
    }
    counts.push_back(tally_of(answer));
  }
  co_return counts;
}

Job<Answer> Context::request(Request request) {
  const auto result = std::make_shared<Answer>();
  co_await settle();
  co_await channel_->send(std::move(request), [result](Answer answer) { *result = std::move(answer); });
  co_await settle();
  if (result->error) {
    co_return Failure{*result->error};
  }
  co_return std::move(*result);
}

Job<> Context::submit_new_world(Request request, Text success) {
  // New worlds share a lane, which is no other world's.
  co_await channel_->enter(WorldId::none);
  co_await channel_->send(std::move(request), [ledger = ledger_, success = std::move(success)](const Answer& answer) {
    --ledger->unanswered;
    if (answer.error) {
      ledger->feedback.fail(*answer.error);
    } else {
      ledger->feedback.announce(success);
    }
  });
  ++ledger_->unanswered;
  co_return Done{};
}

Job<bool> Context::write(SharedWrite write) {
  co_return (co_await request(requests::WriteShared{std::make_shared<const SharedWrite>(std::move(write))})).changed;
}

Job<WorldInfo> Context::world_named(std::string name) const {
  if (host().find_world(name) == nullptr) {
    // It may be a clone that the sender has just asked for.
    co_await channel_->settle();
  }
  if (const WorldInfo* world = host().find_world(name)) {
    co_return *world;
  }
  co_return failure("argument.dimension.invalid", {literal(with_namespace(name))});
}

Job<WorldInfo> Context::world_with(WorldId id) const {
  if (const WorldInfo* world = host().find_world(id)) {
    co_return *world;
  }
  co_return Failure{literal("That world has been deleted")};
}

requests::RunTask in_world(WorldId world, Task task) {
  return {.world = world, .task = std::make_shared<const Task>(std::move(task))};
}

requests::RunTask aimed_at(const Target& target, Task task) {
  requests::RunTask request = in_world(target.world, std::move(task));
  if (is_player(target)) {
    request.player = target.identity.uuid;
  }
  return request;
}

std::vector<requests::RunTask> aimed_at_each(const std::vector<Target>& targets, const Task& task) {
  std::vector<requests::RunTask> requests;
  requests.reserve(targets.size());
  for (const Target& target : targets) {
    requests.push_back(aimed_at(target, task));
  }
  return requests;
}

std::vector<requests::RunTask> aimed_at_groups(const std::vector<Target>& targets,
                                               const std::function<Task(std::vector<Uuid>)>& make_task) {
  std::vector<requests::RunTask> requests;
  std::map<WorldId, std::vector<Uuid>> by_world;
  for (const Target& target : targets) {
    if (is_player(target)) {
      requests.push_back(aimed_at(target, make_task({target.identity.uuid})));
    } else {
      by_world[target.world].push_back(target.identity.uuid);
    }
  }
  for (auto& [world, entities] : by_world) {
    requests.push_back(in_world(world, make_task(std::move(entities))));
  }
  return requests;
}

bool is_player(const Target& target) {
  return target.identity.kind == entity_kinds::player;
}

std::int64_t tally_of(const Answer& answer) {
  const auto* tally = answer.result && !answer.error ? std::get_if<tasks::Tally>(&answer.result->value) : nullptr;
  return tally != nullptr ? tally->count : 0;
}

std::int64_t sum(const Tallies& tallies) {
  return std::accumulate(tallies.begin(), tallies.end(), std::int64_t{0});
}

Reporter announce_if_any_found(Text message) {
  return announce_unless_none(std::move(message), translate("argument.entity.notfound.entity"));
}

Reporter announce_unless_none(Text message, Text failure) {
  return [message = std::move(message), failure = std::move(failure)](Feedback& feedback, const Tallies& tallies) {
    if (sum(tallies) == 0) {
      feedback.fail(failure);
    } else {
      feedback.announce(message, sum(tallies));
    }
  };
}

}  // namespace orrery::commands
