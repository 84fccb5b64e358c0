#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "worlds/model/component_list.hpp"
#include "worlds/store/row_list.hpp"

namespace orrery {

struct Column;
struct WorldStore;

#define ORRERY_TABLE(Type, name) name,
enum class Table : std::uint8_t { blocks, light, ORRERY_COMPONENTS(ORRERY_TABLE) ORRERY_ROWS(ORRERY_TABLE) };
#undef ORRERY_TABLE

#define ORRERY_TABLE(Type, name) #name,
inline constexpr auto table_names =
    std::to_array<std::string_view>({"blocks", "light", ORRERY_COMPONENTS(ORRERY_TABLE) ORRERY_ROWS(ORRERY_TABLE)});
#undef ORRERY_TABLE

/// For each table, the sum of the hashes of what is loaded. A sum has no order, and a write updates it in two steps.
struct Digest {
  std::array<std::uint64_t, table_names.size()> sums{};

  std::uint64_t& operator[](Table table) { return sums[static_cast<std::size_t>(table)]; }
  std::uint64_t total() const;
  bool operator==(const Digest&) const = default;

  /// `sign` is 1 to add a chunk's terrain, -1 to take it away.
  void count_column(ChunkPos at, const Column& column, int sign);
};

/// What a section's hash is multiplied by, so that the same blocks elsewhere count differently.
std::uint64_t place_weight(SectionPos at, int layer = 0);

/// Trusts no cached hash, so it differs from the store's own digest if any write went past the log.
Digest digest_from_scratch(const WorldStore& store);

}  // namespace orrery
