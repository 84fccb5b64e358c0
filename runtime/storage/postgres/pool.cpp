#include "runtime/storage/postgres/pool.hpp"

#include <chrono>

#include <fmt/core.h>

#include "runtime/storage/postgres/limits.hpp"
#include "runtime/storage/storage.hpp"

namespace orrery::postgres {

/// A place in the line.
class Pool::Turn {
 public:
  explicit Turn(Pool& pool) : pool_(pool) {
    const std::lock_guard guard(pool_.mutex_);
    place_ = pool_.line_.insert(pool_.line_.end(), this);
  }
  Turn(const Turn&) = delete;
  Turn& operator=(const Turn&) = delete;

  ~Turn() {
    const std::lock_guard guard(pool_.mutex_);
    pool_.line_.erase(place_);
    pool_.line_moved_.notify_all();
  }

  bool comes_within(int patience_ms) const {
    std::unique_lock lock(pool_.mutex_);
    return pool_.line_moved_.wait_for(lock, std::chrono::milliseconds(patience_ms), [this] {
      return std::distance(pool_.line_.begin(), place_) < pooled_connections;
    });
  }

 private:
  Pool& pool_;
  std::list<const Turn*>::iterator place_;
};

void Pool::lend(const std::function<void(Connection&)>& work) {
  const Turn turn(*this);
  if (!turn.comes_within(patience_ms_)) {
    throw StorageError(fmt::format("cannot use {}: it has been busy with earlier calls for {} s", address_.label,
                                   patience_ms_ / 1000));
  }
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
