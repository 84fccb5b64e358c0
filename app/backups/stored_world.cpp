#include "app/backups/stored_world.hpp"

#include "worlds/format/record_reading.hpp"
#include "worlds/format/save_layout.hpp"
#include "worlds/format/save_reader.hpp"
#include "worlds/sharing/chunk_index.hpp"
#include "worlds/sharing/renaming.hpp"

namespace orrery::app {
namespace {

void add_indexed(Storage& store, const std::string& node, std::size_t level, RecordKeys& records) {
  for (const auto& [step, child] : read_node(store, node, level).children) {
    if (level + 1 < index_levels) {
      add_indexed(store, child, level + 1, records);
    } else {
      records.emplace(step, child);
    }
  }
}

/// The default where `read` finds damage.
template <class Value>
Value unless_damaged(const auto& read) try {
  return read();
} catch (const MalformedData&) {
  return {};
}

WorldRecord sound_record_of(Storage& store, WorldId world) {
  return unless_damaged<WorldRecord>([&] { return read_world_record(store, world); });
}

/// Whatever another world still has in its outbox counts as not yet taken, and so comes again.
Link link_towards(WorldId world, const WorldRecord& other) {
  const Link& theirs = other.links.at(world);
  const auto waiting = other.departures.lower_bound({world, 0});
  const bool is_waiting = waiting != other.departures.end() && waiting->first.receiver == world;
  return {.sent = theirs.received, .received = is_waiting ? waiting->first.sequence - 1 : theirs.sent};
}

WorldRecord ties_of(Storage& store, WorldId world) {
  WorldRecord ties;
  const auto add_link = [&](WorldId other, const WorldRecord& record) {
    if (record.links.contains(world)) {
      ties.links[other] = link_towards(world, record);
    }
  };
  for (const WorldInfo& other : catalog_of(store)) {
    add_link(other.id, sound_record_of(store, other.id));
  }
  store.scan(keys::all_tombstones, [&](std::string_view key, ByteSpan bytes) {
    add_link(keys::world_in(key),
             {.links = unless_damaged<Tombstone>([&] { return decode_record<Tombstone>(bytes); }).links});
  });
  store.scan(keys::all_players, [&](std::string_view /*key*/, ByteSpan bytes) {
    const auto player = unless_damaged<PlayerRecord>([&] { return decode_record<PlayerRecord>(bytes); });
    if (player.owner == Owner::world && player.world == world) {
      ties.residents.push_back(player.entity.value().identity->uuid);
    }
  });
  return ties;
}

}  // namespace

std::vector<WorldInfo> catalog_of(Storage& store) {
  std::vector<WorldInfo> worlds;
  store.scan(keys::all_catalog,
             [&](std::string_view key, ByteSpan bytes) { worlds.push_back(decode_under<WorldInfo>(key, bytes)); });
  return worlds;
}

RecordKeys records_of(Storage& store, WorldId world) {
  const auto index = read_index(store, world);
  const std::string prefix = keys::inside(world);
  RecordKeys records;
  store.scan_keys(prefix, [&](std::string_view key) {
    // With an index, a chunk's record under this prefix may be only a clone's by now.
    if (key != keys::world_record(world) && !(index && keys::chunk_in(key))) {
      records.emplace(key.substr(prefix.size()), key);
    }
  });
  if (index) {
    add_indexed(store, index->root, 0, records);
  }
  return records;
}

ChunkContents read_contents(Storage& store, WorldId world, const std::string& key) {
  auto contents = read_record<ChunkContents>(store, key);
  if (!contents) {
    throw_damaged(key, "it is missing");
  }
  Renaming{keys::world_in(key), world, players_of(store)}.apply(*contents);
  return std::move(*contents);
}

bool is_contents(std::string_view name) {
  return name.starts_with("contents/");
}

std::function<bool(Uuid)> players_of(Storage& store) {
  return [&store](Uuid uuid) { return store.read(keys::player(uuid)).has_value(); };
}

std::set<Uuid> entities_in(Storage& store, WorldId world) {
  std::set<Uuid> entities;
  for (const auto& [name, key] : unless_damaged<RecordKeys>([&] { return records_of(store, world); })) {
    if (is_contents(name)) {
      for (const EntityData& entity :
           unless_damaged<ChunkContents>([&] { return read_contents(store, world, key); }).entities) {
        entities.insert(entity.identity->uuid);
      }
    }
  }
  return entities;
}

std::set<Uuid> entities_in_transit(Storage& store, WorldId world) {
  const WorldRecord record = sound_record_of(store, world);
  std::set<Uuid> entities;
  std::map<WorldId, std::uint64_t> taken;
  for (const auto& [key, departure] : record.departures) {
    if (!taken.contains(key.receiver)) {
      const auto deleted =
          unless_damaged<std::optional<Tombstone>>([&] { return read_tombstone(store, key.receiver); });
      auto links = deleted ? deleted->links : sound_record_of(store, key.receiver).links;
      taken[key.receiver] = links[world].received;
    }
    // A parcel stays in the outbox a while after it has been taken, and its traveller is then the receiver's.
    if (key.sequence > taken[key.receiver]) {
      entities.insert(departure.parcel->traveller.identity->uuid);
    }
  }
  for (const auto& [uuid, arrival] : record.arrivals) {
    entities.insert(uuid);
  }
  for (const auto& [uuid, quarantined] : record.quarantine) {
    entities.insert(uuid);
  }
  return entities;
}

WorldRecord record_or_its_ties(Storage& store, WorldId world) try {
  return read_world_record(store, world);
} catch (const MalformedData&) {
  return ties_of(store, world);
}

}  // namespace orrery::app
