#include "app/console/console.hpp"

#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

#include "app/console/line_source.hpp"
#include "app/system/spool.hpp"

namespace orrery::app {
namespace {

/// How often a console that is held up by a blocked screen looks again.
constexpr std::chrono::milliseconds screen_retry{100};

/// Numbers commands, and prints their replies in that order.
class ReplyQueue {
 public:
  explicit ReplyQueue(Spool& screen) : screen_(screen) {}

  /// Waits until another command may run. None if asked to stop first.
  std::optional<std::uint64_t> admit(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    const auto has_room = [&] { return admitted_ - printed_ < Console::most_unanswered && !screen_.full(); };
    while (!stop.stop_requested()) {
      if (printed_one_.wait_for(lock, stop, screen_retry, has_room)) {
        return admitted_++;
      }
    }
    return std::nullopt;
  }

  void answer(std::uint64_t number, const commands::Reply& reply) {
    const std::lock_guard lock(mutex_);
    early_[number] = reply_text(reply);
    while (const auto next = early_.extract(printed_)) {
      screen_.put(next.mapped());
      ++printed_;
    }
    printed_one_.notify_one();
  }

 private:
  Spool& screen_;
  std::mutex mutex_;
  std::condition_variable_any printed_one_;
  std::uint64_t admitted_ = 0;
  std::uint64_t printed_ = 0;
  std::map<std::uint64_t, std::string> early_;
};

}  // namespace

struct Console::Parts {
  void read(const std::stop_token& stop) {
    while (const auto line = lines.next_line(interrupt)) {
      const bool too_long = line->size() > longest_command_bytes;
      std::string command = command_in(*line);
      if (command.empty() && !too_long) {
        continue;
      }
      const auto number = replies->admit(stop);
      if (!number) {
        return;
      }
      if (too_long) {
        replies->answer(*number, too_long_reply());
      } else {
        run(std::move(command), [queue = replies, number](const auto& reply) { queue->answer(*number, reply); });
      }
    }
  }

  LineSource& lines;
  RunCommand run;
  std::shared_ptr<ReplyQueue> replies;
  Interrupt interrupt;
  std::jthread thread;
};

Console::Console(LineSource& lines, RunCommand run, Spool& screen)
    : parts_(new Parts{lines, std::move(run), std::make_shared<ReplyQueue>(screen)}) {
  parts_->thread = std::jthread([&parts = *parts_](const std::stop_token& stop) { parts.read(stop); });
}

Console::~Console() {
  close();
}

void Console::close() {
  parts_->thread.request_stop();
  parts_->interrupt.raise();
}

}  // namespace orrery::app
