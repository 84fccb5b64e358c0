#include "worlds/sharing/column_pool.hpp"

#include "runtime/tick/hasher.hpp"
#include "worlds/format/record_reading.hpp"
#include "worlds/model/column.hpp"

namespace orrery {

std::shared_ptr<const Column> ColumnPool::column_of(const FoundRecord& record) {
  if (columns_.size() > 2 * size_after_sweep_) {
    std::erase_if(columns_, [](const auto& entry) { return entry.second.expired(); });
    size_after_sweep_ = columns_.size();
  }
  auto& known = columns_[{record.key, hash_bytes(record.bytes.data(), record.bytes.size())}];
  auto column = known.lock();
  if (!column) {
    column = std::make_shared<const Column>(decode_under<Column>(record.key, record.bytes));
    known = column;
  }
  return column;
}

}  // namespace orrery
