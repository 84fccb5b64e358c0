#include "worlds/commands/select.hpp"

namespace orrery::commands {
namespace {

Job<> ride(Context& context, const Arguments& arguments) {
  const auto riders = co_await require_entities(context, arguments.find<Selector>("target"));
  tasks::Ride task{.rider = riders.front().identity.uuid};
  const auto* selector = arguments.find<Selector>("vehicle");
  if (selector != nullptr) {
    const auto vehicles = co_await require_entities(context, selector);
    task.vehicle = vehicles.front().identity.uuid;
  }
  const std::string key = selector != nullptr ? "commands.ride.mount.success" : "commands.ride.dismount.success";
  const auto reply = [key, name = riders.front().name](Feedback& feedback, const TaskResult& result) {
    feedback.announce(translate(key, {name, std::get<tasks::Found>(result.value).entities.at(0).name}));
  };
  co_return co_await context.submit_one(aimed_at(riders.front(), {task}), reply);
}

}  // namespace

Node ride_command() {
  return word("ride")
      .needs(levels::game_master)
      .pipelined()
      .then(argument("target", entity_type())
                .then(word("mount").then(argument("vehicle", entity_type()).runs(ride)))
                .then(word("dismount").runs(ride)));
}

}  // namespace orrery::commands
