#include "worlds/store/digest.hpp"

#include "worlds/store/value_hash.hpp"
#include "worlds/store/world_store.hpp"

namespace orrery {

void nbt::hash_into(Hasher& hasher, const Compound& compound) {
  hasher.add(compound.entries().size());
  for (const Entry& entry : compound.entries()) {
    hasher.add(entry.name);
    hasher.add(entry.tag);
  }
}

void nbt::hash_into(Hasher& hasher, const Tag& tag) {
  hasher.add(tag.value.index());
  std::visit([&hasher](const auto& value) { hasher.add(value); }, tag.value);
}

namespace {

/// Sections are shared, so each is hashed anew only once.
using Rebuilt = std::map<std::shared_ptr<const Section>, std::shared_ptr<const Section>>;

Column rebuilt(Column column, Rebuilt& done) {
  for (auto& section : column.sections) {
    auto& fresh = done[section];
    if (!fresh && section->palette().size() == 1) {
      fresh = std::make_shared<const Section>(section->get(0));
    } else if (!fresh) {
      std::array<BlockState, cells_per_section> states;
      section->copy_to(states);
      fresh = std::make_shared<const Section>(states);
    }
    section = fresh;
  }
  return column;
}

}  // namespace

std::uint64_t place_weight(SectionPos at, int layer) {
  return Hasher::of(at, layer) | 1U;
}

std::uint64_t Digest::total() const {
  return Hasher::of(sums);
}

void Digest::count_column(ChunkPos at, const Column& column, int sign) {
  const auto factor = static_cast<std::uint64_t>(sign);
  SectionPos place{.x = at.x, .z = at.z, .y = column.min_section};
  for (std::size_t index = 0; index < column.sections.size(); ++index, ++place.y) {
    const std::uint64_t biomes = hash_bytes(column.biomes[index]->data(), sizeof(Biomes));
    (*this)[Table::blocks] += (column.sections[index]->hash() + biomes) * place_weight(place) * factor;
  }
  for (int layer = 0; layer < 2; ++layer) {
    place.y = column.min_section - 1;
    for (const auto& light : column.light[layer]) {
      (*this)[Table::light] += light->hash() * place_weight(place, layer) * factor;
      ++place.y;
    }
  }
}

Digest digest_from_scratch(const WorldStore& store) {
  Digest digest;
  Rebuilt sections;
  for (const ChunkPos at : store.chunks.positions()) {
    digest.count_column(at, rebuilt(*store.chunks.find(at)->column, sections), 1);
  }
#define ORRERY_SUM_COMPONENTS(Type, name)                                   \
  for (const EntityId entity : store.name.ids()) {                          \
    digest[Table::name] += hash_of_entry(entity, *store.name.find(entity)); \
  }
  ORRERY_COMPONENTS(ORRERY_SUM_COMPONENTS)
#define ORRERY_SUM_ROWS(Type, name)                 \
  for (const auto& [key, row] : store.name) {       \
    digest[Table::name] += hash_of_entry(key, row); \
  }
  ORRERY_ROWS(ORRERY_SUM_ROWS)
  return digest;
}

}  // namespace orrery
