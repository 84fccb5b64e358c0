#include "worlds/sharing/batching.hpp"

#include "worlds/format/record.hpp"
#include "worlds/sharing/index_writer.hpp"
#include "worlds/sharing/renaming.hpp"

namespace orrery {
namespace {

/// The last attempt at a commit may have succeeded though it was reported as failed, so whatever must not happen twice
/// is skipped if the store shows it.
class Batcher {
 public:
  Batcher(const Changes& changes, Storage& storage, std::vector<std::string>& dropped)
      : changes_(changes), storage_(storage), writer_(storage, dropped) {}

  Batch make() && {
    for (const auto& cloning : changes_.clonings) {
      if (!storage_.read(keys::catalog(cloning->clone)) && !storage_.read(keys::tombstone(cloning->clone))) {
        add_records(cloning->before);
        writer_.share_chunks(cloning->original, cloning->clone);
        copy_world_record(cloning->original, cloning->clone);
      }
    }
    for (const std::string& prefix : changes_.erased_prefixes) {
      if (const WorldId world = keys::world_in(prefix); !storage_.read(keys::tombstone(world))) {
        writer_.erase_world(world);
      }
    }
    add_records(changes_);
    return std::move(writer_).finish();
  }

 private:
  bool exists_after(const Changes& changes, const std::string& key) {
    return changes.writes.contains(key) || writer_.has(key);
  }

  void add_records(const Changes& changes) {
    for (const auto& [terrain, records] : changes.first_writes) {
      if (exists_after(changes, keys::tombstone(keys::world_in(terrain))) || writer_.has(terrain)) {
        continue;
      }
      for (const auto& [key, record] : records) {
        if (!exists_after(changes, key)) {
          writer_.write(key, record);
        }
      }
    }
    for (const auto& [key, encode] : changes.writes) {
      writer_.write(key, encode ? std::optional(encode()) : std::nullopt);
    }
  }

  void copy_world_record(WorldId original, WorldId clone) {
    const auto bytes = writer_.read(keys::world_record(original));
    if (!bytes) {
      return;
    }
    WorldRecord record;
    try {
      record = decode_record<WorldRecord>(*bytes);
    } catch (const MalformedData&) {
      // To throw would stop all saving. The clone is as damaged as its template.
      writer_.write(keys::world_record(clone), bytes);
      return;
    }
    forget_for_clone(record);
    Renaming{original, clone, [this](Uuid uuid) { return exists_after(changes_, keys::player(uuid)); }}.apply(record);
    writer_.write(keys::world_record(clone), encode_record(record));
    const bool restless = !record.forced_chunks.empty() || !record.plugin_timers.empty();
    writer_.write(keys::summary(clone), encode_record(WorldSummary{.tick = record.tick, .restless = restless}));
  }

  const Changes& changes_;
  Storage& storage_;
  IndexWriter writer_;
};

}  // namespace

Batch batch_for(const Changes& changes, Storage& storage) {
  std::vector<std::string> dropped;
  return Batcher(changes, storage, dropped).make();
}

std::vector<std::string> commit_changes(const Changes& changes, Storage& storage) {
  Claims claims{changes.leases};
  for (const auto& cloning : changes.clonings) {
    claims.touched.insert({lease_id_of(cloning->original), lease_id_of(cloning->clone)});
  }
  for (const std::string& prefix : changes.erased_prefixes) {
    claims.touched.insert(lease_id_of(keys::world_in(prefix)));
  }
  for (const auto& [terrain, records] : changes.first_writes) {
    claims.touched.insert(lease_id_of(keys::world_in(terrain)));
  }
  std::vector<std::string> dropped;
  storage.transact(claims, [&](Storage& current) {
    dropped.clear();
    return Batcher(changes, current, dropped).make();
  });
  return dropped;
}

}  // namespace orrery
