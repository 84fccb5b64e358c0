#include "app/storage.hpp"

#include "runtime/storage/folder_lock.hpp"
#include "runtime/storage/postgres/postgres_storage.hpp"

namespace orrery::app {
namespace {

/// A node whose store is elsewhere still keeps its log and its control socket in the folder.
class StorageBesideFolder final : public Storage {
 public:
  StorageBesideFolder(FolderLock lock, std::unique_ptr<Storage> store)
      : lock_(std::move(lock)), store_(std::move(store)) {}

  std::optional<Bytes> read(std::string_view key) override { return store_->read(key); }

  void scan(std::string_view prefix, const std::function<void(std::string_view, ByteSpan)>& visit) override {
    store_->scan(prefix, visit);
  }

  void scan_keys(std::string_view prefix, const std::function<void(std::string_view)>& visit) override {
    store_->scan_keys(prefix, visit);
  }

  void commit(const Batch& batch) override { store_->commit(batch); }

  void transact(const Claims& claims, const std::function<Batch(Storage&)>& prepare) override {
    store_->transact(claims, prepare);
  }

 private:
  FolderLock lock_;
  std::unique_ptr<Storage> store_;
};

}  // namespace

Result<std::unique_ptr<Storage>> open_store(const StoreLocation& location, const VetStore& vet) {
  if (location.url.empty()) {
    return open_sqlite_storage(location.data_folder, vet);
  }
  auto lock = FolderLock::take(location.data_folder);
  if (!lock) {
    return lock.error();
  }
  auto store = open_postgres_storage(location.url, vet);
  if (!store) {
    return store.error();
  }
  return {std::make_unique<StorageBesideFolder>(std::move(*lock), std::move(*store))};
}

Result<std::unique_ptr<Storage>> open_store_offline(const StoreLocation& location, const VetStore& vet) {
  return location.url.empty() ? open_sqlite_storage(location.data_folder, vet)
                              : open_postgres_offline(location.url, vet);
}

Result<std::unique_ptr<Storage>> view_store(const StoreLocation& location) {
  return location.url.empty() ? view_sqlite_storage(location.data_folder) : view_postgres_storage(location.url);
}

}  // namespace orrery::app
