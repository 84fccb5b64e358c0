#include "worlds/commands/plugins/plugin_desk.hpp"

#include <fmt/core.h>

#include "runtime/tick/hasher.hpp"
#include "worlds/commands/context.hpp"
#include "worlds/commands/displays.hpp"
#include "worlds/commands/plugins/shared_writes.hpp"
#include "worlds/commands/runner.hpp"
#include "worlds/format/text_codec.hpp"
#include "worlds/generation/generator.hpp"
#include "worlds/scripts/engine/plain_data.hpp"
#include "worlds/scripts/limits.hpp"
#include "worlds/shared/shared_state.hpp"

namespace orrery::commands {
namespace {

namespace plain = scripts::plain;
using CallKind = tasks::CallPlugin::Kind;

Result<PlainData> outcome_of(const Answer& answer) {
  const auto* refused = answer.result ? std::get_if<tasks::Refused>(&answer.result->value) : nullptr;
  if (answer.error || refused != nullptr) {
    return Error{plain_text(answer.error ? *answer.error : refused->reason)};
  }
  const auto* words = answer.result ? std::get_if<tasks::Words>(&answer.result->value) : nullptr;
  return words != nullptr ? words->words.at(0) : PlainData();
}

}  // namespace

bool writes_plugin_values(const Request& request) {
  const auto* shared = std::get_if<requests::WriteShared>(&request);
  return shared != nullptr && std::holds_alternative<writes::SetPluginValues>(shared->write->value);
}

void PluginDesk::take(WorldId world, const reports::PluginAsked& asked) {
  const WorldInfo* origin = host_.find_world(world);
  if (origin == nullptr) {
    return;
  }
  const Errand errand{world, origin->name, asked.plugin, asked.reply, asked.context};
  if (accounts_[asked.plugin].under_way >= scripts::limits::requests_under_way) {
    // A reply would be one more.
    log(errand, fmt::format("A request was dropped, since {} are under way", scripts::limits::requests_under_way));
    return;
  }
  ++accounts_[asked.plugin].under_way;
  std::visit([&](const auto& ask) { start(errand, ask); }, asked.ask);
}

bool PluginDesk::answer(RequestId request, const Answer& answer) {
  const auto held = open_.extract(request);
  if (held) {
    held.mapped()(answer);
  }
  return !held.empty();
}

void PluginDesk::send(const Errand& errand, Request request) {
  open_[host_.request(std::move(request))] = [this, errand](const Answer& answer) {
    finish(errand, outcome_of(answer));
  };
}

void PluginDesk::finish(const Errand& errand, const Result<PlainData>& outcome) {
  if (errand.reply.empty()) {
    --accounts_[errand.plugin].under_way;
    if (!outcome) {
      log(errand, "A request failed: " + outcome.error().message);
    }
    return;
  }
  const PlainData arguments = plain::or_nil(errand.context) + plain::boolean(static_cast<bool>(outcome)) +
                              (outcome ? *outcome : plain::text(outcome.error().message));
  const RequestId reply = host_.request(
      in_world(errand.world, {tasks::CallPlugin{errand.plugin, CallKind::message, errand.reply, arguments}}));
  // Its world reports a failure itself.
  open_[reply] = [this, plugin = errand.plugin](const Answer& /*answer*/) { --accounts_[plugin].under_way; };
}

void PluginDesk::log(const Errand& errand, const std::string& line) {
  Account& account = accounts_[errand.plugin];
  const std::uint64_t span = host_.cycle() / scripts::limits::log_span_cycles;
  account.lines = std::exchange(account.log_span, span) == span ? account.lines + 1 : 1;
  if (account.lines <= scripts::limits::log_lines) {
    host_.log(
        literal(fmt::format("[{} in {}] {}{}", errand.plugin, errand.world_name, line,
                            account.lines == scripts::limits::log_lines ? " (its next lines are left out)" : "")));
  }
}

const WorldInfo* PluginDesk::world_named(const Errand& errand, const std::string& name) {
  const WorldInfo* world = host_.find_world(name);
  if (world == nullptr) {
    finish(errand, Error{"There is no world named " + name});
  }
  return world;
}

void PluginDesk::start(const Errand& errand, const asks::Log& line) {
  log(errand, line.line);
  finish(errand, PlainData());
}

void PluginDesk::start(const Errand& errand, const asks::ShowTitle& title) {
  host_.show({title.player}, {displays::Title{displays::Title::Place::subtitle, title.subtitle}});
  host_.show({title.player}, {displays::Title{displays::Title::Place::title, title.title}});
  finish(errand, PlainData());
}

void PluginDesk::start(const Errand& errand, const asks::Teleport& teleport) {
  if (const WorldInfo* world = world_named(errand, teleport.world)) {
    send(errand, aimed_at({.identity = teleport.entity, .world = errand.world},
                          {tasks::Teleport{{teleport.entity.uuid}, world->id, teleport.position}}));
  }
}

void PluginDesk::start(const Errand& errand, const asks::RunCommand& command) {
  // No real block is there, so the plugin has a queue of its own in each world.
  const BlockPos nowhere{static_cast<std::int32_t>(Hasher::of(errand.plugin)), INT32_MIN, 0};
  const CommandSource source{.world = errand.world,
                             .placement = {spawn_of(*host_.find_world(errand.world)).corner()},
                             .automaton = Automaton{.block = nowhere, .name = literal(errand.plugin)},
                             .echo = {.to_operators = false, .to_log = false}};
  runner_.run(source, command.line, [this, errand](const Reply& reply) {
    std::string lines;
    for (const Text& line : reply.lines) {
      lines += (lines.empty() ? "" : "\n") + plain_text(line);
    }
    finish(errand, reply.succeeded ? Result(plain::text(lines)) : Error{lines});
  });
}

void PluginDesk::start(const Errand& errand, const asks::CreateWorld& create) {
  send(errand, requests::CreateWorld{create.name, create.generator, std::nullopt, create.group});
}

void PluginDesk::start(const Errand& errand, const asks::CloneWorld& clone) {
  if (const WorldInfo* original = world_named(errand, clone.original)) {
    send(errand, requests::CloneWorld{original->id, clone.name, clone.group});
  }
}

void PluginDesk::start(const Errand& errand, const asks::DeleteWorld& deletion) {
  if (const WorldInfo* world = world_named(errand, deletion.name)) {
    send(errand, requests::DeleteWorld{world->id});
  }
}

void PluginDesk::start(const Errand& errand, const asks::Call& call) {
  if (const WorldInfo* world = world_named(errand, call.world)) {
    tasks::CallPlugin task{errand.plugin, CallKind::write, call.handler, call.data};
    if (call.kind != asks::Call::Kind::write) {
      task.kind = call.kind == asks::Call::Kind::query ? CallKind::query : CallKind::message;
      task.arguments = plain::or_nil(call.data) + plain::text(errand.world_name);
    }
    send(errand, in_world(world->id, {std::move(task)}));
  }
}

void PluginDesk::start(const Errand& errand, const asks::SetShared& set) {
  unwritten_.emplace_back(errand, set);
  write_shared();
}

void PluginDesk::start(const Errand& errand, const asks::AddShared& add) {
  unwritten_.emplace_back(errand, add);
  write_shared();
}

void PluginDesk::write_shared() {
  if (unwritten_.empty() || std::exchange(writing_, true)) {
    return;
  }
  SharedWrites batch(host_.shared().plugin_values.get(), written_);
  std::vector<std::pair<Errand, Result<PlainData>>> outcomes;
  for (const auto& [errand, write] : std::exchange(unwritten_, {})) {
    outcomes.emplace_back(errand,
                          std::visit([&](const auto& each) { return batch.apply(errand.plugin, each); }, write));
  }
  const auto write = std::make_shared<const SharedWrite>(SharedWrite{writes::SetPluginValues{written_}});
  open_[host_.request(requests::WriteShared{write})] = [this, outcomes = std::move(outcomes)](const Answer& answer) {
    writing_ = false;
    if (!answer.error) {
      written_.clear();
    }
    for (const auto& [errand, outcome] : outcomes) {
      finish(errand, outcome && answer.error ? outcome_of(answer) : outcome);
    }
    write_shared();
  };
}

}  // namespace orrery::commands
