#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/moving/workers.hpp"
#include "runtime/base/result.hpp"
#include "runtime/storage/storage.hpp"

// `orrery import` and `orrery export`, as docs/moving.md describes them. Each gives the lines of its summary.
namespace orrery::app::moving {

struct ImportOptions {
  std::string folder;
  std::string data_folder;
  std::optional<std::string> name;
  std::optional<std::string> generator;
  bool replace = false;
  /// The one that the settings give the world, into which the server would move it without its players' belongings.
  std::optional<std::string> group;
};

/// It is called only once the source is known to be of use.
using OpenStore = std::function<Result<std::unique_ptr<Storage>>()>;
using Summary = Result<std::vector<std::string>>;

/// One last commit makes the worlds and their players appear. Until then the store is as it was for a server.
Summary import_level(const ImportOptions& options, const OpenStore& open_store, const Progress& progress);

/// The folder must be new or empty, and gets its name only once it is whole. The store must not change meanwhile.
Summary export_level(Storage& storage, const std::string& world, const std::string& folder, const Progress& progress);

}  // namespace orrery::app::moving
