#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/base/bytes.hpp"
#include "runtime/storage/lease.hpp"

namespace orrery {

/// The store could not be read or written. The message names the cause.
struct StorageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// A commit was refused for good, because one of its leases is no longer held.
struct LeaseLost : StorageError {
  using StorageError::StorageError;
};

/// What a commit to a store that several nodes share must be sure of.
struct Claims {
  std::set<Lease> held;
  /// Worlds whose records it reads or writes, whoever holds their leases.
  std::set<LeaseId> touched;
};

/// Changes that become durable together or not at all. The prefixes are erased first.
struct Batch {
  std::vector<std::string> erased_prefixes;
  /// No value erases the key.
  std::map<std::string, std::optional<Bytes>> writes;
};

/// Atomic keyed blobs. Keys are ASCII. Any thread may call; reads see whole commits and do not wait for one under way.
class Storage {
 public:
  virtual ~Storage() = default;

  virtual std::optional<Bytes> read(std::string_view key) = 0;
  /// Visits the keys that start with `prefix`, in order. `visit` must not call the store.
  virtual void scan(std::string_view prefix, const std::function<void(std::string_view, ByteSpan)>& visit) = 0;
  /// The same without the values, which a store need then not read.
  virtual void scan_keys(std::string_view prefix, const std::function<void(std::string_view)>& visit) {
    scan(prefix, [&visit](std::string_view key, ByteSpan /*value*/) { visit(key); });
  }
  /// Returns once the batch is durable. After a StorageError it may be committed again.
  virtual void commit(const Batch& batch) = 0;
  /// Commits what `prepare` makes of the store, as if no other node committed meanwhile. Throws LeaseLost, having
  /// written nothing. A store with one writer has nothing to check.
  virtual void transact(const Claims& /*claims*/, const std::function<Batch(Storage&)>& prepare) {
    commit(prepare(*this));
  }
};

}  // namespace orrery
