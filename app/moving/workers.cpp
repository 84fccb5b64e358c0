#include "app/moving/workers.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace orrery::app::moving {

void run_on_all_cores(std::size_t count, const std::function<void(std::size_t)>& work, const std::string& subject,
                      const Progress& progress) {
  std::atomic<std::size_t> next = 0;
  std::atomic<std::size_t> done = 0;
  const auto take_turns = [&] {
    try {
      for (std::size_t index = next++; index < count; index = next++) {
        work(index);
        ++done;
      }
    } catch (...) {
      next = count;
      throw;
    }
  };
  std::vector<std::future<void>> workers(
      std::min<std::size_t>(std::max(std::thread::hardware_concurrency(), 1U), count));
  std::ranges::generate(workers, [&] { return std::async(std::launch::async, take_turns); });
  const auto tell = [&] { progress(subject + ": " + std::to_string(done * 100 / count) + '%'); };
  for (std::future<void>& worker : workers) {
    while (worker.wait_for(std::chrono::seconds(1)) == std::future_status::timeout) {
      tell();
    }
    worker.get();
  }
  if (count > 0) {
    tell();
  }
}

}  // namespace orrery::app::moving
