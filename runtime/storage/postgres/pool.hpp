#pragma once

#include <functional>
#include <mutex>
#include <vector>

#include "runtime/storage/postgres/connection.hpp"

namespace orrery::postgres {

/// Lends each caller a connection of its own, so that none waits for another. Any thread may call.
class Pool {
 public:
  Pool(Address address, int patience_ms) : address_(std::move(address)), patience_ms_(patience_ms) {}

  /// `work` must leave no transaction open, unless it throws.
  void lend(const std::function<void(Connection&)>& work);

 private:
  Connection take();

  Address address_;
  int patience_ms_;
  std::mutex mutex_;
  std::vector<Connection> idle_;
};

}  // namespace orrery::postgres
