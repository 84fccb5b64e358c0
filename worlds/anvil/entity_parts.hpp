#pragma once

#include "worlds/anvil/passage.hpp"
#include "worlds/anvil/transcript.hpp"
#include "worlds/model/entity_data.hpp"

// Which of the game's tags each component stands for. Each function copies in either way, and does nothing for a kind
// that it does not concern.
namespace orrery::anvil {

/// False if the tags give no place within the world's limits.
bool copy_body(const Transcript& tags, EntityData& entity);
/// What players have too: tags, fire and air; and health and effects if it lives.
void copy_common_parts(const Transcript& tags, EntityData& entity);
void copy_mob_parts(const Transcript& tags, EntityData& entity);
void copy_villager_parts(const Transcript& tags, EntityData& entity, const Passage& passage);
/// Items, projectiles, vehicles and decoration.
void copy_thing_parts(const Transcript& tags, EntityData& entity);

void copy_effects(const Transcript& tags, std::string_view key, std::vector<ActiveEffect>& effects);
/// By data::EquipmentSlot.
inline constexpr std::string_view equipment_slot_names = "mainhand offhand feet legs chest head";

}  // namespace orrery::anvil
