#include "worlds/generation/structures/blueprint.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>
#include <utility>

#include "runtime/base/words.hpp"
#include "worlds/generation/parts/noise.hpp"
#include "worlds/generation/parts/states.hpp"

namespace orrery::generation {
namespace {

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  while (!text.empty()) {
    if (const std::string_view part = take_word(text, separator); !part.empty()) {
      parts.push_back(part);
    }
  }
  return parts;
}

Face turned(Face face, int turns) {
  for (; turns > 0; --turns) {
    face = clockwise(face);
  }
  return face;
}

BlockState turned(BlockState state, int turns) {
  if (data::has(state, Property::facing)) {
    return data::with_facing(state, turned(data::facing(state), turns));
  }
  const Word axis = data::word(state, Property::axis);
  if (turns % 2 == 1 && (axis == Word::x || axis == Word::z)) {
    return with(state, Property::axis, axis == Word::x ? Word::z : Word::x);
  }
  return state;
}

int turns_to(Face facing) {
  int turns = 0;
  while (turned(Face::south, turns) != facing) {
    ++turns;
  }
  return turns;
}

bool is_railing(BlockState state) {
  return data::has(state, Property::north);
}

void for_each_place(const Stroke& stroke, auto&& visit) {
  for (int y = stroke.from.y; y <= stroke.to.y; ++y) {
    for (int z = stroke.from.z; z <= stroke.to.z; ++z) {
      for (int x = stroke.from.x; x <= stroke.to.x; ++x) {
        visit(BlockPos{x, y, z});
      }
    }
  }
}

void lay(Canvas& canvas, BlockPos at, BlockState state, Ink::Use use) {
  if (use != Ink::Use::lining || data::is_full_cube(canvas.get(at))) {
    canvas.set(at, state);
  }
  for (at = at.below(); use == Ink::Use::footing && canvas.holds(at) && !data::is_full_cube(canvas.get(at)); --at.y) {
    canvas.set(at, state);
  }
}

}  // namespace

Ink::Ink(std::string_view names, Use how) : use(how) {
  for (const std::string_view name : split(names, ' ')) {
    const auto state = data::parse_state(name);
    if (!state) {
      throw std::invalid_argument("a blueprint has the unknown state " + std::string(name));
    }
    states.push_back(*state);
  }
}

Ink::Ink(std::string_view names, std::initializer_list<Filling> choices) : Ink(names) {
  fillings = choices;
}

Area Area::spanning(BlockPos one, BlockPos other) {
  return {std::min(one.x, other.x), std::min(one.z, other.z), std::max(one.x, other.x), std::max(one.z, other.z)};
}

Area Piece::area() const {
  return Area::spanning(place_of(blueprint->min()), place_of(blueprint->max()));
}

Blueprint::Blueprint(Legend legend, const std::vector<Stroke>& strokes) : legend_(std::move(legend)) {
  std::map<BlockPos, Cell> cells;
  for (const Stroke& stroke : strokes) {
    for_each_place(stroke, [&](BlockPos at) {
      const int copies = stroke.copies == Stroke::Copies::around ? 4 : 1;
      for (int turns = 0; turns < copies; ++turns) {
        const BlockPos copy = Piece{.facing = turned(Face::south, turns)}.place_of(at);
        cells[copy] = {copy, stroke.ink, static_cast<std::uint8_t>(turns)};
      }
      if (const BlockPos image{-at.x, at.y, at.z}; stroke.copies == Stroke::Copies::mirrored) {
        cells[image] = {image, stroke.ink};
      }
    });
  }
  // A window in the rock would have to join it.
  for (const auto& [at, cell] : cells) {
    for (const Face side : horizontal_faces) {
      if (legend_.contains('-') && is_railing(legend_.at(cell.ink).states.front())) {
        cells.try_emplace(at.beside(side), Cell{at.beside(side), '-'});
      }
    }
  }
  take(cells);
}

Blueprint::Blueprint(Legend legend, std::string_view drawing) : legend_(std::move(legend)) {
  std::map<BlockPos, Cell> cells;
  const auto lines = split(drawing, '\n');
  const std::size_t width = split(lines.front(), ' ').front().size();
  for (int z = 0; z < std::ssize(lines); ++z) {
    const auto words = split(lines[z], ' ');
    for (int y = 0; y < std::ssize(words); ++y) {
      if (words[y].size() != width) {
        throw std::invalid_argument("a blueprint has a word of the wrong width in " + std::string(lines[z]));
      }
      for (BlockPos at{-static_cast<int>(width / 2), y, z}; const char letter : words[y]) {
        if (letter != '.') {
          cells[at] = {at, letter};
        }
        ++at.x;
      }
    }
  }
  take(cells);
}

void Blueprint::take(const std::map<BlockPos, Cell>& cells) {
  const auto state_of = [&](const Cell& cell) { return turned(legend_.at(cell.ink).states.front(), cell.turns); };
  const auto joins = [&](BlockPos at, Face side) {
    const auto found = cells.find(at.beside(side));
    return found != cells.end() &&
           (is_railing(state_of(found->second)) || data::is_sturdy(state_of(found->second), opposite(side)));
  };
  cells_.reserve(cells.size());
  for (const auto& [at, cell] : cells) {
    Cell& kept = cells_.emplace_back(cell);
    for (std::size_t side = 0; side < horizontal_faces.size() && is_railing(state_of(cell)); ++side) {
      kept.joints |= joins(at, horizontal_faces[side]) ? 1U << side : 0U;
    }
    min_ = {std::min(min_.x, at.x), std::min(min_.y, at.y), std::min(min_.z, at.z)};
    max_ = {std::max(max_.x, at.x), std::max(max_.y, at.y), std::max(max_.z, at.z)};
  }
}

void Blueprint::paint(Canvas& canvas, std::int64_t seed, const Piece& piece) const {
  const std::uint64_t key = key_for(seed, "inks");
  const int turns = turns_to(piece.facing);
  for (const Cell& cell : cells_) {
    const BlockPos at = piece.place_of(cell.at);
    if (!canvas.holds(at)) {
      continue;
    }
    const Ink& ink = legend_.at(cell.ink);
    const int count = static_cast<int>(ink.states.size());
    const int choice = ink.use == Ink::Use::by_variant ? piece.variant % count
                                                       : random_for(combine(key, at.y), at.x, at.z).below(count);
    BlockState state = turned(ink.states[choice], turns + cell.turns);
    for (std::size_t side = 0; side < horizontal_faces.size(); ++side) {
      if ((cell.joints >> side & 1U) != 0) {
        state = with(state, data::side_property(turned(horizontal_faces[side], turns)), true);
      }
    }
    lay(canvas, at, state, ink.use);
    if (!ink.fillings.empty()) {
      canvas.add({at, ink.fillings[piece.variant % ink.fillings.size()]});
    }
  }
}

void paint_pieces(Canvas& canvas, std::int64_t seed, const std::vector<Piece>& pieces) {
  const Area chunk = Area::spanning(canvas.min(), canvas.max());
  for (const Piece& piece : pieces) {
    if (piece.area().meets(chunk)) {
      piece.blueprint->paint(canvas, seed, piece);
    }
  }
}

}  // namespace orrery::generation
