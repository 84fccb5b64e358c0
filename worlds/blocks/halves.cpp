#include "worlds/blocks/halves.hpp"

#include "worlds/data/properties.hpp"

namespace orrery {

std::optional<PlacedBlock> other_half(PlacedBlock half) {
  const auto toward = [&](Face face, Property property, Word value) {
    return PlacedBlock{half.at.beside(face), data::with_word(half.state, property, value)};
  };
  if (const Word level = data::word(half.state, Property::half); level == Word::lower || level == Word::upper) {
    return level == Word::lower ? toward(Face::up, Property::half, Word::upper)
                                : toward(Face::down, Property::half, Word::lower);
  }
  if (data::has(half.state, Property::part)) {
    const Face to_head = data::facing(half.state);
    return data::word(half.state, Property::part) == Word::foot ? toward(to_head, Property::part, Word::head)
                                                                : toward(opposite(to_head), Property::part, Word::foot);
  }
  return std::nullopt;
}

bool is_same_half(BlockState found, BlockState expected) {
  const auto agree_on = [&](Property property) {
    return data::word(found, property) == data::word(expected, property);
  };
  return data::block_of(found) == data::block_of(expected) && agree_on(Property::half) && agree_on(Property::part);
}

}  // namespace orrery
