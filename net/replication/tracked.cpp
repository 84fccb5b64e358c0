#include "net/replication/tracked.hpp"

#include "worlds/data/entities.hpp"
#include "worlds/data/entity_names.hpp"

namespace orrery::net {

void write_metadata(Bytes& out, std::int32_t wire_id, const Tracked& entity) {
  if (const Avatar* avatar = entity.avatar.get()) {
    write_player_metadata(out, wire_id, {avatar->stance, avatar->abilities, avatar->settings, entity.health});
  } else if (entity.identity->kind == entity_kinds::item) {
    write_item_metadata(out, wire_id, entity.item);
  } else if (data::is_living(entity.identity->kind)) {
    write_mob_metadata(out, wire_id, entity.health);
  }
}

void introduce(Tracked& entity, std::uint64_t tick, Mail& mail) {
  if (entity.introduced_on_tick != tick) {
    entity.introduced_on_tick = tick;
    entity.introduction = mail.share([&](Bytes& out) {
      // A client that ticks between a dropped item and its stack discards the item.
      write_bundle_delimiter(out);
      // From where the others believe it to be, so that the next step suits everyone.
      write_spawn(out, entity.shown->wire_id, *entity.identity, entity.shown->body);
      write_metadata(out, entity.shown->wire_id, entity);
      if (entity.avatar) {
        write_equipment(out, entity.shown->wire_id, {}, entity.avatar->equipment);
      }
      write_bundle_delimiter(out);
    });
  }
  mail.add(entity.introduction);
}

}  // namespace orrery::net
