#pragma once

#include <memory>
#include <vector>

#include "actors/staff.hpp"
#include "runtime/base/uuid.hpp"
#include "worlds/model/geometry.hpp"
#include "worlds/sharing/column_pool.hpp"

namespace orrery::actors {

class WorldActor;

/// Does the node's reading, and passes what must be generated on to Generation. While the store cannot be read, each
/// request is tried again until it can: only a damaged record is an answer.
class ChunkLoad : public Actor {
 public:
  explicit ChunkLoad(Staff& staff) : staff_(staff) {}

  /// It reads a few, and puts the rest behind its other letters.
  void load_chunks(const std::shared_ptr<const WorldInfo>& info, std::vector<ChunkPos> chunks,
                   const Ref<WorldActor>& world);
  /// These answer the directory.
  void load_world(WorldId world, std::uint64_t life);
  void check_world(WorldId world, RequestId request);
  void load_clone(WorldId world, RequestId request);
  void load_player(Uuid player, std::uint64_t reading);
  void load_tombstone(WorldId world);

 private:
  /// What is left of a request.
  struct Slice {
    std::shared_ptr<const WorldInfo> info;
    std::shared_ptr<const std::vector<ChunkPos>> chunks;
    Ref<WorldActor> world;
    std::size_t first = 0;
  };

  void load_slice(const Slice& slice);
  /// `work` may run on the actor that replaces this one.
  void until_it_reads(const std::function<void()>& work);

  Staff& staff_;
  std::shared_ptr<ColumnPool> columns_ = std::make_shared<ColumnPool>();
  bool reads_failing_ = false;
};

}  // namespace orrery::actors
