#pragma once

#include <condition_variable>
#include <functional>
#include <list>
#include <mutex>
#include <vector>

#include "runtime/storage/postgres/connection.hpp"

namespace orrery::postgres {

/// Lends each of a few callers a connection of its own. More wait in line, within the patience. Any thread may call.
class Pool {
 public:
  Pool(Address address, int patience_ms) : address_(std::move(address)), patience_ms_(patience_ms) {}

  /// `work` must leave no transaction open, unless it throws.
  void lend(const std::function<void(Connection&)>& work);

 private:
  class Turn;

  Connection take();

  Address address_;
  int patience_ms_;
  std::mutex mutex_;
  std::vector<Connection> idle_;
  /// Those who have a connection, and then those who wait.
  std::list<const Turn*> line_;
  std::condition_variable line_moved_;
};

}  // namespace orrery::postgres
