#include "app/moving/kept_files.hpp"

#include <fmt/core.h>

#include "app/moving/layout.hpp"
#include "worlds/anvil/level_tags.hpp"
#include "worlds/anvil/tags.hpp"
#include "worlds/format/kept.hpp"

namespace orrery::app::moving {
namespace {

/// Empty for one that an export writes itself, or that the game makes again.
Path place_in_export(const Path& file) {
  const std::string stem = file.stem();
  const Path folder = file.parent_path();
  constexpr std::string_view map = "map_";
  constexpr std::string_view storage = "command_storage_";
  if (folder == "advancements" || folder == "stats") {
    return "players" / file;
  }
  if (folder == "data/minecraft" && std::ranges::count(anvil::level_file_names, stem) > 0) {
    return {};
  }
  if (folder != "data") {
    return file;
  }
  if (stem.starts_with(map) || stem == "idcounts") {
    return saved_data_file({}, "maps/" + (stem == "idcounts" ? "last_id" : stem.substr(map.size())));
  }
  if (stem.starts_with(storage)) {
    return folder / stem.substr(storage.size()) / "command_storage.dat";
  }
  return anvil::is_among(stem, "scoreboard random_sequences stopwatches") ? saved_data_file({}, stem) : Path();
}

bool stays_inside(const Path& place) {
  return !place.empty() && place.is_relative() && std::count(place.begin(), place.end(), "..") == 0;
}

}  // namespace

std::int64_t keep_files(const Path& level, WorldId world, Staging& staging, anvil::Remarks& remarks) {
  std::int64_t count = 0;
  for (const char* folder :
       {"advancements", "stats", "players/advancements", "players/stats", "data", "datapacks", "generated"}) {
    // A link might lead to what is no part of the world.
    if (!is_directory(symlink_status(level / folder))) {
      continue;
    }
    for (const auto& entry : std::filesystem::recursive_directory_iterator(level / folder)) {
      const Path file = entry.path().lexically_relative(level);
      const Path place = place_in_export(file);
      remarks.now_at(file);
      try {
        if (entry.is_symlink()) {
          throw MalformedData("it is a link");
        }
        if (entry.is_regular_file() && stays_inside(place)) {
          const Bytes bytes = read_whole_file(entry.path());
          const auto kept =
              anvil::compound({{"path", {place.string()}}, {"bytes", {nbt::ByteArray(bytes.begin(), bytes.end())}}});
          staging.put(keys::kept_file(world, count++), encode_kept(kept));
        }
      } catch (const MalformedData& error) {
        remarks.add(fmt::format("left out: a file, since {}", error.what()));
      }
    }
  }
  return count;
}

std::int64_t write_kept_files(Storage& storage, WorldId world, const Path& level) {
  std::int64_t count = 0;
  storage.scan(keys::all_kept_files(world), [&](std::string_view /*key*/, ByteSpan record) {
    nbt::Compound kept = decode_kept(record);
    const auto bytes = anvil::take_as<nbt::ByteArray>(kept, "bytes");
    if (const Path place = anvil::take_as<std::string>(kept, "path"); stays_inside(place)) {
      OutputFile(level / place).write(0, Bytes(bytes.begin(), bytes.end()));
      ++count;
    }
  });
  return count;
}

}  // namespace orrery::app::moving
