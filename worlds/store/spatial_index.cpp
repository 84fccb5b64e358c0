#include "worlds/store/spatial_index.hpp"

#include <algorithm>
#include <span>

#include "worlds/data/entities.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/model/minds.hpp"

namespace orrery {
namespace {

constexpr int cell_shift = 2;
constexpr int cells_per_chunk_side = 16 >> cell_shift;

int cell_of(double coordinate) {
  return floor_to_int(std::clamp<double>(coordinate, -world_radius_blocks, world_radius_blocks)) >> cell_shift;
}

std::uint64_t key_of(int x, int z) {
  return ChunkPos{x, z}.packed();
}
std::uint64_t key_of(Vec3 at) {
  return key_of(cell_of(at.x), cell_of(at.z));
}

float greatest_width(EntityKind kind) {
  const bool is_cube = kind == entity_kinds::slime || kind == entity_kinds::magma_cube;
  return data::width(kind) * (is_cube ? CubeSize::largest : 1);
}

}  // namespace

bool SpatialIndex::same_cell(Vec3 first, Vec3 second) {
  return key_of(first) == key_of(second);
}

void SpatialIndex::insert(EntityId entity, EntityKind kind, Vec3 at) {
  auto& cell = cells_[key_of(at)];
  const Entry entry{kind, entity};
  cell.insert(std::lower_bound(cell.begin(), cell.end(), entry), entry);
  widest_ = std::max(widest_, greatest_width(kind));
}

void SpatialIndex::erase(EntityId entity, EntityKind kind, Vec3 at) {
  auto& cell = cells_.at(key_of(at));
  cell.erase(std::lower_bound(cell.begin(), cell.end(), Entry{kind, entity}));
  if (cell.empty()) {
    cells_.erase(key_of(at));
  }
}

std::vector<EntityId> SpatialIndex::near(const Box& box, std::optional<EntityKind> kind) const {
  std::vector<EntityId> found;
  const auto collect = [&](const std::vector<Entry>& cell) {
    auto entry = kind ? std::lower_bound(cell.begin(), cell.end(), Entry{*kind, EntityId::none}) : cell.begin();
    for (; entry != cell.end() && (!kind || entry->kind == *kind); ++entry) {
      found.push_back(entry->entity);
    }
  };
  const double reach = (kind ? greatest_width(*kind) : widest_) / 2;
  const int min_x = cell_of(box.min.x - reach);
  const int max_x = cell_of(box.max.x + reach);
  const int min_z = cell_of(box.min.z - reach);
  const int max_z = cell_of(box.max.z + reach);
  constexpr std::int64_t always_looked_up = 16;
  if (std::int64_t{max_x - min_x + 1} * (max_z - min_z + 1) > always_looked_up + std::ssize(cells_)) {
    for (const auto& [key, cell] : cells_) {
      collect(cell);
    }
    return found;
  }
  for (int x = min_x; x <= max_x; ++x) {
    for (int z = min_z; z <= max_z; ++z) {
      if (const auto cell = cells_.find(key_of(x, z)); cell != cells_.end()) {
        collect(cell->second);
      }
    }
  }
  return found;
}

std::vector<EntityId> SpatialIndex::sample(const Box& box, std::size_t most_per_cell, std::uint64_t seed,
                                           std::optional<EntityKind> kind) const {
  std::vector<EntityId> found;
  found.reserve(most_per_cell);
  for (int x = cell_of(box.min.x); x <= cell_of(box.max.x); ++x) {
    for (int z = cell_of(box.min.z); z <= cell_of(box.max.z); ++z) {
      const auto cell = cells_.find(key_of(x, z));
      if (cell == cells_.end()) {
        continue;
      }
      std::span<const Entry> entries = cell->second;
      if (kind) {
        entries = std::ranges::equal_range(entries, *kind, {}, &Entry::kind);
      }
      if (entries.size() > most_per_cell) {
        entries = entries.subspan(seed % (entries.size() - most_per_cell + 1), most_per_cell);
      }
      for (const Entry& entry : entries) {
        found.push_back(entry.entity);
      }
    }
  }
  return found;
}

std::vector<EntityId> SpatialIndex::in(ChunkPos chunk) const {
  std::vector<EntityId> found;
  for (int index = 0; index < cells_per_chunk_side * cells_per_chunk_side; ++index) {
    const auto cell = cells_.find(key_of(chunk.x * cells_per_chunk_side + index % cells_per_chunk_side,
                                         chunk.z * cells_per_chunk_side + index / cells_per_chunk_side));
    if (cell != cells_.end()) {
      for (const Entry& entry : cell->second) {
        found.push_back(entry.entity);
      }
    }
  }
  return found;
}

}  // namespace orrery
