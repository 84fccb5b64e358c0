#include "worlds/commands/in_world/change_ride.hpp"

#include <algorithm>
#include <optional>

#include "worlds/commands/in_world/find_entities.hpp"
#include "worlds/entities/name.hpp"
#include "worlds/riding/riding.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

/// Returns why not, if it does not.
std::optional<Text> mount_by_command(Tx& tx, EntityId rider, EntityId vehicle) {
  if (const EntityId ridden = vehicle_of(tx, rider); ridden != EntityId::none) {
    return translate("commands.ride.already_riding", {display_name(tx, rider), display_name(tx, ridden)});
  }
  if (vehicle == EntityId::none) {
    return translate("commands.ride.mount.failure.wrong_dimension");
  }
  if (is_player(tx, vehicle)) {
    return translate("commands.ride.mount.failure.cant_ride_players");
  }
  if (vehicle == rider || std::ranges::count(all_riders_of(tx, rider), vehicle) > 0) {
    return translate("commands.ride.mount.failure.loop");
  }
  if (!mount(tx, rider, vehicle)) {
    return translate("commands.ride.mount.failure.generic", {display_name(tx, rider), display_name(tx, vehicle)});
  }
  return std::nullopt;
}

}  // namespace

TaskResult change_ride(Tx& tx, const tasks::Ride& task) {
  const EntityId rider = tx.entity_with(task.rider);
  if (rider == EntityId::none) {
    return {tasks::Refused{translate("argument.entity.notfound.entity")}};
  }
  const EntityId vehicle = task.vehicle ? tx.entity_with(*task.vehicle) : vehicle_of(tx, rider);
  if (task.vehicle) {
    if (const auto refusal = mount_by_command(tx, rider, vehicle)) {
      return {tasks::Refused{*refusal}};
    }
  } else if (vehicle == EntityId::none) {
    return {tasks::Refused{translate("commands.ride.not_riding", {display_name(tx, rider)})}};
  } else {
    dismount(tx, rider);
  }
  return {tasks::Found{{sighting_of(tx, vehicle)}}};
}

}  // namespace orrery
