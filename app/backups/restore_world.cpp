#include <algorithm>

#include <fmt/core.h>

#include "actors/directory/catalog.hpp"
#include "app/backups/restore.hpp"
#include "app/backups/stored_world.hpp"
#include "worlds/format/envelope.hpp"
#include "worlds/format/kept.hpp"
#include "worlds/format/record_reading.hpp"
#include "worlds/format/save_layout.hpp"
#include "worlds/format/save_reader.hpp"
#include "worlds/sharing/index_writer.hpp"
#include "worlds/sharing/renaming.hpp"

namespace orrery::app {
namespace {

std::optional<WorldInfo> world_named(Storage& store, const std::string& name) {
  const std::vector<WorldInfo> worlds = catalog_of(store);
  const auto found =
      std::find_if(worlds.begin(), worlds.end(), [&](const WorldInfo& world) { return world.name == name; });
  return found != worlds.end() ? std::optional(*found) : std::nullopt;
}

/// The id of a deleted world is not used again, even for that world: its tombstone settles parcels.
WorldId unused_id(Storage& store) {
  WorldId last{};
  for (const std::string_view prefix : {keys::all_catalog, keys::all_tombstones}) {
    store.scan_keys(prefix, [&last](std::string_view key) { last = std::max(last, keys::world_in(key)); });
  }
  return actors::next_after(last);
}

WorldInfo source_in(Storage& backup, const std::string& name) {
  const auto world = world_named(backup, name);
  if (!world) {
    throw std::runtime_error("the backup has no world named " + name);
  }
  return *world;
}

/// A world that is there keeps its id, by which players, portals and parcels know it, and its group.
WorldInfo target_in(Storage& store, WorldInfo source, const std::string& name) {
  const auto present = world_named(store, name);
  if (present && present->dimension_type != source.dimension_type) {
    throw std::runtime_error(
        fmt::format("{} is now of the type {}, and in the backup of the type {}; restore it under another name", name,
                    present->dimension_type, source.dimension_type));
  }
  source.id = present ? present->id : unused_id(store);
  source.group = present ? present->group : source.group;
  source.name = name;
  return source;
}

class WorldRestorer {
 public:
  WorldRestorer(Storage& backup, Storage& store, const WorldToRestore& world, std::size_t commit_bytes)
      : backup_(backup),
        store_(store),
        commit_bytes_(commit_bytes),
        source_(source_in(backup, world.name)),
        target_(target_in(store, source_, world.as)),
        renaming_{source_.id, target_.id,
                  world.as == world.name ? [](Uuid /*any*/) { return true; } : players_of(backup)} {}

  RestoredWorld restore() {
    const RecordKeys wanted = wanted_records();
    const RecordKeys present = records_of(store_, target_.id);
    take_stock();
    const WorldRecord record = merged_record();
    for (const auto& [name, key] : wanted) {
      // A damaged record shows now, while nothing has changed.
      require_sound(key);
    }

    write(std::string(restoring_key), Bytes(target_.name.begin(), target_.name.end()));
    write(keys::catalog(target_.id), encode_record(target_));
    for (const auto& [name, key] : present) {
      if (!wanted.contains(name)) {
        write(keys::inside(target_.id) + name, std::nullopt);
      }
    }
    for (const auto& [name, key] : wanted) {
      const auto old = present.find(name);
      restore_record(name, key, old != present.end() ? &old->second : nullptr);
    }
    write(keys::world_record(target_.id), encode_record(record));
    // It wakes at the next start, and then writes a true summary.
    write(keys::summary(target_.id), encode_record(WorldSummary{.tick = record.tick, .restless = true}));
    writer_->write(std::string(restoring_key), std::nullopt);
    commit();
    result_.entities_gone = unmatched_.size();
    return result_;
  }

 private:
  /// By their names in the store. What an import kept of an entity follows it to its new UUID.
  RecordKeys wanted_records() {
    RecordKeys wanted;
    for (const auto& [name, key] : records_of(backup_, source_.id)) {
      const auto entity = parse_uuid(name.substr(name.rfind('/') + 1));
      const bool is_kept = entity && key == keys::kept_entity(source_.id, *entity);
      wanted.emplace(is_kept ? name.substr(0, name.rfind('/') + 1) + to_string(renaming_.of(*entity)) : name, key);
    }
    return wanted;
  }

  void require_sound(const std::string& key) try {
    open_record(backup_.read(key).value_or(Bytes()));
  } catch (const MalformedData& error) {
    throw_damaged(key + " of the backup", error.what());
  }

  void take_stock() {
    for (const WorldInfo& world : catalog_of(store_)) {
      elsewhere_.merge(entities_in_transit(store_, world.id));
      (world.id == target_.id ? unmatched_ : elsewhere_).merge(entities_in(store_, world.id));
    }
  }

  /// Whether an entity of the backup comes back.
  bool admits(const EntityData& entity) {
    if (entity.player) {
      return false;
    }
    if (elsewhere_.contains(entity.identity->uuid)) {
      ++result_.entities_elsewhere;
      return false;
    }
    unmatched_.erase(entity.identity->uuid);
    ++result_.entities;
    return true;
  }

  /// What other records agree with stays as it is now.
  WorldRecord merged_record() {
    WorldRecord record = read_world_record(backup_, source_.id);
    renaming_.apply(record);
    WorldRecord now = record_or_its_ties(store_, target_.id);
    std::erase_if(record.arrivals, [this](const auto& row) { return !admits(row.second.traveller); });
    std::erase_if(record.quarantine, [this](const auto& row) { return !admits(row.second.entity); });
    record.arrivals.merge(now.arrivals);
    record.quarantine.merge(now.quarantine);
    record.departures = std::move(now.departures);
    record.links = std::move(now.links);
    record.residents = std::move(now.residents);
    // Ids, and the UUIDs made from them, are still held by those who have since left or are in quarantine.
    std::uint64_t& last_id = record.counters[CounterName::last_entity_id].value;
    last_id = std::max(last_id, now.counters[CounterName::last_entity_id].value);
    return record;
  }

  /// A record that is as it was stays, and so stays shared with clones.
  void restore_record(const std::string& name, const std::string& key, const std::string* present_key) {
    Bytes bytes;
    if (is_contents(name)) {
      ChunkContents contents = read_contents(backup_, source_.id, key);
      renaming_.apply(contents);
      std::erase_if(contents.entities, [this](const EntityData& entity) { return !admits(entity); });
      bytes = encode_record(contents);
    } else {
      bytes = backup_.read(key).value();
    }
    result_.chunks += name.starts_with("terrain/") ? 1 : 0;
    // The same bytes mean other entities if another world wrote them.
    const bool is_comparable =
        present_key != nullptr && (!is_contents(name) || keys::world_in(*present_key) == target_.id);
    if (!is_comparable || store_.read(*present_key) != bytes) {
      write(keys::inside(target_.id) + name, std::move(bytes));
    }
  }

  void write(const std::string& key, std::optional<Bytes> value) {
    uncommitted_bytes_ += key.size() + (value ? value->size() : 0);
    writer_->write(key, std::move(value));
    if (uncommitted_bytes_ >= commit_bytes_) {
      commit();
    }
  }

  void commit() {
    if (!dropped_.empty()) {
      throw MalformedData("a damaged index has no place for " + dropped_.front());
    }
    store_.commit(std::move(*writer_).finish());
    writer_ = std::make_unique<IndexWriter>(store_, dropped_);
    uncommitted_bytes_ = 0;
  }

  Storage& backup_;
  Storage& store_;
  std::size_t commit_bytes_;
  WorldInfo source_;
  WorldInfo target_;
  /// Only a copy changes its entities' UUIDs.
  Renaming renaming_;
  std::set<Uuid> elsewhere_;
  /// The world's present entities that the backup has not yet shown.
  std::set<Uuid> unmatched_;
  std::vector<std::string> dropped_;
  std::unique_ptr<IndexWriter> writer_ = std::make_unique<IndexWriter>(store_, dropped_);
  std::size_t uncommitted_bytes_ = 0;
  RestoredWorld result_;
};

}  // namespace

RestoredWorld restore_world(Storage& backup, Storage& store, const WorldToRestore& world, std::size_t commit_bytes) {
  require_no_other_restore(store, world.as);
  return WorldRestorer(backup, store, world, commit_bytes).restore();
}

bool has_world(Storage& store, const std::string& name) {
  return world_named(store, name).has_value();
}

}  // namespace orrery::app
