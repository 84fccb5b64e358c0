#include "runtime/faults/disk_fault.hpp"
#include "worlds/commands/parsing/simple_types.hpp"
#include "worlds/commands/select.hpp"

namespace orrery::commands {
namespace {

std::int32_t times_in(const Arguments& arguments) {
  return arguments.optional<std::int32_t>("times").value_or(1);
}

Job<> require_faults_enabled(Context& context) {
  if (!context.host().faults_enabled()) {
    co_return Failure{literal("Faults are refused unless the server was started with faults.enabled = true")};
  }
  co_return Done{};
}

Job<> inject(Context& context, requests::InjectFault fault) {
  fault.node = context.feedback().sender().node;
  co_await context.request(std::move(fault));
  context.feedback().announce(literal("Injected the fault"));
  co_return Done{};
}

/// Only an awake world has actors.
Job<> wake(Context& context, WorldId world) {
  if (!context.host().awake(world)) {
    co_await context.request(in_world(world, {tasks::MakeThrow{}}));
  }
  co_return Done{};
}

Job<> throw_in_entities(Context& context, const Arguments& arguments) {
  co_await require_faults_enabled(context);
  const auto targets = co_await require_entities(context, arguments.find<Selector>("targets"));
  const auto make_throw = [times = times_in(arguments)](std::vector<Uuid> entities) {
    return Task{tasks::MakeThrow{std::move(entities), std::nullopt, times}};
  };
  co_return co_await context.submit(
      aimed_at_groups(targets, make_throw),
      announce_if_any_found(literal("Injected the fault into " + std::to_string(targets.size()) + " entity(s)")));
}

Job<> throw_in_phase(Context& context, const Arguments& arguments) {
  co_await require_faults_enabled(context);
  const WorldInfo world = co_await context.world_named(arguments.get<std::string>("world"));
  const auto* name =
      std::find_if(phase_names.begin(), phase_names.end(), [&](auto each) { return arguments.has_word(each); });
  const auto phase = static_cast<Phase>(name - phase_names.begin());
  co_await context.request(in_world(world.id, {tasks::MakeThrow{{}, phase, times_in(arguments)}}));
  context.feedback().announce(literal("Injected the fault"));
  co_return Done{};
}

Job<> stall(Context& context, const Arguments& arguments) {
  co_await require_faults_enabled(context);
  const WorldInfo world = co_await context.world_named(arguments.get<std::string>("world"));
  co_await wake(context, world.id);
  co_return co_await inject(context, {faults::Stall{world.id, arguments.get<std::int32_t>("ms"), times_in(arguments)}});
}

Job<> crash(Context& context, const Arguments& arguments) {
  co_await require_faults_enabled(context);
  const auto& actor = arguments.get<std::string>("actor");
  if (const WorldInfo* world = context.host().find_world(actor.substr(actor.find('/') + 1))) {
    co_await wake(context, world->id);
  }
  co_return co_await inject(context, {faults::Crash{actor}});
}

Job<> disk(Context& context, const Arguments& arguments) {
  co_await require_faults_enabled(context);
  const DiskFault failing = arguments.has_word("full") ? DiskFault::full : DiskFault::error;
  co_return co_await inject(context, {arguments.has_word("ok") ? DiskFault::none : failing});
}

Node with_times(Node node, auto run) {
  return std::move(node).runs(run).then(argument("times", integer_type(0)).runs(run));
}

}  // namespace

Node fault_command() {
  Node phases = argument("world", world_type());
  for (const std::string_view phase : phase_names) {
    phases = std::move(phases).then(with_times(word(phase), throw_in_phase));
  }
  return word("fault")
      .needs(levels::owner)
      .then(word("throw")
                .then(word("entity").then(with_times(argument("targets", entities_type()), throw_in_entities)))
                .then(word("phase").then(std::move(phases))))
      .then(
          word("stall").then(argument("world", world_type()).then(with_times(argument("ms", integer_type(0)), stall))))
      .then(word("crash").then(argument("actor", rest_of_line_type()).runs(crash)))
      .then(word("disk").then(word("full").runs(disk)).then(word("error").runs(disk)).then(word("ok").runs(disk)));
}

}  // namespace orrery::commands
