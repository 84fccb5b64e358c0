#include "worlds/generation/generator.hpp"

#include <stdexcept>

#include "worlds/generation/generator_list.hpp"
#include "worlds/generation/parts/canvas.hpp"
#include "worlds/generation/parts/first_light.hpp"
#include "worlds/model/world_info.hpp"

namespace orrery {
namespace {

using generation::Generator;

constexpr std::array generators{&generation::terrain_generator, &generation::flat_generator,
                                &generation::void_generator, &generation::nether_generator, &generation::end_generator};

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
  return !is_landscape(world);
}

bool is_landscape(const WorldInfo& world) {
  return generator_of(world).paint != nullptr;
}

std::shared_ptr<const generation::Draft> draft_of(const WorldInfo& world, ChunkPos at) {
  const Generator& generator = generator_of(world);
  generation::Canvas canvas(generator.dimension_type, at);
  generator.paint(world.seed, canvas);
  return std::make_shared<const generation::Draft>(canvas);
}

std::shared_ptr<const Column> generate(const WorldInfo& world, ChunkPos at, const DraftSource& drafts) {
  if (!is_landscape(world)) {
    return generator_of(world).column(at);
  }
  generation::Neighbourhood around;
  for (int index = 0; index < std::ssize(around); ++index) {
    const ChunkPos near{at.x + index % 3 - 1, at.z + index / 3 - 1};
    around[index] = drafts ? drafts(near) : draft_of(world, near);
  }
  return std::make_shared<const Column>(generation::lit_column(around));
}

}  // namespace orrery
