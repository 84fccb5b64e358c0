#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <vector>

#include "worlds/systems/relight.hpp"

namespace orrery {

/// A scratch copy of one layer of light. Sections are copied when first reached, and then point at their neighbours.
class LightField {
 public:
  struct Cube {
    SectionPos at;
    std::uint32_t index = 0;
    const Section* blocks = nullptr;
    const Light* before = nullptr;
    std::array<Cube*, all_faces.size()> neighbours{};
    /// A bit for each face whose neighbour has been looked for.
    unsigned known_faces = 0;
    Light::Nibbles nibbles;
  };

  /// A block in the field. Without a cube, it is beyond the field.
  struct Spot {
    Cube* cube = nullptr;
    int cell = 0;

    BlockState block() const { return cube->blocks->get(cell); }
    int level() const { return cube->nibbles[cell >> 1] >> (cell & 1) * 4 & 15; }
    void set_level(int level) const {
      const int shift = (cell & 1) * 4;
      std::uint8_t& pair = cube->nibbles[cell >> 1];
      pair = static_cast<std::uint8_t>((pair & ~(15 << shift)) | level << shift);
    }
    /// A quarter of the size, for queues.
    std::uint32_t packed() const { return cube->index * cells_per_section + cell; }
  };

  LightField(const ColumnFinder& find_column, LightLayer layer) : find_column_(&find_column), layer_(layer) {}

  /// Null if the chunk is not at hand, or the section is more than one above or below the world.
  Cube* cube_at(SectionPos at);

  Spot unpack(std::uint32_t packed) const {
    return {cubes_[packed / cells_per_section].get(), static_cast<int>(packed % cells_per_section)};
  }

  Spot beside(Spot spot, Face face) {
    // A cell holds y, z and x in four bits each, and faces come in pairs in the same order.
    const auto side = static_cast<unsigned>(face);
    const unsigned shift = 8 - side / 2 * 4;
    const bool forward = side % 2 == 1;
    if ((spot.cell >> shift & 15) != (forward ? 15 : 0)) {
      return {spot.cube, spot.cell + (forward ? 1 << shift : -(1 << shift))};
    }
    if ((spot.cube->known_faces >> side & 1U) == 0) {
      link(*spot.cube, face);
    }
    return {spot.cube->neighbours[side], spot.cell ^ 15 << shift};
  }

  /// Appends the sections that differ from the columns', in key order.
  void collect_changes(std::vector<RelitSection>& changes) const;

 private:
  void link(Cube& cube, Face face);

  const ColumnFinder* find_column_;
  LightLayer layer_;
  std::vector<std::unique_ptr<Cube>> cubes_;
  std::map<SectionPos, Cube*> by_position_;
};

}  // namespace orrery
