#include "worlds/commands/plugins/shared_writes.hpp"

#include <fmt/core.h>

#include "worlds/scripts/engine/plain_data.hpp"
#include "worlds/scripts/limits.hpp"
#include "worlds/scripts/stores.hpp"

namespace orrery::commands {
namespace {

const SharedPluginValues nothing_stored;

}  // namespace

SharedWrites::SharedWrites(const SharedPluginValues* stored, SharedPluginValues& written)
    : stored_(stored != nullptr ? *stored : nothing_stored), written_(written) {
  for (const auto& [key, data] : stored_) {
    bytes_[key.plugin] += written_.contains(key) ? 0 : scripts::entry_size(key.name, data);
  }
  for (const auto& [key, data] : written_) {
    bytes_[key.plugin] += scripts::entry_size(key.name, data);
  }
}

PlainData SharedWrites::value_at(const PluginKey& key) const {
  return written_.contains(key) ? written_.at(key) : stored_.contains(key) ? stored_.at(key) : PlainData();
}

Result<PlainData> SharedWrites::apply(const std::string& plugin, const asks::SetShared& set) {
  const PluginKey key{plugin, set.key};
  const std::size_t bytes =
      bytes_[plugin] - scripts::entry_size(set.key, value_at(key)) + scripts::entry_size(set.key, set.data);
  if (bytes > scripts::limits::shared_store_bytes) {
    return Error{fmt::format("a plugin may keep at most {} KiB in the shared store",
                             scripts::limits::shared_store_bytes / 1024)};
  }
  bytes_[plugin] = bytes;
  return written_[key] = set.data;
}

Result<PlainData> SharedWrites::apply(const std::string& plugin, const asks::AddShared& add) {
  const PlainData before = value_at({plugin, add.key});
  const auto count = before.empty() ? 0 : scripts::plain::as_integer(before);
  std::int64_t sum = 0;
  if (!count || __builtin_add_overflow(*count, add.amount, &sum)) {
    return Error{fmt::format("shared value {} {}", add.key, count ? "would overflow" : "is not an integer")};
  }
  if (sum < add.floor.value_or(sum)) {
    return Error{fmt::format("shared value {} is only {}", add.key, *count)};
  }
  return apply(plugin, asks::SetShared{add.key, scripts::plain::integer(sum)});
}

}  // namespace orrery::commands
