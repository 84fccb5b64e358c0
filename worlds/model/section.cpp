#include "worlds/model/section.hpp"

#include <algorithm>
#include <array>

#include "runtime/base/random.hpp"
#include "worlds/data/blocks.hpp"

namespace orrery {
namespace {

constexpr std::size_t largest_palette = 256;

// The hash is the sum over cells of a weight for the cell times a weight for the state, so one write updates it.
constexpr std::uint64_t cell_weight(int cell) {
  return scramble(cell + golden_step) | 1U;
}
constexpr std::uint64_t state_weight(BlockState state) {
  return scramble(static_cast<std::uint64_t>(state));
}

constexpr std::uint64_t all_cell_weights = [] {
  std::uint64_t sum = 0;
  for (int cell = 0; cell < cells_per_section; ++cell) {
    sum += cell_weight(cell);
  }
  return sum;
}();

}  // namespace

Section::Section(BlockState everywhere)
    : palette_{everywhere},
      hash_(all_cell_weights * state_weight(everywhere)),
      non_air_count_(data::is_air(everywhere) ? 0 : cells_per_section),
      fluid_count_(data::has_fluid(everywhere) ? cells_per_section : 0) {}

Section::Section(std::span<const BlockState, cells_per_section> states) {
  pack(states);
  for (int cell = 0; cell < cells_per_section; ++cell) {
    count(cell, states[cell], 1);
  }
}

void Section::set(int cell, BlockState state) {
  count(cell, get(cell), -1);
  count(cell, state, 1);
  if (bits_ == 16) {
    store(cell, static_cast<unsigned>(state));
    return;
  }
  const auto index = static_cast<unsigned>(std::find(palette_.begin(), palette_.end(), state) - palette_.begin());
  if (index < 1U << bits_) {
    if (index == palette_.size()) {
      palette_.push_back(state);
    }
    store(cell, index);
    return;
  }
  std::array<BlockState, cells_per_section> states;
  copy_to(states);
  states[cell] = state;
  pack(states);
}

void Section::copy_to(std::span<BlockState, cells_per_section> states) const {
  for (int cell = 0; cell < cells_per_section; ++cell) {
    states[cell] = get(cell);
  }
}

void Section::pack(std::span<const BlockState, cells_per_section> states) {
  std::array<std::uint8_t, cells_per_section> indexes{};
  palette_.assign(1, states[0]);
  for (std::size_t cell = 0, index = 0; cell < states.size() && palette_.size() <= largest_palette; ++cell) {
    if (palette_[index] != states[cell]) {
      index = std::find(palette_.begin(), palette_.end(), states[cell]) - palette_.begin();
      if (index == palette_.size()) {
        palette_.push_back(states[cell]);
      }
    }
    indexes[cell] = static_cast<std::uint8_t>(index);
  }
  // Some room is left, or a palette that stays just full would be packed again on every write.
  const std::size_t size = palette_.size();
  bits_ = size == 1 ? 0 : size <= 14 ? 4 : size <= largest_palette - 32 ? 8 : 16;
  cells_.assign(cells_per_section * bits_ / 8, 0);
  for (int cell = 0; cell < cells_per_section && bits_ > 0; ++cell) {
    store(cell, bits_ == 16 ? static_cast<unsigned>(states[cell]) : indexes[cell]);
  }
  if (bits_ == 16) {
    palette_.clear();
  }
}

void Section::store(int cell, unsigned value) {
  if (bits_ == 4) {
    const unsigned shift = (cell & 1) * 4;
    cells_[cell >> 1] = static_cast<std::uint8_t>((cells_[cell >> 1] & ~(15U << shift)) | value << shift);
  } else if (bits_ == 8) {
    cells_[cell] = static_cast<std::uint8_t>(value);
  } else if (bits_ == 16) {
    cells_[cell * 2] = static_cast<std::uint8_t>(value);
    cells_[cell * 2 + 1] = static_cast<std::uint8_t>(value >> 8U);
  }
}

void Section::count(int cell, BlockState state, int sign) {
  hash_ += cell_weight(cell) * state_weight(state) * static_cast<std::uint64_t>(sign);
  non_air_count_ = static_cast<std::int16_t>(non_air_count_ + (data::is_air(state) ? 0 : sign));
  fluid_count_ = static_cast<std::int16_t>(fluid_count_ + (data::has_fluid(state) ? sign : 0));
}

}  // namespace orrery
