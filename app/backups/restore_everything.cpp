#include "app/backups/restore.hpp"
#include "runtime/storage/copying.hpp"
#include "worlds/format/save_reader.hpp"

namespace orrery::app {

void restore_everything(Storage& backup, Storage& store) {
  store.commit({.erased_prefixes = {""}, .writes = {{std::string(restoring_key), Bytes()}}});
  copy_records(backup, store);
  store.commit({.writes = {{std::string(restoring_key), std::nullopt}}});
}

}  // namespace orrery::app
