#include "app/moving/source.hpp"

#include <boost/algorithm/string/trim.hpp>
#include <fmt/core.h>

#include "app/moving/layout.hpp"
#include "app/server_files/server_files.hpp"
#include "app/server_files/translation.hpp"
#include "app/settings/text_file.hpp"
#include "app/settings/values.hpp"
#include "worlds/anvil/level_tags.hpp"
#include "worlds/anvil/packing.hpp"
#include "worlds/anvil/upgrade/upgrade.hpp"
#include "worlds/anvil/upgrade/versions.hpp"

namespace orrery::app::moving {
namespace {

bool is_level(const Path& folder) {
  return std::ranges::any_of(std::array{"level.dat", "region", "DIM-1", "DIM1", "dimensions"},
                             [&folder](const char* name) { return exists(folder / name); });
}

/// The `Data` of level.dat or else, as in the game, of the copy beside it. Empty if there is neither.
nbt::Compound read_level_data(const Path& level) {
  if (InputFile(level / "session.lock").is_locked()) {
    throw std::runtime_error(fmt::format("a game is using {}: stop it first, or import a copy", level.string()));
  }
  std::string damage;
  for (const char* name : {"level.dat", "level.dat_old"}) {
    nbt::Compound data;
    try {
      nbt::Compound root = exists(level / name) ? read_tree_file(level / name) : nbt::Compound();
      data = anvil::take_as<nbt::Compound>(root, "Data");
    } catch (const MalformedData& error) {
      damage = damage.empty()
                   ? fmt::format("{} is damaged, or is not Java Edition's: {}", (level / name).string(), error.what())
                   : damage;
    }
    if (!data.entries().empty()) {
      const auto refusal = anvil::refusal_of_version(Fields(&data).whole("DataVersion", 0));
      return refusal ? throw std::runtime_error(fmt::format("cannot import {}: its {}", level.string(), *refusal))
                     : data;
    }
  }
  return damage.empty() ? nbt::Compound()
                        : throw std::runtime_error(damage + ". Without it, the land and the players can be imported");
}

/// From the first of these places that has it.
void add_saved_data(nbt::Compound& files, const std::string& name, const std::vector<Path>& places,
                    anvil::Remarks& remarks) {
  const auto found = std::ranges::find_if(places, [](const Path& place) { return exists(place); });
  try {
    if (found != places.end()) {
      nbt::Compound root = read_tree_file(*found);
      anvil::move_entry(root, "data", files, name);
    }
  } catch (const MalformedData& error) {
    remarks.now_at(*found);
    remarks.add(fmt::format("left out: a damaged file, since {}", error.what()));
  }
}

SourceDimension describe_dimension(const std::string& name, const Path& folder, const Path& level,
                                   anvil::Remarks& remarks) {
  SourceDimension dimension{name, folder};
  nbt::Compound data = read_level_data(level);
  const int version = Fields(&data).whole("DataVersion", anvil::exported_version);
  if (const auto host = anvil::uuid_in(Fields(data.find("Player")).find("UUID"))) {
    data.set("singleplayer_uuid", anvil::uuid_tag(*host));
  }
  data.erase("Player");
  dimension.files.set("level", {std::move(data)});
  for (const std::string file : anvil::level_file_names) {
    // Paper gives each dimension its own.
    add_saved_data(dimension.files, file, {saved_data_file(folder, file), saved_data_file(level, file)}, remarks);
  }
  for (const std::string file : anvil::dimension_file_names) {
    add_saved_data(dimension.files, file, {saved_data_file(folder, file), folder / "data" / (file + ".dat")}, remarks);
  }
  add_saved_data(dimension.files, "chunks", {folder / "data/chunks.dat"}, remarks);
  anvil::upgrade_level(dimension.files, version);
  return dimension;
}

bool has_land(const Path& folder) {
  return !regions_in(folder / "region").empty();
}

/// Returns the folders of the levels that they are in.
std::vector<Path> add_standard_dimensions(Source& source, anvil::Remarks& remarks) {
  constexpr std::array old_folders{"", "DIM-1", "DIM1"};
  constexpr std::array paper_suffixes{"", "_nether", "_the_end"};
  std::vector<Path> levels;
  for (std::size_t index = 0; index < standard_dimensions.size(); ++index) {
    const std::string name(standard_dimensions[index]);
    const Path paper_level = source.level.string() + paper_suffixes[index];
    const Path modern = dimension_folder(source.level, name);
    const bool is_apart = !has_land(modern) && has_land(paper_level / old_folders[index]);
    const Path level = is_apart ? paper_level : source.level;
    levels.push_back(weakly_canonical(level));
    const Path folder = has_land(modern) ? modern : level / old_folders[index];
    (has_land(folder) ? source.dimensions : source.unvisited)
        .push_back(describe_dimension(name, folder, level, remarks));
  }
  return levels;
}

void add_other_dimensions(Source& source, const Path& folder, const std::string& name, anvil::Remarks& remarks) {
  const std::string_view short_name = without_namespace(name);
  if (!has_land(folder)) {
    for (const Path& inner : entries_of(folder)) {
      const char* separator = name.empty() ? "" : name.find(':') == std::string::npos ? ":" : "/";
      if (is_directory(symlink_status(inner))) {
        add_other_dimensions(source, inner, name + separator + inner.filename().string(), remarks);
      }
    }
  } else if (!name.empty() && std::ranges::count(standard_dimensions, short_name) == 0) {
    source.dimensions.push_back(describe_dimension(std::string(short_name), folder, source.level, remarks));
  }
}

/// The server's difficulty takes the place of the level's. Its switches count where the level has no such rules.
void apply_properties(Source& source, std::optional<Difficulty> difficulty) {
  const auto text = read_typed_file(*source.server / "server.properties", anvil::max_unpacked_bytes);
  const Properties properties = parse_properties(text ? *text : "");
  const auto apply_to = [&](SourceDimension& dimension) {
    if (difficulty) {
      anvil::inside(anvil::inside(dimension.files, "level"), "difficulty_settings")
          .set("difficulty", {std::string(names_of(*difficulty).at(static_cast<std::size_t>(*difficulty)))});
    }
    nbt::Compound& rules = anvil::inside(dimension.files, "game_rules");
    for (const auto& [key, rule] : properties_that_became_rules) {
      const auto on = parse_boolean(properties.contains(key) ? boost::trim_copy(properties.at(key)) : "");
      if (on && rules.find(with_namespace(rule)) == nullptr) {
        rules.set(with_namespace(rule), anvil::flag_tag(*on));
      }
    }
  };
  std::ranges::for_each(source.dimensions, apply_to);
  std::ranges::for_each(source.unvisited, apply_to);
}

bool has_level_file(const Path& folder) {
  std::error_code unreadable;
  return exists(folder / "level.dat", unreadable);
}

/// As against one whose `level-name` is mistyped, or is a link to a disk that is not there.
bool has_no_world_yet(const Source& source) {
  return source.server && exists(*source.server / "server.properties") && !exists(symlink_status(source.level)) &&
         std::ranges::none_of(entries_of(*source.server), has_level_file);
}

}  // namespace

Source find_source(const Path& folder, anvil::Remarks& remarks) {
  if (!is_directory(folder)) {
    throw std::runtime_error(
        fmt::format("{} is not a folder. Give a world's folder or a server's, unpacked", folder.string()));
  }
  Source source{.level = canonical(folder)};
  std::optional<Difficulty> difficulty;
  if (!is_level(source.level)) {
    const auto properties = read_level_properties(source.level);
    if (!properties) {
      throw std::runtime_error(properties.error().message);
    }
    source.server = source.level;
    // Paper's other levels lie beside this name, even if it is a link.
    source.level = ((source.level / properties->name).lexically_normal() / "").parent_path();
    difficulty = properties->difficulty;
  }
  const std::vector<Path> levels = add_standard_dimensions(source, remarks);
  add_other_dimensions(source, source.level / "dimensions", "", remarks);
  if (source.dimensions.empty() && !has_no_world_yet(source)) {
    throw std::runtime_error(fmt::format(
        "{} has no region files. Give the folder that holds level.dat, or the one that holds server.properties",
        source.level.string()));
  }
  if (source.server) {
    apply_properties(source, difficulty);
  }
  nbt::Compound data = read_level_data(source.level);
  if (auto* host = anvil::edit_as<nbt::Compound>(data, "Player")) {
    anvil::move_entry(data, "DataVersion", source.host.emplace(std::move(*host)), "DataVersion");
  }
  for (const Path& other : source.server ? entries_of(*source.server) : std::vector<Path>()) {
    if (has_level_file(other) && std::ranges::count(levels, canonical(other)) == 0) {
      remarks.now_at(other.filename());
      remarks.add("left out: another of the server's worlds. Import its folder with --name",
                  anvil::Remarks::many_places);
    }
  }
  return source;
}

}  // namespace orrery::app::moving
