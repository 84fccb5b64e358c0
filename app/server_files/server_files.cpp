#include "app/server_files/server_files.hpp"

#include <fmt/core.h>

#include "app/hosting/icon.hpp"
#include "app/server_files/lists.hpp"
#include "app/settings/sources.hpp"
#include "app/settings/text_file.hpp"
#include "app/settings/toml_file.hpp"
#include "app/system/new_file.hpp"
#include "worlds/format/save_layout.hpp"
#include "worlds/format/save_reader.hpp"
#include "worlds/format/text_codec.hpp"

namespace orrery::app {
namespace {

constexpr std::size_t largest_server_file_bytes = 1 << 20;

bool is_there(const std::filesystem::path& path) {
  std::error_code ignored;
  return exists(symlink_status(path, ignored));
}

/// Empty if there is no such file.
Result<std::string> read_server_file(const std::filesystem::path& path) {
  return is_there(path) ? read_typed_file(path, largest_server_file_bytes) : std::string();
}

Result<Translation> read_translation(const std::filesystem::path& folder) {
  const auto text = read_server_file(folder / "server.properties");
  const auto newer = folder / "config" / "paper-global.yml";
  const auto paper = read_server_file(is_there(newer) ? newer : folder / "paper.yml");
  if (!text || !paper) {
    return text ? paper.error() : text.error();
  }
  const Properties properties = parse_properties(*text);
  const Translation translation = translate_properties(properties, *paper, true);
  return is_there(folder / translation.level.name) ? translation : translate_properties(properties, *paper, false);
}

/// Gives the line that says where `bytes` went.
Result<std::string> place_file(const std::string& what, const std::filesystem::path& wanted, const std::string& bytes) {
  // With its store in PostgreSQL, nothing has made the folder. If this fails, so does the writing.
  std::error_code ignored;
  create_directories(wanted.parent_path(), ignored);
  const auto present = read_text(wanted, bytes.size());
  const bool is_taken = is_there(wanted) && (!present || *present != bytes);
  const std::string path = wanted.string() + (is_taken ? ".imported" : "");
  if (const auto error = write_new_file(path, bytes)) {
    return *error;
  }
  return fmt::format("{}: written to {}{}", what, path,
                     is_taken ? ", and not in use, since " + wanted.filename().string() + " was already there" : "");
}

std::vector<std::string> bring_lists(const std::string& folder, const Translation& translation, Storage& storage) {
  const SavedServer saved = read_server(storage);
  const auto state = std::make_shared<SharedState>(*saved.shared);
  std::vector<std::string> lines = add_lists(folder, translation.uuids, unix_now(), *state);
  state->whitelist_on |= translation.whitelist_on;
  if (state->whitelist_on) {
    lines.push_back(
        fmt::format("The whitelist is on: only operators and its {} player(s) can join", state->whitelist.size()));
  }
  if (*state != *saved.shared) {
    storage.commit(changes_to_save(state, saved.cycle).encoded());
  }
  return lines;
}

}  // namespace

Result<LevelProperties> read_level_properties(const std::string& server_folder) {
  const auto translation = read_translation(server_folder);
  return translation ? Result<LevelProperties>(translation->level) : translation.error();
}

Result<std::vector<std::string>> import_server_files(const std::string& server_folder, const std::string& data_folder,
                                                     Storage& storage) {
  const std::filesystem::path from = server_folder;
  const std::filesystem::path to = data_folder;
  const auto translation = read_translation(from);
  if (!translation) {
    return translation.error();
  }
  std::vector<std::string> lines;
  try {
    // The lists come first, so that a failure never leaves a server with its settings and without its whitelist.
    lines = bring_lists(server_folder, *translation, storage);
  } catch (const std::runtime_error& error) {
    return Error{error.what()};
  }
  if (is_there(from / "server.properties")) {
    const auto line = place_file("server.properties", to / settings_file_name, translation->settings);
    if (!line) {
      return line.error();
    }
    lines.push_back(*line);
    lines.insert(lines.end(), translation->notes.begin(), translation->notes.end());
  }
  if (is_there(from / icon_file_name)) {
    const auto icon = read_icon(from / icon_file_name);
    const auto line = icon ? place_file("The icon", to / icon_file_name, *icon) : icon;
    lines.push_back(line ? *line : "The icon was not brought: " + line.error().message);
  }
  for (std::string& line : lines) {
    line = printable(line);
  }
  return lines;
}

}  // namespace orrery::app
