#include "net/replication/entity_updates.hpp"

#include <optional>

#include "net/protocol/effect_packets.hpp"
#include "worlds/data/entities.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_defaults.hpp"
#include "worlds/survival/equipment.hpp"

namespace orrery::net {
namespace {

/// None for an entity that is not to be shown. A player without a connection is on no tab list, so cannot be.
std::optional<std::int32_t> wire_id_of(const Tracked& entity) {
  if (!entity.identity || (entity.avatar && !entity.avatar->session)) {
    return std::nullopt;
  }
  // A marker is for commands alone, and clients refuse a bobber that has no angler.
  const EntityKind kind = entity.identity->kind;
  if (kind == entity_kinds::marker || (kind == entity_kinds::fishing_bobber && entity.spawn_data == 0)) {
    return std::nullopt;
  }
  if (entity.avatar) {
    return entity.avatar->session->wire_id;
  }
  return orrery::wire_id_of(entity.id);
}

int range_of(const Tracked& entity) {
  if (entity.avatar || entity.identity->kind == entity_kinds::end_crystal) {
    return tracking_range::player;
  }
  return data::is_living(entity.identity->kind) ? tracking_range::mob : tracking_range::object;
}

void enter_cell(Scene& scene, Tracked& entity, std::optional<ChunkPos> from) {
  Shown& shown = *entity.shown;
  shown.area.at = chunk_at(shown.body.position);
  shown.cell = &scene.cells.edit(shown.area.at);
  shown.place = shown.cell->entities.size();
  shown.cell->entities.push_back(&entity);
  scene.crossings.entered(entity, from);
}

void leave_cell(Scene& scene, Tracked& entity, std::optional<ChunkPos> to) {
  scene.crossings.left(entity, to);
  std::vector<Tracked*>& neighbours = scene.cells.edit(entity.shown->area.at).entities;
  neighbours.back()->shown->place = entity.shown->place;
  neighbours[entity.shown->place] = neighbours.back();
  neighbours.pop_back();
}

void show_at(Scene& scene, Tracked& entity, const Body& body) {
  entity.shown->body = body;
  const ChunkPos from = entity.shown->area.at;
  if (const ChunkPos to = chunk_at(body.position); to != from) {
    leave_cell(scene, entity, to);
    enter_cell(scene, entity, from);
  }
}

void broadcast_about(Scene& scene, const Tracked& entity, auto&& write) {
  if (entity.shown->cell->holders > 0) {
    scene.broadcast.add(entity.shown->area, entity.own_viewer(), write);
  }
}

/// Clients make no sound of their own for armour that is put on.
void sound_new_armour(Scene& scene, const Tracked& player) {
  const Avatar& avatar = *player.avatar;
  for (const EquipmentSlot slot : armour_slots) {
    const Item item = equipped(avatar.inventory, slot).item;
    const data::EquippableFacts* facts = data::equippable_of(item);
    if (facts != nullptr && item != avatar.equipment.at(static_cast<std::size_t>(slot)).item &&
        avatar.abilities.mode != GameMode::spectator) {
      const events::Sound sound{std::string(facts->sound.view()), SoundSource::player, player.body.position};
      scene.broadcast.add({1, chunk_at(sound.at)}, EntityId::none,
                          [&](Bytes& out) { write_sound(out, sound, scene.tick); });
    }
  }
}

void write_changes(Bytes& out, const Tracked& entity) {
  entity.metadata.write_changes(out, entity.shown->wire_id);
  if (entity.lead_holder != entity.known_lead_holder) {
    write_lead(out, entity.shown->wire_id, entity.lead_holder);
  }
  if (entity.avatar) {
    write_equipment(out, entity.shown->wire_id, entity.avatar->equipment, equipment_of(entity.avatar->inventory));
  } else if (entity.outfit) {
    write_equipment(out, entity.shown->wire_id, entity.outfit->known, entity.outfit->worn);
  }
}

void write_move(Bytes& out, const Tracked& entity) {
  const Shown& shown = *entity.shown;
  if (data::is_living(entity.identity->kind)) {
    write_movement(out, shown.wire_id, shown.body, entity.body);
    return;
  }
  // Clients move objects by themselves, so they need the velocity, and a resting place that is not rounded.
  if (entity.body.on_ground != shown.body.on_ground) {
    write_position_sync(out, shown.wire_id, entity.body);
  } else {
    write_movement(out, shown.wire_id, shown.body, entity.body);
  }
  if (entity.body.velocity != shown.body.velocity) {
    write_velocity(out, shown.wire_id, entity.body.velocity);
  }
}

}  // namespace

void broadcast_entity_changes(Scene& scene) {
  for (Tracked* entity : scene.entities.touched()) {
    const std::optional<std::int32_t> wire_id = wire_id_of(*entity);
    if (entity->shown && entity->shown->wire_id != wire_id) {
      leave_cell(scene, *entity, std::nullopt);
      entity->shown.reset();
    }
    if (entity->shown) {
      broadcast_about(scene, *entity, [&](Bytes& out) { write_changes(out, *entity); });
      if (entity->avatar) {
        sound_new_armour(scene, *entity);
      }
    } else if (wire_id) {
      entity->shown = Shown{.wire_id = *wire_id, .area = {.range = range_of(*entity)}, .body = entity->body};
      enter_cell(scene, *entity, std::nullopt);
    }
    entity->known_lead_holder = entity->lead_holder;
    if (entity->avatar) {
      entity->avatar->equipment = equipment_of(entity->avatar->inventory);
    } else if (entity->outfit) {
      entity->outfit->known = entity->outfit->worn;
    }
  }
}

void broadcast_entity_moves(Scene& scene) {
  for (Tracked* entity : scene.entities.moved()) {
    if (!entity->shown) {
      continue;
    }
    broadcast_about(scene, *entity, [&](Bytes& out) { write_move(out, *entity); });
    show_at(scene, *entity, entity->body);
  }
  scene.entities.forget_moves();
}

std::vector<EntityNotes> note_entities(const EntityReplica& entities) {
  std::vector<EntityNotes> notes;
  notes.reserve(entities.all().size());
  for (const auto& [id, entity] : entities.all()) {
    const bool lags = entity.shown && entity.shown->body != entity.body;
    notes.push_back({id, lags ? std::optional(entity.shown->body) : std::nullopt, entity.metadata.packed(),
                     entity.spawn_data, entity.lead_holder});
  }
  return notes;
}

void resume_entities(const std::vector<EntityNotes>& notes, Scene& scene) {
  require_notes_fit(notes.size() == scene.entities.all().size());
  for (const EntityNotes& noted : notes) {
    Tracked* entity = scene.entities.find(noted.id);
    require_notes_fit(entity != nullptr);
    entity->metadata = Metadata::unpacked(noted.metadata);
    entity->spawn_data = noted.spawn_data;
    entity->lead_holder = noted.lead_holder;
  }
  broadcast_entity_changes(scene);
  // A baseline lists every entity as moved, so these catch up when the next moves are due.
  for (const EntityNotes& noted : notes) {
    if (Tracked& entity = *scene.entities.find(noted.id); noted.shown_body && entity.shown) {
      show_at(scene, entity, *noted.shown_body);
    }
  }
}

}  // namespace orrery::net
