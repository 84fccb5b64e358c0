#pragma once

#include <optional>
#include <string>

#include "runtime/base/bytes.hpp"
#include "runtime/base/uuid.hpp"
#include "worlds/model/geometry.hpp"
#include "worlds/model/ids.hpp"
#include "worlds/model/nbt.hpp"

// What an import brought and Orrery does not simulate. It is the game's own NBT, in records that only an export reads,
// so it costs a running world nothing.
namespace orrery {

class Storage;

namespace keys {

/// The prefix of the next five.
std::string all_kept(WorldId world);
std::string kept_level(WorldId world);
std::string kept_chunk(WorldId world, ChunkPos at);
/// For a player too.
std::string kept_entity(WorldId world, Uuid entity);
std::string all_kept_files(WorldId world);
std::string kept_file(WorldId world, std::uint64_t serial);

/// Marks a world that an import has begun and not finished. It has a tombstone meanwhile, and no catalog entry.
inline constexpr std::string_view all_imports = "import/";
std::string unfinished_import(WorldId world);

}  // namespace keys

Bytes encode_kept(const nbt::Compound& tags);
/// Throws MalformedData.
nbt::Compound decode_kept(ByteSpan record);
/// Throws as save_reader.hpp's functions do.
std::optional<nbt::Compound> read_kept(Storage& storage, const std::string& key);

/// Erases what interrupted imports have left. None may be under way. Their tombstones stay, so that no other world
/// ever has those ids, and this needs no lease.
void forget_unfinished_imports(Storage& storage);

}  // namespace orrery
