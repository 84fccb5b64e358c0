#pragma once

#include <memory>
#include <string>

#include "runtime/storage/sqlite_storage.hpp"

namespace orrery::app {

struct StoreLocation {
  /// The setting `storage.url`. Empty stands for SQLite in the data folder.
  std::string url;
  std::string data_folder;
};

/// For a server. Wherever the store is, it creates the data folder and keeps other servers out of it.
Result<std::unique_ptr<Storage>> open_store(const StoreLocation& location, const VetStore& vet = {});

/// For a command that writes while no server runs. It refuses a store that is being served, and keeps servers out.
Result<std::unique_ptr<Storage>> open_store_offline(const StoreLocation& location, const VetStore& vet = {});

/// The store as it is at this moment, whether or not it is being served. It creates and changes nothing.
Result<std::unique_ptr<Storage>> view_store(const StoreLocation& location);

}  // namespace orrery::app
