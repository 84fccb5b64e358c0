#include "net/replication/ride_sync.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "net/protocol/survival_packets.hpp"
#include "net/protocol/vehicle_packets.hpp"
#include "worlds/data/attribute_names.hpp"

namespace orrery::net {
namespace {

bool is_known(const Tracked* entity, const Tracked& player, const ChunkView& view) {
  return entity != nullptr && entity->shown &&
         (entity == &player || view.sees(entity->shown->area.at, entity->shown->area.range));
}

/// The rider's client moves the horse, and shows its hearts.
void write_horse_attributes(Bytes& out, std::int32_t id, const Horse& horse) {
  const std::array values{AttributeValue{attributes::max_health, horse.max_health, horse.max_health},
                          AttributeValue{attributes::movement_speed, horse.movement_speed, horse.movement_speed},
                          AttributeValue{attributes::jump_strength, horse.jump_strength, horse.jump_strength}};
  write_attributes(out, id, values, false);
}

}  // namespace

void RideSync::get_off(Bytes& out, const Tracked& player) {
  if (vehicle_ != EntityId::none && vehicle_ != player.vehicle) {
    write_riders(out, orrery::wire_id_of(std::exchange(vehicle_, EntityId::none)), {});
  }
}

void RideSync::update(Scene& scene, const Tracked& player, const ChunkView& view) {
  std::vector<EntityId> due = scene.mail.take_noted_vehicles();
  due.insert(due.end(), scene.entities.reseated().begin(), scene.entities.reseated().end());
  std::ranges::sort(due);
  due.erase(std::unique(due.begin(), due.end()), due.end());
  for (const EntityId id : due) {
    const Tracked* vehicle = scene.entities.find(id);
    if (!is_known(vehicle, player, view)) {
      continue;
    }
    std::vector<std::int32_t> rider_ids;
    for (const EntityId seated : vehicle->riders) {
      if (const Tracked* rider = scene.entities.find(seated); is_known(rider, player, view)) {
        rider_ids.push_back(rider->shown->wire_id);
      }
    }
    if (id == player.vehicle && vehicle->horse) {
      write_horse_attributes(scene.mail.own(), vehicle->shown->wire_id, *vehicle->horse);
    }
    write_riders(scene.mail.own(), vehicle->shown->wire_id, rider_ids);
  }
  const bool rides = player.vehicle != EntityId::none && is_known(scene.entities.find(player.vehicle), player, view);
  vehicle_ = rides ? player.vehicle : EntityId::none;
}

}  // namespace orrery::net
