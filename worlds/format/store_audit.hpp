#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "runtime/base/uuid.hpp"
#include "worlds/data/ids.hpp"
#include "worlds/model/ids.hpp"

namespace orrery {

class Storage;

/// What one world, or storage, holds.
struct Holdings {
  std::map<EntityKind, std::int64_t> entities;
  /// In containers, in every profile of every player, and lying about.
  std::map<Item, std::int64_t> items;
};

struct Audit {
  /// One line each, naming the record.
  std::vector<std::string> problems;
  std::size_t records = 0;
  std::size_t worlds = 0;
  /// One that several worlds share counts once.
  std::size_t chunks = 0;
  std::size_t players = 0;
  std::size_t travellers = 0;
  std::size_t quarantined = 0;
  /// A traveller counts for its sender until its receiver has taken it. Players who are logged out count for none.
  std::map<WorldId, Holdings> holdings;

  std::int64_t total(EntityKind kind) const;
  std::int64_t total(Item item) const;
};

/// Reads every record, and checks its checksum and form, and that each entity and player has exactly one owner.
/// The store must not change meanwhile. Throws StorageError if it cannot be read.
Audit audit_store(Storage& storage);

}  // namespace orrery
