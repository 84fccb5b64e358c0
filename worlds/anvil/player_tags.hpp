#pragma once

#include "worlds/anvil/entity_tags.hpp"

// Between a player's record and the file that 26.1 saves for them. The passage is that of the first of the worlds.
namespace orrery::anvil {

struct ImportedPlayer {
  PlayerRecord record;
  nbt::Compound kept;
  /// The game saves what a player rides with them. It is in the record's world.
  std::vector<ImportedEntity> vehicle;
};

/// One whose dimension does not come will log in at the default world's spawn.
ImportedPlayer read_player_tags(nbt::Compound tags, Uuid uuid, const Passage& passage, Remarks& remarks);
/// The record, which has an entity, with the imported profile in the place of its own for that group.
PlayerRecord with_imported_profile(PlayerRecord known, const PlayerRecord& imported);
bool has_profile_in(const EntityData& player, const std::string& group);

/// For one who has a profile in the passage's group. One who is in none of its worlds is put at the spawn.
nbt::Compound write_player_tags(const PlayerRecord& record, nbt::Compound kept, const Passage& passage, Placement spawn,
                                Remarks& remarks);

}  // namespace orrery::anvil
