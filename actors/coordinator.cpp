#include "actors/coordinator.hpp"

#include <algorithm>

#include "actors/directory/directory.hpp"
#include "actors/limits.hpp"
#include "actors/world/world_actor.hpp"

namespace orrery::actors {

void Coordinator::resume() {
  if (stage_ == Stage::resting) {
    next_pulse_ = std::max(next_pulse_, staff_.clock.now());
    await_pulse();
  }
}

void Coordinator::await_pulse() {
  stage_ = Stage::awaiting_pulse;
  staff_.clock.send_at(next_pulse_, staff_.coordinator, &Coordinator::pulse);
}

void Coordinator::pulse() {
  // A timer that a crashed coordinator had set is not this one's.
  if (stage_ != Stage::awaiting_pulse || staff_.clock.now() < next_pulse_) {
    return;
  }
  stage_ = Stage::awaiting_turns;
  next_pulse_ = std::max(next_pulse_, staff_.clock.now() - limits::catch_up);
  staff_.directory.send(&Directory::begin_cycle);
}

void Coordinator::run_cycle(std::vector<Turn> turns, bool any_awake, Nanoseconds period) {
  next_pulse_ += period;
  for (Turn& turn : turns) {
    if (turn.free) {
      turn.actor.send(&WorldActor::take_turn, turn);
    } else {
      to_start_.push_back(std::move(turn));
    }
  }
  stage_ = any_awake || !ticking_.empty() ? Stage::ticking : Stage::resting;
  go_on();
}

void Coordinator::fit_in(Turn turn) {
  if (turn.free) {
    turn.actor.send(&WorldActor::take_turn, turn);
  } else {
    to_start_.push_front(std::move(turn));
    go_on();
  }
}

void Coordinator::turn_ended(WorldId world) {
  if (ticking_.erase(world) > 0) {
    go_on();
  }
}

void Coordinator::go_on() {
  const bool one_at_a_time = staff_.settings.tick_mode == TickMode::sequential;
  while (!to_start_.empty() && (!one_at_a_time || ticking_.empty())) {
    Turn turn = std::move(to_start_.front());
    to_start_.pop_front();
    // A world that has crashed since its turn was planned would never answer.
    if (turn.actor.send(&WorldActor::take_turn, turn)) {
      ticking_.insert(turn.world);
    }
  }
  if (stage_ == Stage::ticking && ticking_.empty()) {
    staff_.directory.send(&Directory::end_cycle);
    await_pulse();
  }
}

void Coordinator::replaced(const std::string& /*reason*/) {
  stage_ = Stage::awaiting_turns;
  next_pulse_ = staff_.clock.now();
  staff_.directory.send(&Directory::repeat_cycle);
}

}  // namespace orrery::actors
