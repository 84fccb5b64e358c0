#include "actors/plugins/plugin_folder.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>

#include <fmt/core.h>

#include "worlds/scripts/limits.hpp"

namespace orrery::actors {
namespace {

namespace fs = std::filesystem;

std::string lower_case(std::string text) {
  for (char& letter : text) {
    letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  }
  return text;
}

/// Editors leave such files.
bool is_hidden(const fs::path& path) {
  return path.filename().string().starts_with('.');
}

bool is_test(const fs::path& path) {
  return lower_case(path.filename()).ends_with(".test.lua");
}

bool is_source(const fs::path& path) {
  const std::string name = lower_case(path.filename());
  return name.ends_with(".lua") && !name.ends_with(".d.lua") && !is_test(path);
}

/// These throw std::runtime_error.
PluginFile read_lua_file(const fs::path& path, std::string name) {
  if (fs::file_size(path) > scripts::limits::source_bytes) {
    throw std::runtime_error(fmt::format("{} is larger than {} KiB", name, scripts::limits::source_bytes / 1024));
  }
  std::ifstream file(path, std::ios::binary);
  if (!file) {
    throw std::runtime_error(name + " cannot be read");
  }
  return {std::move(name), {std::istreambuf_iterator<char>(file), {}}};
}

std::vector<PluginFile> read_tree(const fs::path& folder, const std::string& prefix, bool (*wanted)(const fs::path&)) {
  std::vector<PluginFile> files;
  for (auto next = fs::recursive_directory_iterator(folder); next != fs::recursive_directory_iterator(); ++next) {
    if (is_hidden(*next)) {
      next.disable_recursion_pending();
    } else if (wanted(*next) && files.size() <= scripts::limits::files * scripts::limits::plugins) {
      files.push_back(read_lua_file(*next, prefix + next->path().lexically_relative(folder).generic_string()));
    }
  }
  std::ranges::sort(files, {}, &PluginFile::path);
  return files;
}

Result<std::vector<PluginFile>> read_plugin(const fs::path& path, const std::string& name) {
  try {
    if (!fs::is_directory(path)) {
      return std::vector{read_lua_file(path, name + ".lua")};
    }
    std::vector<PluginFile> files = read_tree(path, name + "/", is_source);
    const auto is_first = [&name](const PluginFile& file) { return lower_case(file.path) == name + "/init.lua"; };
    std::stable_partition(files.begin(), files.end(), is_first);
    return files.empty() || is_first(files.front()) ? Result(std::move(files)) : Error{"its folder has no init.lua"};
  } catch (const std::runtime_error& error) {
    return Error{error.what()};
  }
}

}  // namespace

Result<scripts::PluginFolder> read_plugin_folder(const PluginSettings& settings) {
  std::map<std::string, Result<std::vector<PluginFile>>> found;
  try {
    const bool absent = settings.folder.empty() || (settings.folder_is_default && !fs::exists(settings.folder));
    for (const fs::directory_entry& entry :
         absent ? fs::directory_iterator() : fs::directory_iterator(settings.folder)) {
      if (is_hidden(entry) || (!entry.is_directory() && !is_source(entry))) {
        continue;
      }
      const std::string name = lower_case(entry.is_directory() ? entry.path().filename() : entry.path().stem());
      auto files = read_plugin(entry, name);
      if ((!files || !files->empty()) && !found.emplace(name, std::move(files)).second) {
        found.at(name) = Error{"two files or folders have its name"};
      }
    }
  } catch (const fs::filesystem_error& error) {
    return Error{fmt::format("cannot read the folder of plugins {}: {}", settings.folder, error.code().message())};
  }
  scripts::PluginFolder folder{.forwards_writes = settings.forwards_writes};
  for (auto& [name, files] : found) {
    folder.sources.push_back({name, std::move(files)});
  }
  return folder;
}

Result<std::vector<PluginFile>> read_plugin_tests(const std::string& folder) {
  try {
    return read_tree(folder, "", is_test);
  } catch (const std::runtime_error& error) {
    return Error{error.what()};
  }
}

}  // namespace orrery::actors
