#include "worlds/generation/generator.hpp"

#include <stdexcept>

#include "worlds/generation/generator_list.hpp"
#include "worlds/model/world_info.hpp"

namespace orrery {
namespace {

using generation::Generator;

constexpr std::array generators{&generation::flat_generator, &generation::void_generator, &generation::nether_generator,
                                &generation::end_generator};

const Generator* find_generator(std::string_view name) {
  for (const Generator* generator : generators) {
    if (generator->name == name) {
      return generator;
    }
  }
  return nullptr;
}

const Generator& generator_of(const WorldInfo& world) {
  const Generator* generator = find_generator(world.generator);
  if (generator == nullptr) {
    throw std::invalid_argument("world " + world.name + " has the unknown generator " + world.generator);
  }
  return *generator;
}

}  // namespace

std::vector<std::string_view> generator_names() {
  std::vector<std::string_view> names;
  names.reserve(generators.size());
  for (const Generator* generator : generators) {
    names.push_back(generator->name);
  }
  return names;
}

std::optional<std::string_view> dimension_type_of(std::string_view generator) {
  const Generator* found = find_generator(generator);
  return found != nullptr ? std::optional(found->dimension_type) : std::nullopt;
}

BlockPos spawn_of(const WorldInfo& world) {
  return generator_of(world).spawn(world.seed);
}

bool is_flat(const WorldInfo& world) {
  return generator_of(world).flat;
}

std::shared_ptr<const Column> generate(const WorldInfo& world, ChunkPos at) {
  return generator_of(world).column(world.seed, at);
}

}  // namespace orrery
