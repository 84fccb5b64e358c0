#pragma once

#include <deque>
#include <set>
#include <vector>

#include "actors/staff.hpp"
#include "actors/world/turn.hpp"

namespace orrery::actors {

/// Paces the cycles, and gives the worlds their turns: one after another or all at once. The directory keeps each turn
/// until it is reported, so this actor has nothing to lose.
class Coordinator : public Actor {
 public:
  explicit Coordinator(Staff& staff) : staff_(staff) {}

  /// There are awake worlds again. While there are none, no timer runs.
  void resume();
  void pulse();
  /// In the worlds' order of creation.
  void run_cycle(std::vector<Turn> turns, bool any_awake, Nanoseconds period);
  /// One turn outside the cycle, which in `sequential` mode still waits for those before it.
  void fit_in(Turn turn);
  /// Also sent for a world that was detached or has crashed in mid-turn.
  void turn_ended(WorldId world);
  void replaced(const std::string& reason) override;

 private:
  enum class Stage : std::uint8_t { resting, awaiting_pulse, awaiting_turns, ticking };

  void go_on();
  void await_pulse();

  Staff& staff_;
  Stage stage_ = Stage::resting;
  Nanoseconds next_pulse_ = 0;
  std::deque<Turn> to_start_;
  std::set<WorldId> ticking_;
};

}  // namespace orrery::actors
