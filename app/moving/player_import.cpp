#include "app/moving/player_import.hpp"

#include "app/moving/layout.hpp"
#include "worlds/anvil/player_tags.hpp"
#include "worlds/anvil/upgrade/upgrade.hpp"
#include "worlds/anvil/upgrade/versions.hpp"
#include "worlds/format/kept.hpp"
#include "worlds/format/record.hpp"
#include "worlds/format/save_layout.hpp"
#include "worlds/format/save_reader.hpp"
#include "worlds/format/soundness.hpp"

namespace orrery::app::moving {
namespace {

/// As in the game, the copy beside it stands in for one that is damaged.
nbt::Compound read_player_file(const Path& file) {
  try {
    return read_tree_file(file);
  } catch (const MalformedData&) {
    if (const Path copy = file.string() + "_old"; exists(copy)) {
      return read_tree_file(copy);
    }
    throw;
  }
}

}  // namespace

std::map<Uuid, Path> player_files_of(const Source& source) {
  std::map<Uuid, Path> files;
  for (const char* folder : {"playerdata", players_folder}) {
    for (const Path& file : entries_of(source.level / folder)) {
      if (const auto uuid = parse_uuid(file.stem().string()); uuid && uuid != Uuid{} && file.extension() == ".dat") {
        files[*uuid] = file;
      }
    }
  }
  // A server leaves that one as it was when the world was last played alone.
  if (const auto host = source.host ? anvil::uuid_in(source.host->find("UUID")) : std::nullopt) {
    const bool file_is_newer =
        files.contains(*host) && (source.server || exists(source.level.parent_path() / "server.properties"));
    files[*host] = file_is_newer ? files[*host] : Path();
  }
  return files;
}

std::int64_t import_players(const Source& source, std::deque<LandImport>& lands, Staging& staging, bool replace,
                            Batch& last_commit, anvil::Remarks& remarks) {
  const anvil::Passage& passage = lands.front().passage();
  std::int64_t count = 0;
  for (const auto& [uuid, file] : player_files_of(source)) {
    remarks.now_at("player " + to_string(uuid));
    try {
      const auto known = read_player(staging.storage(), uuid);
      const bool has_profile = known && known->entity && anvil::has_profile_in(*known->entity, passage.world.group);
      const bool is_held =
          known &&
          (!known->entity || (known->owner != Owner::storage && known->entity->player->group == passage.world.group));
      if (is_held || (has_profile && !replace)) {
        remarks.add(
            is_held ? "left out: a player whom the last server had not let go. Start it and stop it, then import again"
                    : "left out: a player who already has belongings in this group. --replace replaces them",
            anvil::Remarks::many_places);
        continue;
      }
      nbt::Compound tags = file.empty() ? *source.host : read_player_file(file);
      // Those who have not come back for years have older files than their world, which the game's upgrade passes over.
      const int version = Fields(&tags).whole("DataVersion", 0);
      anvil::upgrade_player(tags, version >= anvil::oldest_player_version && version < anvil::oldest_version
                                      ? version
                                      : anvil::version_of(tags));
      anvil::ImportedPlayer player = anvil::read_player_tags(std::move(tags), uuid, passage, remarks);
      const PlayerRecord record = known ? anvil::with_imported_profile(*known, player.record) : player.record;
      check_sound(record);
      last_commit.writes[keys::player(uuid)] = encode_record(record);
      staging.put(keys::kept_entity(passage.world.id, uuid), encode_kept(player.kept));
      for (anvil::ImportedEntity& ridden : player.vehicle) {
        const auto is_theirs = [&player](const LandImport& land) {
          return land.passage().world.id == player.record.world;
        };
        std::ranges::find_if(lands, is_theirs)->add_stray(std::move(ridden));
      }
      ++count;
    } catch (const MalformedData& error) {
      remarks.add(fmt::format("left out: a player, since {}", error.what()), anvil::Remarks::many_places);
    }
  }
  return count;
}

}  // namespace orrery::app::moving
