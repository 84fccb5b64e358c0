#pragma once

#include <string_view>

#include "worlds/model/cue_kinds.hpp"
#include "worlds/model/decor.hpp"
#include "worlds/store/tx.hpp"

// What the rules of survival ask about any entity.
namespace orrery {

bool is_player(const View& view, EntityId entity);
/// It has health left. False for what is gone or never lived.
bool is_alive(const View& view, EntityId entity);
/// A player in creative or spectator mode, whom nothing ordinary hurts, tires or costs an item.
bool is_untouchable(const View& view, EntityId entity);
bool is_spectator(const View& view, EntityId entity);
bool is_sneaking(const View& view, EntityId entity);

/// Whether its kind is in this tag of the registry entity_type. It searches, so ask last.
bool has_kind_tag(const View& view, EntityId entity, std::string_view tag);

/// Entities take turns, so that a crowd does not do its work all on one tick.
inline bool has_turn(const View& view, EntityId entity, std::uint64_t interval_ticks) {
  return (view.tick() + static_cast<std::uint64_t>(entity)) % interval_ticks == 0;
}

inline Random random_for(const View& view, std::string_view purpose, EntityId entity) {
  return view.random(purpose, static_cast<std::uint64_t>(entity));
}

/// `has_quirk(view, entity, &Quirks::silent)`.
inline bool has_quirk(const View& view, EntityId entity, bool Quirks::* quirk) {
  const auto* quirks = view.find<Quirks>(entity);
  return quirks != nullptr && quirks->*quirk;
}

/// The usual pull, or none for what a command has made weightless.
inline double gravity_on(const View& view, EntityId entity, double usual) {
  return has_quirk(view, entity, &Quirks::weightless) ? 0 : usual;
}

SoundSource sound_source_of(const View& view, EntityId entity);
/// For a sound that a player's own client makes by itself.
void sound_for_others(Tx& tx, EntityId entity, std::string_view sound, float volume = 1, float pitch = 1);
void sound_for_all(Tx& tx, EntityId entity, std::string_view sound, float volume = 1, float pitch = 1);

}  // namespace orrery
