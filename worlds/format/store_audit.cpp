#include "worlds/format/store_audit.hpp"

#include <set>

#include <fmt/core.h>

#include "worlds/format/kept.hpp"
#include "worlds/format/record.hpp"
#include "worlds/format/save_layout.hpp"
#include "worlds/model/column.hpp"
#include "worlds/shared/scoreboard/entries.hpp"
#include "worlds/shared/shared_state.hpp"
#include "worlds/sharing/index_audit.hpp"
#include "worlds/sharing/renaming.hpp"

namespace orrery {
namespace {

class Auditor {
 public:
  /// Keys come in order, so the catalog and the indexes are known before anything that belongs to a world.
  void read(std::string_view key, ByteSpan bytes) {
    ++audit_.records;
    try {
      read_record(std::string(key), bytes);
    } catch (const MalformedData& error) {
      complain(key, error.what());
      damaged_.emplace(key);
    }
  }

  Audit finish() {
    check_indexes();
    for (const auto& [world, record] : worlds_) {
      check_world(world, record);
    }
    for (const auto& [uuid, record] : players_) {
      check_player(uuid, record);
    }
    return std::move(audit_);
  }

 private:
  struct PlayerOwner {
    Owner owner{};
    WorldId world{};
  };

  void complain(std::string_view key, std::string_view problem) {
    audit_.problems.push_back(fmt::format("{}: {}", key, problem));
  }

  void read_record(const std::string& key, ByteSpan bytes) {
    const WorldId world = keys::world_in(key);
    if (key == keys::server) {
      decode_record<ServerRecord>(bytes);
    } else if (key == keys::shared) {
      decode_record<SharedState>(bytes);
    } else if (key.starts_with(keys::all_scoreboard)) {
      decode_record<ScoreboardRecord>(bytes);
    } else if (key.starts_with(keys::all_names)) {
      decode_record<Uuid>(bytes);
    } else if (key.starts_with(keys::all_players)) {
      read_player(key, decode_record<PlayerRecord>(bytes));
    } else if (key == keys::catalog(world)) {
      catalog_.insert(world);
      ++audit_.worlds;
      decode_record<WorldInfo>(bytes);
    } else if (key == keys::tombstone(world)) {
      links_[world] = decode_record<Tombstone>(bytes).links;
    } else if (key == keys::unfinished_import(world)) {
      unfinished_.insert(world);
    } else if (key.starts_with(keys::inside(world)) && unfinished_.contains(world)) {
      // The next start erases it.
      return;
    } else if (key.starts_with(keys::all_kept(world)) && catalog_.contains(world)) {
      decode_kept(bytes);
    } else if (keys::chunk_in(key) && (indexes_.has_index(world) || !catalog_.contains(world))) {
      read_indexed(world, key, bytes);
    } else if (!catalog_.contains(world) && !key.starts_with(keys::all_nodes) && !key.starts_with(keys::all_holders)) {
      complain(key, "it belongs to no world in the catalog");
    } else if (!indexes_.read(key, bytes)) {
      read_part_of_world(world, key, bytes);
    }
  }

  void read_part_of_world(WorldId world, const std::string& key, ByteSpan bytes) {
    if (key == keys::summary(world)) {
      decode_record<WorldSummary>(bytes);
    } else if (key == keys::world_record(world)) {
      links_[world] = (worlds_[world] = decode_record<WorldRecord>(bytes)).links;
    } else if (key.starts_with(keys::all_terrain(world))) {
      ++audit_.chunks;
      decode_record<Column>(bytes);
    } else if (key.starts_with(keys::all_contents(world))) {
      hold_contents(world, key, decode_contents(key, bytes));
    } else {
      complain(key, "no such kind of record exists");
    }
  }

  /// The world that wrote it may have been deleted, and any number of others may have it.
  void read_indexed(WorldId writer, const std::string& key, ByteSpan bytes) {
    indexes_.note_record(key);
    if (key.starts_with(keys::all_terrain(writer))) {
      ++audit_.chunks;
      decode_record<Column>(bytes);
    } else {
      indexed_contents_.emplace(key, decode_contents(key, bytes));
    }
  }

  void check_indexes() {
    indexes_.check([this](std::string_view key, std::string_view problem) { complain(key, problem); });
    indexes_.for_each_contents([this](WorldId world, const std::string& key) {
      if (const auto found = indexed_contents_.find(key); found != indexed_contents_.end()) {
        ChunkContents contents = found->second;
        Renaming{keys::world_in(key), world, [this](Uuid uuid) { return players_.contains(uuid); }}.apply(contents);
        hold_contents(world, key, contents);
      }
    });
  }

  ChunkContents decode_contents(const std::string& key, ByteSpan bytes) {
    auto contents = decode_record<ChunkContents>(bytes);
    for (const EntityData& entity : contents.entities) {
      if (keys::contents(keys::world_in(key), chunk_at(entity.body->position)) != keys::without_serial(key)) {
        complain(key, "entity " + to_string(entity.identity->uuid) + " is not in this chunk");
      }
    }
    return contents;
  }

  void hold_contents(WorldId world, const std::string& key, const ChunkContents& contents) {
    for (const auto& [at, block_entity] : contents.block_entities) {
      count(world, block_entity.stacks);
    }
    for (const EntityData& entity : contents.entities) {
      hold(world, key, entity);
    }
  }

  void read_player(const std::string& key, const PlayerRecord& record) {
    ++audit_.players;
    const auto uuid = parse_uuid(key.substr(keys::all_players.size()));
    if (!uuid || (record.entity && record.entity->identity->uuid != *uuid)) {
      complain(key, "it is not the record of the player that its key names");
      return;
    }
    players_[*uuid] = {record.owner, record.world};
    if (record.entity) {
      hold(record.owner == Owner::world ? record.world : WorldId::none, key, *record.entity);
    }
  }

  bool taken(const Parcel& parcel) {
    const auto& links = links_[parcel.destination.world];
    const auto link = links.find(parcel.sender);
    return link != links.end() && parcel.sequence <= link->second.received;
  }

  void check_world(WorldId world, const WorldRecord& record) {
    const std::string key = keys::world_record(world);
    for (const auto& [parcel_key, departure] : record.departures) {
      if (!taken(*departure.parcel)) {
        hold_traveller(world, key, departure.parcel->traveller);
      }
    }
    for (const auto& [uuid, arrival] : record.arrivals) {
      hold_traveller(world, key, arrival.traveller);
    }
    for (const auto& [uuid, quarantined] : record.quarantine) {
      ++audit_.quarantined;
      hold(world, key, quarantined.entity);
    }
    for (const Uuid resident : record.residents) {
      residents_.emplace(resident, world);
      const auto player = players_.find(resident);
      if ((player == players_.end() || player->second.owner != Owner::world || player->second.world != world) &&
          !damaged_.contains(keys::player(resident))) {
        complain(key, "it lists player " + to_string(resident) + ", whose record names another owner");
      }
    }
    for (const auto& [sender, link] : record.links) {
      if (link.received > links_[sender][world].sent && !damaged_.contains(keys::world_record(sender))) {
        complain(key, "it has taken a traveller whose departure is not saved");
      }
    }
  }

  void check_player(Uuid uuid, const PlayerOwner& record) {
    if (record.owner == Owner::transfer && !holders_.contains(uuid)) {
      complain(keys::player(uuid), "no world holds the transfer that owns this player");
    } else if (record.owner == Owner::world && !residents_.contains({uuid, record.world})) {
      complain(keys::player(uuid), "the world that owns this player does not list them");
    }
  }

  void hold_traveller(WorldId world, const std::string& key, const EntityData& traveller) {
    ++audit_.travellers;
    hold(world, key, traveller);
    if (traveller.player && !players_.contains(traveller.identity->uuid) &&
        !damaged_.contains(keys::player(traveller.identity->uuid))) {
      complain(key, "it holds a player who has no record");
    }
  }

  void hold(WorldId world, const std::string& key, const EntityData& entity) {
    if (const auto [holder, first] = holders_.try_emplace(entity.identity->uuid, key); !first) {
      complain(key, "entity " + to_string(entity.identity->uuid) + " is also in " + holder->second);
    }
    ++audit_.holdings[world].entities[entity.identity->kind];
    if (entity.dropped_item) {
      count(world, {entity.dropped_item->stack});
    }
    if (entity.inventory) {
      count(world, *entity.inventory);
    }
    for (const Profile& profile : entity.other_profiles ? entity.other_profiles->profiles : std::vector<Profile>()) {
      count(world, profile.inventory);
      count(world, profile.ender_chest.stacks);
    }
    if (entity.ender_chest) {
      count(world, entity.ender_chest->stacks);
    }
  }

  void count(WorldId world, const Inventory& inventory) {
    count(world, inventory.stacks);
    count(world, {inventory.cursor});
    count(world, inventory.bench);
  }

  void count(WorldId world, const std::vector<ItemStack>& stacks) {
    for (const ItemStack& stack : stacks) {
      audit_.holdings[world].items[stack.item] += stack.count;
    }
  }

  Audit audit_;
  std::set<std::string, std::less<>> damaged_;
  std::set<WorldId> catalog_;
  std::set<WorldId> unfinished_;
  IndexAudit indexes_;
  std::map<std::string, ChunkContents> indexed_contents_;
  std::map<WorldId, WorldRecord> worlds_;
  std::map<WorldId, std::map<WorldId, Link>> links_;
  std::map<Uuid, PlayerOwner> players_;
  std::set<std::pair<Uuid, WorldId>> residents_;
  /// The key of the record that holds each entity.
  std::map<Uuid, std::string> holders_;
};

template <class Key>
std::int64_t total_of(const Audit& audit, std::map<Key, std::int64_t> Holdings::* counts, Key key) {
  std::int64_t total = 0;
  for (const auto& [world, held] : audit.holdings) {
    const auto found = (held.*counts).find(key);
    total += found != (held.*counts).end() ? found->second : 0;
  }
  return total;
}

}  // namespace

std::int64_t Audit::total(EntityKind kind) const {
  return total_of(*this, &Holdings::entities, kind);
}

std::int64_t Audit::total(Item item) const {
  return total_of(*this, &Holdings::items, item);
}

Audit audit_store(Storage& storage) {
  Auditor auditor;
  storage.scan("", [&auditor](std::string_view key, ByteSpan bytes) { auditor.read(key, bytes); });
  return auditor.finish();
}

}  // namespace orrery
