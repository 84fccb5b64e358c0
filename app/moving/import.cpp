#include <fmt/core.h>

#include "app/moving/import_plan.hpp"
#include "app/moving/kept_files.hpp"
#include "app/moving/player_import.hpp"
#include "app/server_files/server_files.hpp"
#include "worlds/anvil/level_tags.hpp"
#include "worlds/anvil/upgrade/versions.hpp"
#include "worlds/format/kept.hpp"
#include "worlds/format/record.hpp"
#include "worlds/format/soundness.hpp"
#include "worlds/format/text_codec.hpp"
#include "worlds/shared/shared_state.hpp"

namespace orrery::app::moving {
namespace {

void require_some_land(const std::deque<LandImport>& lands, const Path& level) {
  std::string refusal;
  for (const LandImport& land : lands) {
    if (land.findings().tally.chunks > 0) {
      return;
    }
    refusal = std::max(refusal, land.findings().refusal);
  }
  throw std::runtime_error(
      fmt::format("cannot import {}: {}", level.string(),
                  refusal.empty() ? "it has no finished chunks" : "no chunk can be read, since " + refusal));
}

nbt::Compound files_to_keep(const SourceDimension& dimension) {
  nbt::Compound files = dimension.files;
  files.set("dimension", {dimension.name});
  if (Fields(files.find("level")).whole("DataVersion", 0) < anvil::since::one_seed) {
    // 26.1 could not read these generators' settings.
    anvil::inside(files, "world_gen_settings").erase("dimensions");
  }
  return files;
}

WorldRecord finish_world(const PlannedWorld& planned, LandImport& land, Staging& staging, Batch& last_commit,
                         anvil::Remarks& remarks) {
  const WorldInfo& world = planned.passage.world;
  remarks.now_at(world.name);
  WorldRecord record = anvil::read_level(planned.dimension.files, planned.passage, remarks);
  land.finish(record);
  check_sound(record);
  remarks.absorb(land.findings().remarks);
  staging.put(keys::kept_level(world.id), encode_kept(files_to_keep(planned.dimension)));
  last_commit.writes[keys::catalog(world.id)] = encode_record(world);
  last_commit.writes[keys::world_record(world.id)] = encode_record(record);
  last_commit.writes[keys::summary(world.id)] =
      encode_record(WorldSummary{.tick = record.tick, .restless = !record.forced_chunks.empty()});
  return record;
}

/// A group has one time of day, which stays if it has a world that does.
void set_clock(const PlannedWorld& first, const WorldRecord& record, const SavedServer& server, Batch& last_commit) {
  const std::string& group = first.passage.world.group;
  const auto stays_in_group = [&](const WorldInfo& world) {
    return world.group == group && !last_commit.writes.contains(keys::catalog(world.id));
  };
  if (std::ranges::any_of(server.worlds, stays_in_group) && first.dimension.name != "overworld") {
    return;
  }
  SharedState shared = *server.shared;
  const bool stands_still = record.game_rules.contains(GameRule::advance_time);
  apply(shared, {writes::SetClock{group, server.cycle, anvil::day_time_of(first.dimension.files), stands_still}});
  last_commit.writes[std::string(keys::shared)] = encode_record(shared);
}

void describe_world(const PlannedWorld& planned, const LandImport::Findings& found, std::vector<std::string>& lines) {
  const WorldInfo& world = planned.passage.world;
  if (found.tally.chunks == 0) {
    lines.push_back(fmt::format("{}: no land came, so the generator {} makes all of it", world.name, world.generator));
    return;
  }
  lines.push_back(fmt::format("{}: {}", world.name, found.tally.text()));
  lines.push_back(fmt::format(
      "  Beyond them, and in the place of {} unfinished chunks, the generator {} makes new land. {}",
      found.unfinished_chunks, world.generator,
      planned.is_seamless ? "Its ground is the same" : "It does not match, so expect a step or a cliff at the edge"));
}

std::vector<std::string> bring_in(const Source& source, std::vector<PlannedWorld> worlds, Storage& storage,
                                  bool replace, anvil::Remarks& remarks, const Progress& progress) {
  const SavedServer server = read_server(storage);
  Batch last_commit = make_room(source, worlds, storage, server, replace).encoded_for(storage);
  std::vector<WorldId> ids;
  std::ranges::transform(worlds, std::back_inserter(ids),
                         [](const PlannedWorld& planned) { return planned.passage.world.id; });
  Staging staging(storage, ids);
  std::deque<LandImport> lands;
  for (const PlannedWorld& planned : worlds) {
    lands.emplace_back(planned.dimension.folder, planned.passage, staging).read_regions(progress);
  }
  require_some_land(lands, source.level);
  const std::int64_t players = import_players(source, lands, staging, replace, last_commit, remarks);
  const std::int64_t files = keep_files(source.level, ids.front(), staging, remarks);
  std::vector<std::string> lines{printable(
      fmt::format("Imported {} into the group {}", source.level.string(), worlds.front().passage.world.group))};
  for (std::size_t index = 0; index < worlds.size(); ++index) {
    const WorldRecord record = finish_world(worlds[index], lands[index], staging, last_commit, remarks);
    if (index == 0) {
      set_clock(worlds.front(), record, server, last_commit);
    }
    describe_world(worlds[index], lands[index].findings(), lines);
  }
  staging.flush();
  staging.add_finishing(last_commit);
  storage.commit(last_commit);
  lines.push_back(fmt::format("players: {}", players));
  lines.push_back(fmt::format("files kept only for an export, such as maps, advancements and data packs: {}", files));
  lines.push_back(fmt::format("New players start in {}, the oldest world", read_server(storage).worlds.front().name));
  return lines;
}

void require_data_outside(const Source& source, const Path& data_folder) {
  const auto holds_data = [&](const SourceDimension& dimension) { return lies_within(data_folder, dimension.folder); };
  if (lies_within(data_folder, source.level) || std::ranges::any_of(source.dimensions, holds_data)) {
    throw std::runtime_error("the data folder lies within the world that is to be imported. Give another with --data");
  }
}

}  // namespace

Summary import_level(const ImportOptions& options, const OpenStore& open_store, const Progress& progress) try {
  anvil::Remarks remarks;
  const Source source = find_source(options.folder, remarks);
  require_data_outside(source, options.data_folder);
  std::vector<PlannedWorld> worlds = plan_worlds(source, options);
  const auto opened = open_store();
  if (!opened) {
    return opened.error();
  }
  Storage& storage = **opened;
  forget_unfinished_imports(storage);
  std::vector<std::string> lines;
  try {
    lines = worlds.empty()
                ? std::vector{printable(fmt::format("No world came, since there is no {}: only settings and lists",
                                                    source.level.string()))}
                : bring_in(source, std::move(worlds), storage, options.replace, remarks, progress);
  } catch (const StorageError&) {
    // What it has left is erased by the next import or start.
    throw;
  } catch (const std::runtime_error&) {
    forget_unfinished_imports(storage);
    throw;
  }
  std::ranges::move(remarks.lines(), std::back_inserter(lines));
  if (source.server) {
    const auto settings = import_server_files(*source.server, options.data_folder, storage);
    if (!settings) {
      return Error{"the worlds came, but the settings and lists did not: " + settings.error().message};
    }
    lines.insert(lines.end(), settings->begin(), settings->end());
  }
  return lines;
} catch (const std::runtime_error& error) {
  return Error{error.what()};
}

}  // namespace orrery::app::moving
