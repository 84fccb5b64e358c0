#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace orrery {

/// An entry of the registry painting_variant.
struct Motif {
  std::string_view name;
  std::int32_t id = 0;
  /// In blocks.
  int width = 1;
  int height = 1;
  /// Whether chance may choose it.
  bool placeable = false;
};

std::span<const Motif> all_motifs();

/// One of a single block for a name that is unknown.
const Motif& motif_named(std::string_view name);

}  // namespace orrery
