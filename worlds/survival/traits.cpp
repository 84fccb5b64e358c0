#include "worlds/survival/traits.hpp"

#include "worlds/cues/cues.hpp"
#include "worlds/data/attributes.hpp"
#include "worlds/data/tags.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/model/player.hpp"

namespace orrery {

bool is_player(const View& view, EntityId entity) {
  return view.find<Player>(entity) != nullptr;
}

bool is_alive(const View& view, EntityId entity) {
  const auto* health = view.find<Health>(entity);
  return health != nullptr && health->points > 0;
}

bool is_untouchable(const View& view, EntityId entity) {
  const auto* abilities = view.find<Abilities>(entity);
  return abilities != nullptr && (abilities->mode == GameMode::creative || abilities->mode == GameMode::spectator);
}

bool is_spectator(const View& view, EntityId entity) {
  const auto* abilities = view.find<Abilities>(entity);
  return abilities != nullptr && abilities->mode == GameMode::spectator;
}

bool is_sneaking(const View& view, EntityId entity) {
  const auto* stance = view.find<Stance>(entity);
  return stance != nullptr && stance->sneaking;
}

bool has_kind_tag(const View& view, EntityId entity, std::string_view tag) {
  return data::contains(data::find_tag("entity_type", tag).value(), view.get<Identity>(entity).kind);
}

SoundSource sound_source_of(const View& view, EntityId entity) {
  if (is_player(view, entity)) {
    return SoundSource::player;
  }
  const bool hostile = data::category_of(view.get<Identity>(entity).kind) == data::MobCategory::monster;
  return hostile ? SoundSource::hostile : SoundSource::neutral;
}

void sound_for_others(Tx& tx, EntityId entity, std::string_view sound, float volume, float pitch) {
  if (has_quirk(tx, entity, &Quirks::silent)) {
    return;
  }
  play_sound(tx, sound, tx.get<Body>(entity).position,
             {.source = sound_source_of(tx, entity),
              .volume = volume,
              .pitch = pitch,
              .unheard_by = is_player(tx, entity) ? entity : EntityId::none});
}

void sound_for_all(Tx& tx, EntityId entity, std::string_view sound, float volume, float pitch) {
  if (has_quirk(tx, entity, &Quirks::silent)) {
    return;
  }
  play_sound(tx, sound, tx.get<Body>(entity).position,
             {.source = sound_source_of(tx, entity), .volume = volume, .pitch = pitch});
}

}  // namespace orrery
