#include "worlds/generation/parts/first_light.hpp"

#include <algorithm>

// Light loses one level for each step through anything but an opaque block. So the blocks with at least some level
// are those with the level above, grown by one step, and a row across all three chunks grows as one 64-bit word.

namespace orrery::generation {
namespace {

constexpr int brightest = 15;
constexpr int rows = 48;
constexpr std::uint64_t all_columns = (std::uint64_t{1} << rows) - 1;
constexpr int middle_from = 16;
/// The light of a column starts one section below the world.
constexpr int layers_below = 16;

/// One layer of the neighbourhood: a row for each z, with a bit for each x.
using Plane = std::array<std::uint64_t, rows>;
using Volume = std::vector<Plane>;

Volume gather(const Neighbourhood& drafts, std::size_t height, Draft::Optics::Mask Draft::Optics::* mask) {
  Volume volume(height);
  for (std::size_t index = 0; index < drafts.size(); ++index) {
    std::size_t y = layers_below;
    for (const Draft::Optics& optics : drafts[index]->layers) {
      Plane& plane = volume[y++];
      for (std::size_t z = 0; z < 16; ++z) {
        plane[index / 3 * 16 + z] |= std::uint64_t{(optics.*mask)[z]} << index % 3 * 16;
      }
    }
  }
  return volume;
}

/// Moves each of 16 bits to the lowest bit of a nibble.
std::uint64_t bits_to_nibbles(std::uint64_t bits) {
  bits = (bits | bits << 24U) & 0x000000ff000000ffU;
  bits = (bits | bits << 12U) & 0x000f000f000f000fU;
  bits = (bits | bits << 6U) & 0x0303030303030303U;
  return (bits | bits << 3U) & 0x1111111111111111U;
}

struct Source {
  int x = 0;
  int y = 0;
  int z = 0;
};

/// By level.
using Sources = std::array<std::vector<Source>, brightest>;

/// One layer of light, spread from the brightest level down.
class Flood {
 public:
  Flood(const Volume& opaque, const Volume& floored, Volume full)
      : opaque_(opaque),
        floored_(floored),
        reached_(opaque.size()),
        gained_(std::move(full)),
        growing_(opaque.size(), 1),
        levels_(opaque.size()) {}

  void spread(const Sources& sources) {
    take_gains(brightest);
    for (int level = brightest - 1; level > 0; --level) {
      grow(level);
      for (const auto [x, y, z] : sources[level]) {
        gained_[y][z] |= std::uint64_t{1} << x & ~reached_[y][z];
        growing_[y] = 1;
      }
      take_gains(level);
    }
  }

  /// Appends the middle chunk's sections.
  void collect(std::vector<std::shared_ptr<const Light>>& sections) const {
    for (std::size_t first = 0; first < levels_.size(); first += 16) {
      Light::Nibbles nibbles;
      for (std::size_t row = 0; row < 256; ++row) {
        const std::uint64_t levels = levels_[first + row / 16][row % 16];
        for (std::size_t pair = 0; pair < 8; ++pair) {
          nibbles[row * 8 + pair] = static_cast<std::uint8_t>(levels >> pair * 8);
        }
      }
      sections.push_back(Light::of(nibbles));
    }
  }

 private:
  void grow(int level) {
    const std::vector<std::uint8_t> grew = growing_;
    const std::size_t last = grew.size() - 1;
    for (std::size_t y = 0; y <= last; ++y) {
      // At either end a layer stands in for its missing neighbour, which adds nothing.
      const std::size_t below = y - (y > 0 ? 1 : 0);
      const std::size_t above = std::min(y + 1, last);
      growing_[y] = grew[below] | grew[y] | grew[above];
      if (growing_[y] == 0) {
        continue;
      }
      const Plane& here = reached_[y];
      // From further out, this level would not last to the middle chunk.
      for (int z = middle_from + 1 - level; z < middle_from + 15 + level; ++z) {
        const std::uint64_t lit = here[z] << 1U | here[z] >> 1U | here[z - 1] | here[z + 1] |
                                  (reached_[below][z] & ~floored_[y][z]) | (reached_[above][z] & ~floored_[above][z]);
        gained_[y][z] = lit & ~(here[z] | opaque_[y][z]) & all_columns;
      }
    }
  }

  void take_gains(int level) {
    for (std::size_t y = 0; y < growing_.size(); ++y) {
      if (growing_[y] == 0) {
        continue;
      }
      for (std::size_t z = 0; z < 16; ++z) {
        levels_[y][z] |= bits_to_nibbles(gained_[y][middle_from + z] >> middle_from & 0xffffU) * level;
      }
      std::uint64_t any = 0;
      for (std::size_t z = 0; z < rows; ++z) {
        any |= gained_[y][z];
        reached_[y][z] |= gained_[y][z];
      }
      gained_[y] = {};
      growing_[y] = any != 0 ? 1 : 0;
    }
  }

  const Volume& opaque_;
  const Volume& floored_;
  Volume reached_;
  /// The blocks whose level is the one in hand.
  Volume gained_;
  /// For each layer, whether it may have gained any.
  std::vector<std::uint8_t> growing_;
  /// The middle chunk's rows, a nibble for each block.
  std::vector<std::array<std::uint64_t, 16>> levels_;
};

/// Turns the blocks that dim light into those that see the sky.
Volume under_open_sky(Volume dimming, const Volume& floored) {
  Plane open;
  open.fill(all_columns);
  for (std::size_t y = dimming.size(); y-- > 0;) {
    for (std::size_t z = 0; z < rows; ++z) {
      dimming[y][z] = open[z] & ~dimming[y][z];
      open[z] = dimming[y][z] & ~floored[y][z];
    }
  }
  return dimming;
}

Sources glows_in(const Neighbourhood& drafts) {
  Sources sources;
  for (int index = 0; index < std::ssize(drafts); ++index) {
    for (const auto [layer, column, level] : drafts[index]->glows) {
      sources[level].push_back({index % 3 * 16 + column % 16, layers_below + layer, index / 3 * 16 + column / 16});
    }
  }
  return sources;
}

}  // namespace

Column lit_column(const Neighbourhood& drafts) {
  const Draft& middle = *drafts[drafts.size() / 2];
  const std::size_t count = middle.column.sections.size() + 2;
  std::size_t highest = 0;
  for (const auto& draft : drafts) {
    highest = std::max(highest, draft->layers.size());
  }
  // Whole sections, as far up as a block can shine.
  const std::size_t height = std::min((layers_below + highest + brightest + 15) / 16, count) * 16;
  const Volume opaque = gather(drafts, height, &Draft::Optics::opaque);
  const Volume floored = gather(drafts, height, &Draft::Optics::floored);

  Column column = middle.column;
  auto& [sky, block] = column.light;
  sky.reserve(count);
  block.reserve(count);
  if (middle.has_sky) {
    Flood daylight(opaque, floored, under_open_sky(gather(drafts, height, &Draft::Optics::dimming), floored));
    daylight.spread({});
    daylight.collect(sky);
  }
  sky.resize(count, middle.has_sky ? Light::bright() : Light::dark());
  Flood glow(opaque, floored, gather(drafts, height, &Draft::Optics::blazing));
  glow.spread(glows_in(drafts));
  glow.collect(block);
  block.resize(count, Light::dark());
  return column;
}

}  // namespace orrery::generation
