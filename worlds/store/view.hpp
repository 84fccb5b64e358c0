#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "runtime/base/random.hpp"
#include "runtime/base/uuid.hpp"
#include "worlds/data/ids.hpp"
#include "worlds/model/geometry.hpp"
#include "worlds/model/ids.hpp"

namespace orrery {

struct Column;
struct EntityData;
struct SharedState;
struct WorldInfo;
struct WorldRules;
struct WorldStore;

/// Reads one world, on the thread that ticks it. A pointer or reference from here lasts until the next write.
class View {
 public:
  explicit View(const WorldStore& store) : store_(&store) {}
  View(const View&) = delete;
  View& operator=(const View&) = delete;

  const WorldInfo& info() const;
  const WorldRules& rules() const;
  /// The game's time: the ticks in which the world was simulated. It stands still while the world is frozen, is waking
  /// or is winding down.
  const SharedState& shared() const;
  std::uint64_t tick() const;
  /// All ticks, for what concerns the server and its clients rather than the game.
  std::uint64_t ticks_run() const;
  /// In ticks since the first morning. The worlds of a group share it.
  std::int64_t day_time() const;
  /// The same stream for the same seed, tick, purpose and subject.
  Random random(std::string_view purpose, std::uint64_t subject) const;

  /// Blocks exist for y in [min_y, max_y).
  int min_y() const;
  int max_y() const;
  /// Null if the chunk is not loaded.
  const Column* column(ChunkPos at) const;
  /// None if the chunk is not loaded; air above and below the world.
  std::optional<BlockState> block(BlockPos at) const;
  /// Loaded, and near a player or under a ticket.
  bool ticking(ChunkPos at) const;
  /// Loaded, with all eight neighbours. Blocks act only in such chunks, so they can always look 16 blocks around.
  bool surrounded(ChunkPos at) const;

  /// Null if the entity is gone or lacks the component.
  template <class Component>
  const Component* find(EntityId entity) const;
  /// Throws if the entity is gone or lacks the component.
  template <class Component>
  const Component& get(EntityId entity) const;
  /// None if no loaded entity has it.
  EntityId entity_with(Uuid uuid) const;
  std::size_t entity_count() const;
  EntityData data_of(EntityId entity) const;

  /// These answer in runtime-id order.
  template <class Component>
  std::vector<EntityId> entities_with() const;
  /// Those whose box, standing at their position, intersects `box`. Naming a kind is much cheaper in a crowd.
  std::vector<EntityId> entities_in(const Box& box, std::optional<EntityKind> kind = std::nullopt) const;
  std::vector<EntityId> entities_in(ChunkPos chunk) const;

  /// Some of those in the 4 x 4 columns of blocks that `box` touches, at any height: from each at most `most_per_cell`,
  /// chosen by `seed`. So it costs no more in a crowd.
  std::vector<EntityId> sample_near(const Box& box, std::size_t most_per_cell, std::uint64_t seed,
                                    std::optional<EntityKind> kind = std::nullopt) const;
  /// Its size, as a multiple of its kind's: babies are smaller, and slimes may be larger.
  double scale_of(EntityId entity) const;

  template <class Row>
  const std::map<typename Row::Key, Row>& rows() const;

  template <class Row>
  const Row* row(const typename Row::Key& key) const;

  /// A copy of one chunk's rows, for a table whose key starts with a BlockPos.
  template <class Row, class Key = typename Row::Key>
  std::map<Key, Row> rows_in(ChunkPos at) const {
    const auto first_of = [&](int z) { return rows<Row>().lower_bound(Key{BlockPos{at.x * 16, INT32_MIN, z * 16}}); };
    return {first_of(at.z), first_of(at.z + 1)};
  }

 private:
  const WorldStore* store_;
};

}  // namespace orrery
