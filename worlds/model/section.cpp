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

/// The sum of the weights of the cells before each.
constexpr auto weights_before = [] {
  std::array<std::uint64_t, cells_per_section + 1> sums{};
  for (int cell = 0; cell < cells_per_section; ++cell) {
    sums[cell + 1] = sums[cell] + cell_weight(cell);
  }
  return sums;
}();

/// Calls `visit(first, end, state)` for each stretch of equal cells.
void for_each_run(std::span<const BlockState, cells_per_section> states, auto&& visit) {
  const BlockState* cells = states.data();
  for (int first = 0, end = 1; first < cells_per_section; first = end++) {
    while (end < cells_per_section && cells[end] == cells[first]) {
      ++end;
    }
    visit(first, end, cells[first]);
  }
}

}  // namespace

Section::Section(BlockState everywhere)
    : palette_{everywhere},
      hash_(weights_before.back() * state_weight(everywhere)),
      non_air_count_(data::is_air(everywhere) ? 0 : cells_per_section),
      fluid_count_(data::has_fluid(everywhere) ? cells_per_section : 0) {}

Section::Section(std::span<const BlockState, cells_per_section> states) {
  pack(states);
  for_each_run(states, [this](int first, int end, BlockState state) { count(first, end, state, 1); });
}

void Section::set(int cell, BlockState state) {
  count(cell, cell + 1, get(cell), -1);
  count(cell, cell + 1, state, 1);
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
  for_each_run(states, [&](int first, int end, BlockState state) {
    if (palette_.size() <= largest_palette) {
      const auto index = std::find(palette_.begin(), palette_.end(), state) - palette_.begin();
      if (index == std::ssize(palette_)) {
        palette_.push_back(state);
      }
      std::fill(indexes.begin() + first, indexes.begin() + end, static_cast<std::uint8_t>(index));
    }
  });
  // Some room is left, or a palette that stays just full would be packed again on every write.
  const std::size_t size = palette_.size();
  bits_ = size == 1 ? 0 : size <= 14 ? 4 : size <= largest_palette - 32 ? 8 : 16;
  cells_.assign(cells_per_section * bits_ / 8, 0);
  if (bits_ == 4) {
    std::uint8_t* pairs = cells_.data();
    for (std::size_t pair = 0; pair < cells_per_section / 2; ++pair) {
      pairs[pair] = static_cast<std::uint8_t>(indexes[pair * 2] | indexes[pair * 2 + 1] << 4U);
    }
  } else if (bits_ == 8) {
    std::copy(indexes.begin(), indexes.end(), cells_.begin());
  } else if (bits_ == 16) {
    for (int cell = 0; cell < cells_per_section; ++cell) {
      store(cell, static_cast<unsigned>(states[cell]));
    }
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

void Section::count(int first, int end, BlockState state, int sign) {
  const int change = (end - first) * sign;
  hash_ += (weights_before[end] - weights_before[first]) * state_weight(state) * static_cast<std::uint64_t>(sign);
  non_air_count_ = static_cast<std::int16_t>(non_air_count_ + (data::is_air(state) ? 0 : change));
  fluid_count_ = static_cast<std::int16_t>(fluid_count_ + (data::has_fluid(state) ? change : 0));
}

}  // namespace orrery
