#pragma once

#include <map>
#include <vector>

#include "actors/hosting/moves.hpp"

namespace orrery::actors {

/// Fills each world's next turn, and passes on the report of its last. The reports of a cycle go together, in the
/// worlds' order, so what one cycle sends arrives in the next in the same order however the worlds were run.
class Turns {
 public:
  Turns(Staff& staff, Uplink& uplink, Tenants& tenants, Moves& moves)
      : staff_(staff), uplink_(uplink), tenants_(tenants), moves_(moves) {}

  void take(to_node::Shared shared) { shared_ = std::move(shared.replica); }
  void take(const to_node::Beat& beat);
  /// No turn is planned after this moment.
  void allow_until(Nanoseconds moment) { allowed_until_ = moment; }
  /// From now on a hung world does not keep the others from saving.
  void note_stopping() { stopping_ = true; }

  /// A turn for each awake world that has none under way; with `repeat`, those under way too.
  std::vector<Turn> plan(bool repeat);
  /// For a world that should not wait for the next cycle.
  void fit_in(Tenant& tenant);
  /// A world that keeps its own clock is dealt with at once, and goes straight on if it is behind.
  /// False if the report only waits for the end of the cycle.
  bool take(TurnReport report);
  void act_on_reports();
  /// For a world that has crashed after reporting.
  void act_on_report_of(WorldId world);
  void note_stall(Tenant& tenant, Nanoseconds so_far);
  /// Tells the seat how busy each world has been over this span, which has just ended.
  void report_load(Nanoseconds span);

  std::uint64_t cycle() const { return cycle_; }
  Nanoseconds period() const { return beat_.period; }

 private:
  bool may_detach() const;
  bool may_tick(const Tenant& tenant) const;
  Turn plan(Tenant& tenant);
  void act_on(TurnReport report);
  void note_pace(Tenant& tenant, Nanoseconds took);

  Staff& staff_;
  Uplink& uplink_;
  Tenants& tenants_;
  Moves& moves_;
  std::shared_ptr<const SharedState> shared_;
  to_node::Beat beat_{.period = limits::tick_period};
  std::uint64_t cycle_ = 0;
  Nanoseconds allowed_until_ = INT64_MAX;
  bool stopping_ = false;
  std::map<WorldId, TurnReport> reported_;
  std::uint64_t last_turn_ = 0;
};

}  // namespace orrery::actors
