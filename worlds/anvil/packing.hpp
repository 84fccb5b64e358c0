#pragma once

#include "runtime/base/bytes.hpp"
#include "worlds/model/nbt.hpp"

/// The game's own world format.
namespace orrery::anvil {

// The limits of one chunk, or of one file such as a player's. Each is many times what the game writes.
inline constexpr std::size_t max_unpacked_bytes = std::size_t{32} * 1024 * 1024;
inline constexpr std::size_t max_tree_bytes = std::size_t{128} * 1024 * 1024;
/// Half of what a save takes, which leaves room for what an upgrade adds.
inline constexpr int max_tree_depth = 256;

/// By the game's numbers.
enum class Compression : std::uint8_t { gzip = 1, zlib = 2, none = 3, lz4 = 4 };

/// A named root compound, as files have it. Throws MalformedData if it is damaged or past a limit.
nbt::Compound unpack_tree(ByteSpan packed, Compression compression);
/// Not for LZ4.
Bytes pack_tree(const nbt::Compound& tree, Compression compression);

}  // namespace orrery::anvil
