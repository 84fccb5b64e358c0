#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "worlds/data/ids.hpp"

namespace orrery {

inline constexpr int cells_per_section = 4096;

/// The blocks of a 16 x 16 x 16 cube, by BlockPos::cell, in 0, 4, 8 or 16 bits each.
class Section {
 public:
  explicit Section(BlockState everywhere = BlockState::air);
  explicit Section(std::span<const BlockState, cells_per_section> states);

  BlockState get(int cell) const {
    switch (bits_) {
      case 0:
        return palette_[0];
      case 4:
        return palette_[cells_[cell >> 1] >> (cell & 1) * 4 & 15];
      case 8:
        return palette_[cells_[cell]];
      default:
        return static_cast<BlockState>(cells_[cell * 2] | cells_[cell * 2 + 1] << 8);
    }
  }

  void set(int cell, BlockState state);
  void copy_to(std::span<BlockState, cells_per_section> states) const;

  /// Holds every state in the section, and perhaps some that no longer are. Empty at 16 bits, where any may be.
  std::span<const BlockState> palette() const { return palette_; }
  int non_air_count() const { return non_air_count_; }
  int fluid_count() const { return fluid_count_; }
  /// Of the blocks alone, however they are packed.
  std::uint64_t hash() const { return hash_; }

 private:
  void pack(std::span<const BlockState, cells_per_section> states);
  void store(int cell, unsigned value);
  /// Adds or takes away a run of cells.
  void count(int first, int end, BlockState state, int sign);

  std::vector<BlockState> palette_;
  std::vector<std::uint8_t> cells_;
  std::uint64_t hash_ = 0;
  std::int16_t non_air_count_ = 0;
  std::int16_t fluid_count_ = 0;
  std::uint8_t bits_ = 0;
};

}  // namespace orrery
