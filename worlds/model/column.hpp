#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "worlds/model/geometry.hpp"
#include "worlds/model/section.hpp"

namespace orrery {

enum class LightLayer : std::uint8_t { sky, block };

/// One layer of one section's light. Immutable, so chunks, saves and packets share it.
class Light {
 public:
  /// By BlockPos::cell; an even cell is in the low half of its byte, as on the wire.
  using Nibbles = std::array<std::uint8_t, cells_per_section / 2>;

  /// All-dark and all-bright light come back as the one shared copy of each.
  static std::shared_ptr<const Light> of(const Nibbles& nibbles);
  static const std::shared_ptr<const Light>& dark();
  static const std::shared_ptr<const Light>& bright();

  explicit Light(const Nibbles& nibbles);

  int get(int cell) const { return nibbles_[cell >> 1] >> (cell & 1) * 4 & 15; }
  const Nibbles& nibbles() const { return nibbles_; }
  std::uint64_t hash() const { return hash_; }

 private:
  Nibbles nibbles_;
  std::uint64_t hash_;
};

/// One for each 4 x 4 x 4 blocks of a section, in the order y, z, x.
using Biomes = std::array<Biome, 64>;

/// A chunk's terrain. It does not know where it is, so equal chunks can be one Column. No pointer in it is null.
/// Once shared it never changes, and any thread may read it.
struct Column {
  /// The y of `sections[0]`, in sections.
  std::int32_t min_section = 0;
  std::vector<std::shared_ptr<const Section>> sections;
  std::vector<std::shared_ptr<const Biomes>> biomes;
  /// By LightLayer. Each has one more section below and one more above. Without a sky, sky light is all dark.
  std::array<std::vector<std::shared_ptr<const Light>>, 2> light;

  /// Air above and below the world.
  BlockState block(BlockPos at) const {
    const auto index = static_cast<std::size_t>((at.y >> 4) - min_section);
    return index < sections.size() ? sections[index]->get(at.cell()) : BlockState::air;
  }

  /// For a y inside the world.
  Biome biome(BlockPos at) const {
    return (*biomes[(at.y >> 4) - min_section])[(at.y >> 2 & 3) << 4 | (at.z >> 2 & 3) << 2 | (at.x >> 2 & 3)];
  }

  const std::shared_ptr<const Light>& light_of(LightLayer layer, int section_y) const {
    return light[static_cast<std::size_t>(layer)][section_y - min_section + 1];
  }
};

}  // namespace orrery
