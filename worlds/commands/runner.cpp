#include "worlds/commands/runner.hpp"

#include <deque>

#include "worlds/commands/limits.hpp"
#include "worlds/commands/parsing/parse_line.hpp"
#include "worlds/commands/plugins/added_commands.hpp"
#include "worlds/commands/plugins/plugin_desk.hpp"
#include "worlds/commands/select.hpp"
#include "worlds/format/text_codec.hpp"
#include "worlds/shared/shared_state.hpp"

namespace orrery::commands {
namespace {

struct Command {
  Source source;
  std::string line;
  Ledger ledger;
  std::function<void(Reply)> done;
};

/// Nothing is set for the console.
struct SenderKey {
  std::optional<Uuid> entity;
  std::optional<std::pair<WorldId, BlockPos>> block;
  std::uint64_t control_command = 0;

  auto operator<=>(const SenderKey&) const = default;
};

int level_of(const Sender& sender, const SharedState& shared) {
  if (sender.player) {
    return permission_level(shared, *sender.player, sender.name);
  }
  return sender.is_automaton ? levels::game_master : highest_permission_level;
}

/// Without the slash that people type from habit, and the spaces that editors leave.
std::string_view trimmed(std::string_view line) {
  line = line.substr(0, line.find_last_not_of(" \t\r\n") + 1);
  return line.substr(std::min(line.find_first_not_of(" \t/"), line.size()));
}

void store_result(Context& context, const std::vector<std::shared_ptr<const Store>>& stores) {
  const auto result = context.feedback().take_result();
  for (const auto& store : stores) {
    if (auto refusal = (*store)(context.scoreboard(), result)) {
      context.feedback().fail(std::move(*refusal));
    }
  }
}

Job<> run_branches(Context& context, const ParsedLine& parsed) {
  std::vector<Source> branches{context.source};
  for (const Stage& stage : parsed.modifiers) {
    branches = co_await stage.node->modifier(context, stage.arguments, std::move(branches));
  }
  if (branches.size() > 1) {
    context.feedback().abridge();
  }
  for (Source& branch : branches) {
    const auto stores = std::move(branch.stores);
    if (!parsed.pipelines || !stores.empty()) {
      co_await context.settle();
      context.feedback().take_result();
    }
    context.source = std::move(branch);
    if (auto reason = co_await parsed.last.node->handler(context, parsed.last.arguments).outcome()) {
      context.feedback().fail(std::move(*reason));
    }
    if (!stores.empty()) {
      co_await context.settle();
      store_result(context, stores);
    }
  }
  co_return Done{};
}

/// One sender's commands, from their arrival to their reply.
class Queue {
 public:
  explicit Queue(CommandHost& host) : channel_(host) {}

  Channel& channel() { return channel_; }
  bool finished() const { return commands_.empty() && !advancing_ && channel_.idle(); }

  bool has_room(const Command& command) const {
    const Sender& sender = command.ledger.feedback.sender();
    const std::size_t limit =
        sender.player || sender.is_automaton ? limits::player_queue_commands : limits::console_queue_commands;
    return commands_.empty() ||
           (commands_.size() < limit && queued_bytes_ + command.line.size() <= limit * limits::queue_bytes_per_command);
  }

  void add(Command command) {
    queued_bytes_ += command.line.size();
    commands_.push_back(std::move(command));
  }

  /// Starts and answers whatever can be.
  void advance() {
    // A reply's callback may give the next command.
    if (std::exchange(advancing_, true)) {
      return;
    }
    while (reply_to_first() || end_job() || start_job()) {
    }
    advancing_ = false;
  }

 private:
  bool reply_to_first() {
    if (ended_ == 0 || commands_.front().ledger.unanswered > 0) {
      return false;
    }
    Command command = std::move(commands_.front());
    commands_.pop_front();
    --ended_;
    queued_bytes_ -= command.line.size();
    command.done(command.ledger.feedback.take_reply());
    return true;
  }

  bool end_job() {
    if (!job_ || !job_->finished()) {
      return false;
    }
    if (job_->failure()) {
      commands_[ended_].ledger.feedback.fail(*job_->failure());
    }
    job_.reset();
    ++ended_;
    return true;
  }

  bool start_job() {
    if (job_ || ended_ == commands_.size()) {
      return false;
    }
    job_.emplace(perform(commands_[ended_]));
    return true;
  }

  Job<> perform(Command& command) {
    const int level = level_of(command.ledger.feedback.sender(), channel_.host().shared());
    const std::string_view line = trimmed(command.line);
    auto parsed = parse_line(line, level);
    std::optional<AddedCommands> added;
    if (!parsed) {
      parsed = parse_line(line, level, added.emplace(commands_of(channel_.host().shared().plugins.get())).root());
    }
    if (!parsed) {
      command.ledger.feedback.fail(parsed.error().message);
      co_return Failure{point_at(line, parsed.error().position)};
    }
    Context context(channel_, command.ledger, level, command.source);
    if (auto reason = co_await run_branches(context, *parsed).outcome()) {
      context.feedback().fail(std::move(*reason));
    }
    if (command.ledger.moved_players && command.source.entity && &command != &commands_.back()) {
      context.source = command.source;
      co_await relocate_later_commands(context);
    }
    co_return Done{};
  }

  /// They were typed before this command moved their sender, but run after it.
  Job<> relocate_later_commands(Context& context) {
    for (const Target& sender : co_await select(context, self_selector(), Detail::placement)) {
      for (std::size_t index = ended_ + 1; index < commands_.size(); ++index) {
        commands_[index].source = {.world = sender.world, .placement = sender.placement};
        commands_[index].source.become(sender);
      }
    }
    co_return Done{};
  }

  Channel channel_;
  std::deque<Command> commands_;
  /// How many commands at the front have ended their job. `job_` is that of the next.
  std::size_t ended_ = 0;
  std::optional<Job<>> job_;
  std::size_t queued_bytes_ = 0;
  bool advancing_ = false;
};

}  // namespace

struct CommandRunner::Parts {
  Parts(CommandHost& own_host, CommandRunner& runner) : host(&own_host), plugins(own_host, runner) {}

  CommandHost* host;
  PluginDesk plugins;
  /// Only senders with commands unanswered.
  std::map<SenderKey, Queue> queues;
  std::uint64_t control_commands = 0;

  void advance(SenderKey sender) {
    Queue& queue = queues.at(sender);
    queue.advance();
    if (queue.finished()) {
      queues.erase(sender);
    }
  }
};

CommandRunner::CommandRunner(CommandHost& host) : parts_(std::make_unique<Parts>(host, *this)) {}
CommandRunner::~CommandRunner() = default;

void CommandRunner::run(const CommandSource& source, std::string line, std::function<void(Reply)> done, Caller caller) {
  CommandHost& host = *parts_->host;
  Sender sender{source.player, "Server", !source.player && caller == Caller::console};
  Source start{.world = source.world, .placement = source.placement};
  SenderKey key{.entity = source.player, .control_command = caller == Caller::control ? ++parts_->control_commands : 0};
  if (const auto& automaton = source.automaton) {
    sender = {.name = plain_text(automaton->name), .is_automaton = true};
    if (automaton->entity) {
      start.become({*automaton->entity, automaton->name, source.world, source.placement});
      key.entity = automaton->entity->uuid;
    } else {
      key.block = {source.world, automaton->block.value()};
    }
  } else if (source.player) {
    const OnlinePlayer player =
        find_player(host, *source.player).value_or(OnlinePlayer{*source.player, to_string(*source.player)});
    sender.name = player.name;
    start.become(in_team_looks(host.scoreboard(), target_of(player)));
  }
  sender.echo = source.echo;
  sender.node = source.node;
  Command command{std::move(start), std::move(line), {Feedback(host, std::move(sender))}, std::move(done)};
  Queue& queue = parts_->queues.try_emplace(key, host).first->second;
  if (!queue.has_room(command)) {
    command.ledger.feedback.fail(literal("Too many commands are waiting; this one was not run"));
    command.done(command.ledger.feedback.take_reply());
    return;
  }
  queue.add(std::move(command));
  parts_->advance(key);
}

PluginDesk& CommandRunner::plugins() const {
  return parts_->plugins;
}

void CommandRunner::answer(RequestId request, Answer answer) {
  if (parts_->plugins.answer(request, answer)) {
    return;
  }
  for (auto& [sender, queue] : parts_->queues) {
    if (queue.channel().answer(request, answer)) {
      parts_->advance(sender);
      return;
    }
  }
}

}  // namespace orrery::commands
