#pragma once

#include <mutex>

#include "runtime/base/uuid.hpp"
#include "runtime/storage/storage.hpp"
#include "worlds/model/ids.hpp"

namespace orrery::app::moving {

/// Commits the records of worlds that are not in the catalog yet, a few at a time. Any thread may call.
class Staging {
 public:
  /// Marks the worlds as unfinished, so that their ids are taken and what an interruption leaves can be erased.
  Staging(Storage& storage, std::vector<WorldId> worlds);

  void put(std::string key, Bytes record);
  /// Keeps the entity's tags, unless one of these worlds already has an entity with that UUID.
  bool claim_entity(WorldId world, Uuid entity, Bytes kept);
  /// Afterwards the store has all that was put.
  void flush();
  /// Adds to the commit that gives the worlds their catalog entries.
  void add_finishing(Batch& batch) const;

  Storage& storage() const { return storage_; }

 private:
  void add(std::string key, Bytes record);
  void commit();

  Storage& storage_;
  std::vector<WorldId> worlds_;
  std::mutex mutex_;
  Batch batch_;
  std::size_t batch_bytes_ = 0;
};

}  // namespace orrery::app::moving
