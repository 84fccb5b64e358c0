#include "app/moving/staging.hpp"

#include "worlds/format/kept.hpp"
#include "worlds/format/record.hpp"
#include "worlds/format/save_layout.hpp"

namespace orrery::app::moving {
namespace {

/// Large enough for a commit's wait to be a small part of the time.
constexpr std::size_t full_batch_bytes = std::size_t{2} * 1024 * 1024;
/// What a record takes in memory besides its own bytes.
constexpr std::size_t record_overhead_bytes = 200;

}  // namespace

Staging::Staging(Storage& storage, std::vector<WorldId> worlds) : storage_(storage), worlds_(std::move(worlds)) {
  for (const WorldId world : worlds_) {
    batch_.writes[keys::unfinished_import(world)] = encode_kept({});
    batch_.writes[keys::tombstone(world)] = encode_record(Tombstone{});
  }
  commit();
}

void Staging::put(std::string key, Bytes record) {
  const std::lock_guard guard(mutex_);
  add(std::move(key), std::move(record));
}

bool Staging::claim_entity(WorldId world, Uuid entity, Bytes kept) {
  const std::lock_guard guard(mutex_);
  // The store is the list of those seen, since a list in memory would grow with the world.
  for (const WorldId other : worlds_) {
    if (const std::string key = keys::kept_entity(other, entity); batch_.writes.contains(key) || storage_.read(key)) {
      return false;
    }
  }
  add(keys::kept_entity(world, entity), std::move(kept));
  return true;
}

void Staging::flush() {
  const std::lock_guard guard(mutex_);
  commit();
}

void Staging::add_finishing(Batch& batch) const {
  for (const WorldId world : worlds_) {
    batch.writes[keys::unfinished_import(world)] = std::nullopt;
    batch.writes[keys::tombstone(world)] = std::nullopt;
  }
}

void Staging::add(std::string key, Bytes record) {
  batch_bytes_ += record.size() + record_overhead_bytes;
  batch_.writes.insert_or_assign(std::move(key), std::move(record));
  if (batch_bytes_ >= full_batch_bytes) {
    commit();
  }
}

void Staging::commit() {
  storage_.commit(batch_);
  batch_ = {};
  batch_bytes_ = 0;
}

}  // namespace orrery::app::moving
