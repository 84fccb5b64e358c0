#include "worlds/replay/trace_block.hpp"

#include <map>

#include <fmt/core.h>

#include "worlds/commands/tasks.hpp"
#include "worlds/format/column_form.hpp"
#include "worlds/format/envelope.hpp"
#include "worlds/shared/shared_state.hpp"

namespace orrery::saved {

template <class T>
struct Form<std::deque<T>> {
  static constexpr nbt::Type type = nbt::Type::list;

  static void write(ByteWriter& out, const std::deque<T>& values) {
    Form<std::vector<T>>::write(out, {values.begin(), values.end()});
  }

  static void read(Source& source, std::deque<T>& values) {
    std::vector<T> listed;
    Form<std::vector<T>>::read(source, listed);
    values.assign(listed.begin(), listed.end());
  }
};

}  // namespace orrery::saved

namespace orrery::replay {
namespace {

using SharedColumn = std::shared_ptr<const Column>;

struct Block {
  std::uint64_t number = 0;
  /// With their columns taken out.
  std::vector<Part> parts;
  std::vector<SharedColumn> columns;
  /// For each chunk of the parts in turn, its place in `columns`.
  std::vector<std::uint32_t> places;

  ORRERY_FIELDS(number, parts, columns, places)
};

std::vector<SharedColumn*> columns_in(std::vector<Part>& all) {
  std::vector<SharedColumn*> found;
  for (Part& part : all) {
    if (auto* terrain = std::get_if<parts::Terrain>(&part)) {
      for (PlacedColumn& chunk : terrain->chunks) {
        found.push_back(&chunk.value);
      }
    } else if (auto* tick = std::get_if<parts::Tick>(&part)) {
      for (IoResult& result : tick->inputs.results) {
        auto* loaded = std::get_if<results::ChunksLoaded>(&result);
        for (std::size_t index = 0; loaded != nullptr && index < loaded->chunks.size(); ++index) {
          found.push_back(&loaded->chunks[index].column);
        }
      }
    }
  }
  return found;
}

}  // namespace

Bytes encode_block(std::uint64_t number, std::vector<Part> parts) {
  Block block{number, std::move(parts)};
  std::map<const Column*, std::uint32_t> places;
  for (SharedColumn* column : columns_in(block.parts)) {
    const auto [place, added] = places.try_emplace(column->get(), block.columns.size());
    if (added) {
      block.columns.push_back(*column);
    }
    block.places.push_back(place->second);
    column->reset();
  }
  return seal_record(saved::to_body(block));
}

std::vector<Part> decode_block(std::uint64_t number, ByteSpan record) {
  auto block = saved::from_body<Block>(open_record(record));
  if (block.number != number) {
    throw MalformedData(fmt::format("block {} stands in the place of block {}", block.number, number));
  }
  const std::vector<SharedColumn*> columns = columns_in(block.parts);
  for (std::size_t index = 0; index < columns.size(); ++index) {
    if (index >= block.places.size() || block.places[index] >= block.columns.size()) {
      throw MalformedData("a chunk's terrain is missing");
    }
    *columns[index] = block.columns[block.places[index]];
  }
  return std::move(block.parts);
}

}  // namespace orrery::replay
