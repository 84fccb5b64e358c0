#include <chrono>

#include <fmt/core.h>
#include <unistd.h>

#include "app/moving/kept_files.hpp"
#include "app/moving/land_export.hpp"
#include "app/moving/layout.hpp"
#include "app/moving/moving.hpp"
#include "worlds/anvil/level_tags.hpp"
#include "worlds/anvil/player_tags.hpp"
#include "worlds/anvil/tags.hpp"
#include "worlds/anvil/upgrade/versions.hpp"
#include "worlds/format/kept.hpp"
#include "worlds/format/save_layout.hpp"
#include "worlds/format/save_reader.hpp"
#include "worlds/format/text_codec.hpp"
#include "worlds/generation/generator.hpp"
#include "worlds/shared/shared_state.hpp"

namespace orrery::app::moving {
namespace {

struct LeavingWorld {
  std::string dimension;
  anvil::Passage passage;
  WorldRecord record;
  nbt::Compound files;
};

/// The world first. The oldest overworld of a group takes along the nether and the end that its portals lead to, and
/// the other dimensions that were imported into the group.
std::vector<LeavingWorld> worlds_leaving_with(Storage& storage, const SavedServer& server, const WorldInfo& asked) {
  const auto is_like_asked = [&](const WorldInfo& world) {
    return world.group == asked.group && world.dimension_type == asked.dimension_type;
  };
  const bool leads = without_namespace(asked.dimension_type) == "overworld" &&
                     std::ranges::find_if(server.worlds, is_like_asked)->id == asked.id;
  std::vector<WorldInfo> candidates{asked};
  std::ranges::copy_if(server.worlds, std::back_inserter(candidates), [&](const WorldInfo& world) {
    return leads && world.group == asked.group && world.id != asked.id;
  });
  std::vector<LeavingWorld> leaving;
  std::map<std::string, WorldId, std::less<>> dimensions;
  for (const WorldInfo& world : candidates) {
    nbt::Compound files = read_kept(storage, keys::kept_level(world.id)).value_or(nbt::Compound());
    const auto imported = anvil::take_as<std::string>(files, "dimension");
    const bool has_own_name = world.id != asked.id && !imported.empty() && is_identifier(imported) &&
                              imported.find("..") == std::string::npos;
    const std::string dimension(has_own_name ? imported : without_namespace(world.dimension_type));
    if (dimensions.emplace(dimension, world.id).second) {
      WorldRecord record = read_world_record(storage, world.id);
      const std::uint64_t tick = record.tick - (record.pause.empty() ? 0 : record.pause.begin()->second.ticks);
      leaving.push_back({dimension, {world, tick}, std::move(record), std::move(files)});
    }
  }
  for (LeavingWorld& world : leaving) {
    world.passage.dimensions = dimensions;
  }
  return leaving;
}

void write_saved_data(const Path& folder, const nbt::Compound& files, std::string_view name) {
  if (const nbt::Tag* data = files.find(name)) {
    write_tree_file(saved_data_file(folder, name),
                    anvil::compound({{"DataVersion", {anvil::exported_version}}, {"data", *data}}));
  }
}

void write_level_files(std::vector<LeavingWorld>& worlds, const Path& level) {
  nbt::Compound& files = worlds.front().files;
  for (const LeavingWorld& world : worlds) {
    anvil::write_generator(files, world.passage.world, world.dimension);
  }
  for (const char* generator : {"terrain", "nether", "end"}) {
    const std::string type(dimension_type_of(generator).value());
    anvil::write_generator(files, {.generator = generator, .dimension_type = type}, type);
  }
  for (const char* name : anvil::level_file_names) {
    write_saved_data(level, files, name);
  }
  const auto now = std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now());
  anvil::inside(files, "level").set("LastPlayed", {std::int64_t{now.time_since_epoch().count()}});
  write_tree_file(level / "level.dat", anvil::compound({{"Data", *files.find("level")}}));
}

std::int64_t export_players(Storage& storage, const LeavingWorld& first, const Path& level, anvil::Remarks& remarks) {
  std::vector<Uuid> players;
  storage.scan_keys(keys::all_players, [&players](std::string_view key) {
    players.push_back(parse_uuid(key.substr(keys::all_players.size())).value_or(Uuid{}));
  });
  const anvil::Passage& passage = first.passage;
  const Placement spawn = anvil::spawn_in(first.record, passage.world);
  std::int64_t count = 0;
  for (const Uuid uuid : players) {
    remarks.now_at("player " + to_string(uuid));
    try {
      const PlayerRecord record = read_player(storage, uuid).value_or(PlayerRecord{});
      if (!record.entity) {
        remarks.add("left out: a player who was between worlds. Let the server run for a moment, then export again",
                    anvil::Remarks::many_places);
      } else if (anvil::has_profile_in(*record.entity, passage.world.group)) {
        write_tree_file(
            level / players_folder / (to_string(uuid) + ".dat"),
            anvil::write_player_tags(record, kept_tags_of(storage, passage, uuid), passage, spawn, remarks));
        ++count;
      }
    } catch (const MalformedData& error) {
      remarks.add(fmt::format("left out: a player, since {}", error.what()), anvil::Remarks::many_places);
    }
  }
  return count;
}

std::vector<std::string> write_out(Storage& storage, const SavedServer& server, const WorldInfo& asked,
                                   const Path& level, const Progress& progress) {
  std::vector<LeavingWorld> worlds = worlds_leaving_with(storage, server, asked);
  anvil::Remarks remarks;
  std::vector<std::string> lines;
  const std::int64_t files = write_kept_files(storage, asked.id, level);
  for (LeavingWorld& world : worlds) {
    const Path folder = dimension_folder(level, world.dimension);
    const Tally tally = export_land(storage, world.passage, world.record, folder, remarks, progress);
    lines.push_back(
        fmt::format("{} as {}: {}", world.passage.world.name, with_namespace(world.dimension), tally.text()));
    anvil::write_level(world.files, world.record, world.passage, day_time(*server.shared, asked.group, server.cycle));
    for (const char* name : anvil::dimension_file_names) {
      write_saved_data(folder, world.files, name);
    }
    remarks.now_at(world.passage.world.name);
    for (auto left = world.record.quarantine.size() + world.record.arrivals.size() + world.record.departures.size();
         left > 0; --left) {
      remarks.add("left out: an entity that was in quarantine or between worlds");
    }
  }
  write_level_files(worlds, level);
  lines.push_back(fmt::format("players: {}", export_players(storage, worlds.front(), level, remarks)));
  lines.push_back(fmt::format("files that an import kept: {}", files));
  std::ranges::move(remarks.lines(), std::back_inserter(lines));
  return lines;
}

}  // namespace

Summary export_level(Storage& storage, const std::string& world, const std::string& folder, const Progress& progress) {
  Path partial;
  try {
    const SavedServer server = read_server(storage);
    const auto asked = std::ranges::find(server.worlds, world, &WorldInfo::name);
    if (asked == server.worlds.end()) {
      return Error{fmt::format("there is no world named '{}'", world)};
    }
    // Without any slash at its end.
    const Path target = (weakly_canonical(std::filesystem::absolute(folder)) / "").parent_path();
    if (exists(target) && (!is_directory(target) || !is_empty(target))) {
      return Error{fmt::format("{} is already there. Give a folder that is new or empty", folder)};
    }
    partial = fmt::format("{}.partial-{}", target.string(), getpid());
    remove_all(partial);
    std::vector<std::string> lines = write_out(storage, server, *asked, partial, progress);
    rename_durably(partial, target);
    lines.insert(lines.begin(), printable(fmt::format("Exported a 26.1 world to {}", target.string())));
    return lines;
  } catch (const std::runtime_error& error) {
    std::error_code ignored;
    remove_all(partial, ignored);
    return Error{error.what()};
  }
}

}  // namespace orrery::app::moving
