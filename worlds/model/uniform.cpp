#include "worlds/model/uniform.hpp"

#include "worlds/data/counts.hpp"

namespace orrery {

const std::shared_ptr<const Section>& empty_section() {
  static const auto section = std::make_shared<const Section>();
  return section;
}

const std::shared_ptr<const Biomes>& uniform_biomes(Biome biome) {
  static const auto by_biome = [] {
    std::array<std::shared_ptr<const Biomes>, data::biome_count> all;
    for (std::size_t id = 0; id < all.size(); ++id) {
      Biomes biomes;
      biomes.fill(static_cast<Biome>(id));
      all[id] = std::make_shared<const Biomes>(biomes);
    }
    return all;
  }();
  return by_biome.at(static_cast<std::size_t>(biome));
}

}  // namespace orrery
