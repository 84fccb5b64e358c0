// An input is the place of one chunk, as a region file's header has it, and then all that follows the header.

#include "worlds/anvil/region.hpp"

#include <algorithm>

#include "tests/faults/fuzz/harness/target.hpp"
#include "tests/worlds/support/anvil_samples.hpp"
#include "worlds/anvil/chunk_terrain.hpp"

namespace orrery::fuzz {
namespace {

constexpr std::ptrdiff_t place_bytes = 4;
constexpr std::ptrdiff_t header_bytes = 8192;

}  // namespace

std::vector<Bytes> seeds() {
  std::vector<Bytes> inputs;
  for (const int compression : {1, 2, 3}) {
    Bytes region = testing::region_with(testing::chunk_with("minecraft:chain", 3837), compression);
    region.erase(region.begin() + 4 * place_bytes, region.begin() + header_bytes);
    inputs.emplace_back(region.begin() + 3 * place_bytes, region.end());
  }
  return inputs;
}

bool run(ByteSpan input) {
  Bytes region(input.begin(), input.end());
  if (std::ssize(region) > place_bytes) {
    region.insert(region.begin() + place_bytes, header_bytes - place_bytes, 0);
  }
  return decodes([&] {
    if (const auto chunk = anvil::read_region_chunk(region, 0)) {
      const Column column = anvil::read_chunk_terrain(*chunk, *data::find_dimension_type("overworld")).column;
      for (const auto& layer : column.light) {
        require(std::find(layer.begin(), layer.end(), nullptr) == layer.end(), "every section has its light");
      }
    }
  });
}

}  // namespace orrery::fuzz
