#include "tests/faults/seeded_runner.hpp"

namespace orrery::testing {

struct SeededRunner::Queue : actors::Mailbox {
  using Mailbox::Mailbox;
  void enqueue(actors::Letter letter) override { letters.push_back(std::move(letter)); }

  std::deque<actors::Letter> letters;
  int runs_to_sit_out = 0;
};

SeededRunner::~SeededRunner() {
  close_all();
  for (const auto& queue : queues_) {
    queue->letters.clear();
    queue->open(nullptr);
  }
}

std::shared_ptr<actors::Mailbox> SeededRunner::make_mailbox(actors::ActorSpec spec) {
  return queues_.emplace_back(std::make_shared<Queue>(static_cast<ActorSystem&>(*this), std::move(spec)));
}

void SeededRunner::run() {
  choose_delays();
  while (step()) {
  }
}

void SeededRunner::choose_delays() {
  for (const auto& queue : queues_) {
    // The disk is what is slow most often.
    const int odds = queue->name() == "autosave-writer" ? 15 : 300;
    queue->runs_to_sit_out = !*delaying_                ? 0
                             : random_.below(odds) == 0 ? random_.between(1, 25)
                                                        : std::max(queue->runs_to_sit_out - 1, 0);
  }
}

bool SeededRunner::step() {
  std::vector<std::shared_ptr<Queue>> ready;
  std::copy_if(queues_.begin(), queues_.end(), std::back_inserter(ready),
               [](const auto& queue) { return !queue->letters.empty() && queue->runs_to_sit_out == 0; });
  if (ready.empty()) {
    return false;
  }
  const auto chosen = ready[random_.below(static_cast<int>(ready.size()))];
  const actors::Letter letter = std::move(chosen->letters.front());
  chosen->letters.pop_front();
  chosen->open(letter);
  if (!letter) {
    std::erase(queues_, chosen);
  }
  return true;
}

}  // namespace orrery::testing
