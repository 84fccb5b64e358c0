#include "worlds/blocks/halves.hpp"

#include "worlds/blocks/facing.hpp"
#include "worlds/data/blocks.hpp"

namespace orrery {

std::optional<PlacedBlock> other_half(PlacedBlock half) {
  const auto toward = [&](Face face, std::string_view property, std::string_view value) {
    return PlacedBlock{half.at.beside(face), *data::with_property(half.state, property, value)};
  };
  if (const auto level = data::property(half.state, "half"); level == "lower" || level == "upper") {
    return level == "lower" ? toward(Face::up, "half", "upper") : toward(Face::down, "half", "lower");
  }
  if (const auto part = data::property(half.state, "part")) {
    const Face to_head = *facing_of(half.state);
    return part == "foot" ? toward(to_head, "part", "head") : toward(opposite(to_head), "part", "foot");
  }
  return std::nullopt;
}

bool is_same_half(BlockState found, BlockState expected) {
  const auto agree_on = [&](std::string_view property) {
    return data::property(found, property) == data::property(expected, property);
  };
  return data::block_of(found) == data::block_of(expected) && agree_on("half") && agree_on("part");
}

}  // namespace orrery
