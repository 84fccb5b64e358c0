#pragma once

#include <initializer_list>
#include <map>
#include <memory>
#include <string_view>

#include "worlds/model/column.hpp"

namespace orrery::generation {

/// A few chunks that are built block by block and lit together. No light comes in from the side.
class Patch {
 public:
  using Columns = std::map<ChunkPos, std::shared_ptr<const Column>>;

  /// Starts as air.
  Patch(std::string_view dimension_type, Biome biome);

  void set(BlockPos at, Block block);
  /// The chunks in which a block was set.
  Columns lit_columns() const;
  /// What any other chunk is.
  const Column& empty_column() const { return empty_column_; }

 private:
  bool has_sky_;
  Column empty_column_;
  std::map<SectionPos, Section> sections_;
};

/// The one column of a flat world. The layers stand on the bottom of the world.
std::shared_ptr<const Column> layered_column(std::string_view dimension_type, Biome biome,
                                             std::initializer_list<Block> layers);

}  // namespace orrery::generation
