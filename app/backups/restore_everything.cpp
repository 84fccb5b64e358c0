#include "app/backups/restore.hpp"
#include "runtime/storage/copying.hpp"
#include "worlds/format/save_reader.hpp"

namespace orrery::app {

void require_no_other_restore(Storage& store, const std::string& world) {
  if (const auto unfinished = store.read(restoring_key); unfinished && text_of(*unfinished) != world) {
    require_no_unfinished_restore(store);
  }
}

void restore_everything(Storage& backup, Storage& store) {
  require_no_other_restore(store, "");
  store.commit({.erased_prefixes = {""}, .writes = {{std::string(restoring_key), Bytes()}}});
  copy_records(backup, store);
  store.commit({.writes = {{std::string(restoring_key), std::nullopt}}});
}

}  // namespace orrery::app
