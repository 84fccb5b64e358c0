#include "worlds/store/timer_index.hpp"

#include <algorithm>

#include "worlds/store/chunk_table.hpp"

namespace orrery {

void TimerIndex::move(TimerKey key, const std::optional<Timer>& from, const std::optional<Timer>& to) {
  auto& by_chunk = queues_.at(static_cast<std::size_t>(key.kind));
  const auto queue = by_chunk.try_emplace(key.at.chunk()).first;
  if (from) {
    queue->second.erase({from->due_tick, from->priority, from->order, key});
  }
  if (to) {
    queue->second.insert(queue->second.end(), {to->due_tick, to->priority, to->order, key});
  }
  if (queue->second.empty()) {
    by_chunk.erase(queue);
  }
}

std::map<ChunkPos, std::uint64_t> TimerIndex::overdue(std::uint64_t tick, const ChunkTable& chunks) const {
  std::map<ChunkPos, std::uint64_t> lateness;
  for (const TimerKind kind : {TimerKind::block, TimerKind::fluid, TimerKind::event, TimerKind::service}) {
    // These may be set without a delay after their turn in a tick has passed.
    const std::uint64_t grace = kind >= TimerKind::event ? 1 : 0;
    for (const auto& [at, queue] : queues_[static_cast<std::size_t>(kind)]) {
      if (const std::uint64_t last = queue.begin()->due_tick + grace; last < tick && chunks.find(at)->active()) {
        lateness[at] = std::max(lateness[at], tick - last);
      }
    }
  }
  return lateness;
}

std::vector<TimerKey> TimerIndex::due(TimerKind kind, std::uint64_t tick, const ChunkTable& chunks,
                                      std::size_t limit) const {
  struct Cursor {
    std::set<Entry>::const_iterator next;
    std::set<Entry>::const_iterator end;
  };
  const auto runs_later = [](const Cursor& left, const Cursor& right) { return *left.next > *right.next; };

  std::vector<Cursor> heap;
  for (const auto& [at, queue] : queues_[static_cast<std::size_t>(kind)]) {
    if (queue.begin()->due_tick <= tick && chunks.find(at)->active()) {
      heap.push_back({queue.begin(), queue.end()});
    }
  }
  std::make_heap(heap.begin(), heap.end(), runs_later);

  std::vector<TimerKey> keys;
  while (!heap.empty() && keys.size() < limit) {
    std::pop_heap(heap.begin(), heap.end(), runs_later);
    Cursor& first = heap.back();
    keys.push_back(first.next->key);
    ++first.next;
    if (first.next != first.end && first.next->due_tick <= tick) {
      std::push_heap(heap.begin(), heap.end(), runs_later);
    } else {
      heap.pop_back();
    }
  }
  return keys;
}

}  // namespace orrery
