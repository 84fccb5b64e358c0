#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "worlds/commands/channel.hpp"
#include "worlds/commands/feedback.hpp"
#include "worlds/commands/tasks.hpp"
#include "worlds/commands/viewpoint.hpp"

namespace orrery::commands {

/// An entity that a command has selected.
using Target = tasks::Sighting;

/// Keeps a command's result, which is none if the command failed. It returns the reason if it cannot.
using Store = std::function<std::optional<Text>(Scoreboard&, std::optional<std::int32_t>)>;

/// As whom, and from where, a command runs. `execute` changes it.
struct Source {
  /// None for the console or a block.
  std::optional<Target> entity;
  WorldId world{};
  Viewpoint placement;
  /// Shared, since each may name many score holders and be copied to many branches.
  std::vector<std::shared_ptr<const Store>> stores;

  void become(Target target);
};

/// What outlives a command's job: its reply is due once the job has ended and nothing is unanswered.
struct Ledger {
  Feedback feedback;
  std::size_t unanswered = 0;
  /// The sender may no longer be where their next commands were typed.
  bool moved_players = false;
};

/// One for each task; 0 for a task that failed.
using Tallies = std::vector<std::int64_t>;
using Reporter = std::function<void(Feedback&, const Tallies&)>;

/// All that a running command can reach.
class Context {
 public:
  Context(Channel& channel, Ledger& ledger, int level, Source start)
      : source(std::move(start)), channel_(&channel), ledger_(&ledger), level_(level) {}

  CommandHost& host() const { return channel_->host(); }
  Scoreboard& scoreboard() const { return host().scoreboard(); }
  Feedback& feedback() const { return ledger_->feedback; }
  /// The sender's, whoever the source is.
  int level() const { return level_; }
  /// Of the source.
  Text name() const { return source.entity ? source.entity->name : literal(feedback().sender().name); }

  /// Sends tasks and goes on without their answers. Failures go into the reply, and unless all fail, `report` is
  /// called, perhaps after the command's job has ended.
  Job<> submit(std::vector<requests::RunTask> tasks, Reporter report);
  /// The same for one task, whose result may be of any kind.
  Job<> submit_one(requests::RunTask task, std::function<void(Feedback&, const TaskResult&)> report);
  /// Sends tasks together and waits for their answers. A task that was refused has an error.
  Job<std::vector<Answer>> ask(std::vector<requests::RunTask> tasks);
  /// The same for tasks that count. It fails if any of them does.
  Job<Tallies> count(std::vector<requests::RunTask> tasks);
  /// Waits for the answer, and fails with its error.
  Job<Answer> request(Request request);
  /// Asks for a new world and goes on without the answer, so that a script's worlds are saved together. `success` is
  /// announced if it is made.
  Job<> submit_new_world(Request request, Text success);
  /// True if the write changed anything.
  Job<bool> write(SharedWrite write);
  /// Waits for all that the sender has asked so far.
  Job<> settle() { return channel_->settle(); }
  void note_moved_players() { ledger_->moved_players = true; }

  /// These fail if there is no such world, or no longer is.
  Job<WorldInfo> world_named(std::string name) const;
  Job<WorldInfo> world_with(WorldId id) const;

  Source source;

 private:
  Job<> send(std::vector<requests::RunTask> tasks, std::function<void(std::vector<Answer>)> on_answers);

  Channel* channel_;
  Ledger* ledger_;
  int level_;
};

requests::RunTask in_world(WorldId world, Task task);
/// If the target is a player, the task follows them from world to world.
requests::RunTask aimed_at(const Target& target, Task task);
std::vector<requests::RunTask> aimed_at_each(const std::vector<Target>& targets, const Task& task);
/// One task for each player, and one for all the other targets in each world.
std::vector<requests::RunTask> aimed_at_groups(const std::vector<Target>& targets,
                                               const std::function<Task(std::vector<Uuid>)>& make_task);

bool is_player(const Target& target);
/// 0 for a task that failed.
std::int64_t tally_of(const Answer& answer);
std::int64_t sum(const Tallies& tallies);
/// For tasks that count their targets, all of which may have gone since they were selected.
Reporter announce_if_any_found(Text message);
/// Fails if the tasks counted nothing.
Reporter announce_unless_none(Text message, Text failure);

}  // namespace orrery::commands
