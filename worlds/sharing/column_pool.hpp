#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <utility>

#include "worlds/sharing/chunk_index.hpp"

namespace orrery {

struct Column;

/// Gives all the worlds that load one record of terrain the same Column. It keeps none alive. For one thread.
class ColumnPool {
 public:
  /// Throws MalformedData, naming the key.
  std::shared_ptr<const Column> column_of(const FoundRecord& record);

 private:
  /// By key and hash, since a record that only one world holds is overwritten in place.
  std::map<std::pair<std::string, std::uint64_t>, std::weak_ptr<const Column>> columns_;
  std::size_t size_after_sweep_ = 0;
};

}  // namespace orrery
