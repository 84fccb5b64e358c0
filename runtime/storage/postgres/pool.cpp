#include "runtime/storage/postgres/pool.hpp"

#include "runtime/storage/storage.hpp"

namespace orrery::postgres {

void Pool::lend(const std::function<void(Connection&)>& work) {
  Connection connection = take();
  try {
    work(connection);
  } catch (const StorageError&) {
    // The others may be as dead, and each would take a whole wait to find that out.
    const std::lock_guard guard(mutex_);
    idle_.clear();
    throw;
  }
  const std::lock_guard guard(mutex_);
  idle_.push_back(std::move(connection));
}

Connection Pool::take() {
  for (const std::lock_guard guard(mutex_); !idle_.empty();) {
    Connection connection = std::move(idle_.back());
    idle_.pop_back();
    if (connection.is_open()) {
      return connection;
    }
  }
  return {address_, patience_ms_};
}

}  // namespace orrery::postgres
