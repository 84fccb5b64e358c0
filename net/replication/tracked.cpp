#include "net/replication/tracked.hpp"

namespace orrery::net {

void introduce(Tracked& entity, std::uint64_t tick, Mail& mail) {
  if (entity.introduced_on_tick != tick) {
    entity.introduced_on_tick = tick;
    entity.introduction = mail.share([&](Bytes& out) {
      // A client that ticks between a dropped item and its stack discards the item.
      write_bundle_delimiter(out);
      // From where the others believe it to be, so that the next step suits everyone.
      write_spawn(out, entity.shown->wire_id, *entity.identity, entity.shown->body, entity.spawn_data);
      entity.metadata.write_all(out, entity.shown->wire_id);
      if (entity.known_lead_holder != 0) {
        write_lead(out, entity.shown->wire_id, entity.known_lead_holder);
      }
      if (entity.avatar) {
        write_equipment(out, entity.shown->wire_id, {}, entity.avatar->equipment);
      } else if (entity.outfit) {
        write_equipment(out, entity.shown->wire_id, {}, entity.outfit->known);
      }
      write_bundle_delimiter(out);
    });
  }
  mail.add(entity.introduction);
  if (!entity.riders.empty()) {
    mail.note_vehicle(entity.id);
  }
  if (entity.vehicle != EntityId::none) {
    mail.note_vehicle(entity.vehicle);
  }
}

}  // namespace orrery::net
