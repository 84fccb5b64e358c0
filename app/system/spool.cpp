#include "app/system/spool.hpp"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <utility>

#include <fmt/core.h>

namespace orrery::app {
namespace {

/// Lines are joined up to this size: few enough writes, yet progress shows even on a slow destination.
constexpr std::size_t batch_bytes = 4096;
/// At the end, a destination that takes nothing for this long is given up.
constexpr std::chrono::seconds patience{1};

}  // namespace

struct Spool::Parts {
  void add(std::string_view text) {
    if (batches.empty() || batches.back().size() >= batch_bytes) {
      batches.emplace_back();
    }
    batches.back() += text;
    backlog_bytes += text.size();
    changed.notify_all();
  }

  void run(const std::function<void(const std::string&)>& write) {
    std::unique_lock lock(mutex);
    while (true) {
      changed.wait(lock, [&] { return closing || !batches.empty(); });
      if (batches.empty()) {
        return;
      }
      const std::string batch = std::move(batches.front());
      batches.pop_front();
      lock.unlock();
      write(batch);
      lock.lock();
      backlog_bytes -= batch.size();
      if (dropped > 0 && backlog_bytes < log_backlog_bytes / 2) {
        add(fmt::format("({} log lines were dropped: this output could not keep up)\n", std::exchange(dropped, 0)));
      }
      changed.notify_all();
    }
  }

  std::mutex mutex;
  std::condition_variable changed;
  std::deque<std::string> batches;
  /// Counts the batch that is being written too.
  std::size_t backlog_bytes = 0;
  std::size_t dropped = 0;
  bool closing = false;
  std::thread thread;
};

Spool::Spool(std::function<void(const std::string&)> write) : parts_(std::make_shared<Parts>()) {
  parts_->thread = std::thread([parts = parts_, write = std::move(write)] { parts->run(write); });
}

Spool::~Spool() {
  {
    const std::lock_guard lock(parts_->mutex);
    parts_->closing = true;
    parts_->changed.notify_all();
  }
  if (drain()) {
    parts_->thread.join();
  } else {
    parts_->thread.detach();
  }
}

bool Spool::drain() {
  std::unique_lock lock(parts_->mutex);
  while (const std::size_t before = parts_->backlog_bytes) {
    if (!parts_->changed.wait_for(lock, patience, [&] { return parts_->backlog_bytes != before; })) {
      return false;
    }
  }
  return true;
}

void Spool::offer(std::string_view line) {
  const std::lock_guard lock(parts_->mutex);
  if (parts_->dropped > 0 || parts_->backlog_bytes >= log_backlog_bytes) {
    ++parts_->dropped;
  } else {
    parts_->add(line);
  }
}

void Spool::put(std::string_view text) {
  const std::lock_guard lock(parts_->mutex);
  parts_->add(text);
}

bool Spool::full() const {
  const std::lock_guard lock(parts_->mutex);
  return parts_->backlog_bytes >= full_bytes;
}

}  // namespace orrery::app
