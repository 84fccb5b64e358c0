#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>

#include "runtime/storage/storage.hpp"
#include "worlds/model/records.hpp"
#include "worlds/model/world_info.hpp"

// A world as a store holds it, whatever it shares with others. These throw as save_reader.hpp's functions do.

namespace orrery::app {

std::vector<WorldInfo> catalog_of(Storage& store);

/// The key of each record inside the world but the world's own, by its name there, such as `terrain/0,0`.
using RecordKeys = std::map<std::string, std::string>;
RecordKeys records_of(Storage& store, WorldId world);

/// With the UUIDs that the entities have in `world`.
ChunkContents read_contents(Storage& store, WorldId world, const std::string& key);

bool is_contents(std::string_view name);
/// Whether a player has this UUID.
std::function<bool(Uuid)> players_of(Storage& store);

/// In its chunks. What is damaged is passed over.
std::set<Uuid> entities_in(Storage& store, WorldId world);
/// Those that the world's record holds: travellers, and the quarantine.
std::set<Uuid> entities_in_transit(Storage& store, WorldId world);

/// The world's record. For a damaged one, what other records tell of its hand-overs and its players.
WorldRecord record_or_its_ties(Storage& store, WorldId world);

}  // namespace orrery::app
