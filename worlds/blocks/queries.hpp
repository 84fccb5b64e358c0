#pragma once

#include <string_view>

#include "worlds/blocks/placed_block.hpp"
#include "worlds/data/block_names.hpp"
#include "worlds/data/properties.hpp"
#include "worlds/data/tags.hpp"
#include "worlds/store/view.hpp"

// What rules ask about the blocks around them.
namespace orrery {

/// Air above and below the world, and void air in a chunk that is not loaded.
inline BlockState state_at(const View& view, BlockPos at) {
  const auto state = view.block(at);
  return state ? *state : data::default_state(blocks::void_air);
}

inline PlacedBlock placed_at(const View& view, BlockPos at) {
  return {at, state_at(view, at)};
}

inline bool is(BlockState state, Block block) {
  return data::block_of(state) == block;
}
inline bool is(BlockState state, const data::Tag& tag) {
  return data::contains(tag, data::block_of(state));
}

/// Throws if there is no such tag. It searches, so keep the answer in a `static const`.
data::Tag block_tag(std::string_view name);

/// A tag's name as a template's argument.
template <std::size_t Size>
struct TagName {
  consteval TagName(const char (&text)[Size]) { std::string_view(text).copy(letters, Size); }
  char letters[Size]{};
};

/// `is_in<"walls">(state)`. The tag is looked up once.
template <TagName Name>
bool is_in(BlockState state) {
  static const data::Tag tag = block_tag(Name.letters);
  return is(state, tag);
}

/// Loaded, and inside the world's height.
bool is_in_world(const View& view, BlockPos at);

// Light, from 0 to 15, as of the last light step.

int sky_light_at(const View& view, BlockPos at);
int block_light_at(const View& view, BlockPos at);
/// The greater of the two, with the sky's dimmed by `sky_darkening`.
int light_at(const View& view, BlockPos at, int sky_darkening = 0);

/// The y just over the highest block that stops motion or holds fluid, which is where rain ends. The chunk must be
/// loaded.
int surface_height(const View& view, int x, int z);

}  // namespace orrery
