#pragma once

#include <cstdint>

namespace orrery {

/// SplitMix64's finaliser: every input bit reaches every output bit.
constexpr std::uint64_t scramble(std::uint64_t value) {
  value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9U;
  value = (value ^ (value >> 27U)) * 0x94d049bb133111ebU;
  return value ^ (value >> 31U);
}

inline constexpr std::uint64_t golden_step = 0x9e3779b97f4a7c15U;

constexpr std::uint64_t combine(std::uint64_t seed, std::uint64_t value) {
  return scramble(seed * golden_step + value + golden_step);
}

/// A stream that depends only on its key, so there is nothing to undo and no order to keep.
class Random {
 public:
  explicit constexpr Random(std::uint64_t key) : counter_(key) {}

  constexpr std::uint64_t next() { return scramble(counter_ += golden_step); }
  /// In [0, bound).
  constexpr int below(int bound) { return static_cast<int>((next() >> 32U) * static_cast<unsigned>(bound) >> 32U); }
  /// In [low, high].
  constexpr int between(int low, int high) { return low + below(high - low + 1); }
  /// In [0, 1).
  constexpr double fraction() { return static_cast<double>(next() >> 11U) * 0x1p-53; }

 private:
  std::uint64_t counter_;
};

}  // namespace orrery
