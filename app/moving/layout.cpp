#include "app/moving/layout.hpp"

#include <charconv>

#include <fmt/core.h>

#include "worlds/anvil/region.hpp"
#include "worlds/model/names.hpp"

namespace orrery::app::moving {

Path dimension_folder(const Path& level, std::string_view dimension) {
  std::string name = with_namespace(dimension);
  name[name.find(':')] = '/';
  return level / "dimensions" / name;
}

Path saved_data_file(const Path& folder, std::string_view name) {
  return folder / fmt::format("data/minecraft/{}.dat", name);
}

Path region_file(const Path& folder, ChunkPos region) {
  return folder / fmt::format("r.{}.{}.mca", region.x, region.z);
}

Path oversized_chunk_file(const Path& folder, ChunkPos chunk) {
  return folder / fmt::format("c.{}.{}.mcc", chunk.x, chunk.z);
}

std::vector<ChunkPos> regions_in(const Path& folder) {
  static constexpr std::int32_t furthest = (world_radius_blocks / 16 >> anvil::region_side_bits) + 1;
  const auto number_in = [](const Path& name) {
    const std::string suffix = name.extension();
    std::int32_t number = 0;
    std::from_chars(suffix.data() + (suffix.empty() ? 0 : 1), suffix.data() + suffix.size(), number);
    return std::clamp(number, -furthest, furthest);
  };
  std::vector<ChunkPos> regions;
  for (const Path& file : entries_of(folder)) {
    const ChunkPos region{number_in(file.stem().stem()), number_in(file.stem())};
    if (file == region_file(folder, region) && is_regular_file(file) && file_size(file) > 0) {
      regions.push_back(region);
    }
  }
  return regions;
}

}  // namespace orrery::app::moving
