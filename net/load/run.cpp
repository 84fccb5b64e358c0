#include "net/load/run.hpp"

#include <algorithm>
#include <deque>
#include <functional>

#include <fmt/core.h>

#include "net/load/conduct/bot.hpp"
#include "net/load/operator_client.hpp"
#include "net/load/recorder.hpp"

namespace orrery::net::load {
namespace {

/// Real clients do not tick together, so each tick is cut into slots and each client has one.
constexpr std::size_t slots_per_tick = 10;
constexpr Nanoseconds slot_length = tick_length / slots_per_tick;
/// A run of more than an hour has longer samples.
constexpr Nanoseconds most_samples = 3600;
/// After a refusal, the others get this long to show that the server lets anyone in.
constexpr Nanoseconds refusal_grace = 5 * second;
constexpr std::uint64_t operator_id = UINT64_MAX;

class Run {
 public:
  Run(const Scenario& scenario, Dialer& dialer, const RunOptions& options)
      : scenario_(scenario), dialer_(dialer), options_(options), recorder_(commons_, options.server_process) {}

  Report go() {
    if (set_up() && ramp() && warm_up()) {
      hold();
    }
    recorder_.fill(report_);
    report_.refusals = commons_.refusals;
    report_.disconnects = commons_.disconnects;
    report_.failed_commands = commands_->failures();
    report_.judge(scenario_.thresholds);
    return std::move(report_);
  }

 private:
  bool set_up() {
    if (options_.control == nullptr && !options_.operator_name.empty()) {
      if (auto socket = dialer_.dial(operator_id)) {
        operator_.emplace(std::move(*socket), dialer_.server(), options_.operator_name, commons_.now);
      } else {
        report_.error = socket.error().message;
      }
    }
    commands_.emplace(operator_ ? &*operator_ : options_.control, commons_);
    const auto is_done = [&] { return commands_->is_idle(); };
    commands_->add(scenario_.setup);
    if (!run_until(Phase::setup, is_done)) {
      return false;
    }
    for (const Group& group : scenario_.groups) {
      for (int number = 1; number <= group.world_count(); ++number) {
        commands_->add(filled(group.world_setup, {.world = group.world_name(number), .number = number}));
      }
    }
    return run_until(Phase::setup, is_done);
  }

  bool ramp() {
    stage_.emplace(Stage{commons_, dialer_, *commands_, scenario_.seed});
    for (const Group& group : scenario_.groups) {
      auto& fellows = fellows_.emplace_back(group.clients);
      for (int number = 1; number <= group.clients; ++number) {
        bots_.emplace_back(*stage_, group, fellows, bots_.size(), number);
      }
    }
    return run_until(Phase::ramp, [&] { return all_bots(&Bot::has_settled); });
  }

  bool warm_up() {
    const Nanoseconds end = commons_.now + scenario_.warm_up;
    return run_until(Phase::warm_up, [&] { return commons_.now >= end; });
  }

  /// It lasts its time, and until the events have run.
  void hold() {
    const Nanoseconds start = commons_.now;
    std::deque<Event> events(scenario_.events.begin(), scenario_.events.end());
    std::stable_sort(events.begin(), events.end(),
                     [](const Event& one, const Event& other) { return one.at < other.at; });
    std::vector<std::shared_ptr<const Commands::Job>> jobs;
    run_until(Phase::hold, [&] {
      for (; !events.empty() && commons_.now - start >= events.front().at; events.pop_front()) {
        report_.marks.push_back({recorder_.seconds(), events.front().run.front()});
        for (int number = 1; number <= events.front().times; ++number) {
          jobs.push_back(commands_->add(filled(events.front().run, {.number = number}), Commands::Turn::first));
        }
      }
      std::erase_if(jobs, [](const auto& job) { return job->is_done(); });
      return commons_.now - start >= scenario_.duration && jobs.empty();
    });
  }

  /// Asks `is_done` once a tick. False if the run cannot go on.
  bool run_until(Phase phase, auto&& is_done) {
    const Nanoseconds sample_length = std::max(second, scenario_.duration / most_samples);
    while (can_go_on(phase) && !is_done()) {
      for (std::size_t slot = 0; slot < slots_per_tick; ++slot) {
        serve_until_slot();
        run_slot(slot);
      }
      if (recorder_.time_since_sample() >= sample_length - tick_length / 2) {
        const Sample sample = recorder_.sample(phase);
        options_.show_progress(progress_line(sample, recorder_.total()));
      }
    }
    const bool was_cut_short = report_.error || report_.interrupted;
    if (was_cut_short || phase == Phase::hold) {
      std::for_each(bots_.begin(), bots_.end(), std::mem_fn(&Bot::stop_waiting));
    }
    recorder_.sample(phase);
    return !was_cut_short;
  }

  void serve_until_slot() {
    do {
      for (const ConnectionId ready : dialer_.wait(slot_at_ - steady_now())) {
        commons_.now = steady_now();
        if (const auto id = static_cast<std::uint64_t>(ready); id != operator_id) {
          bots_[id].serve();
        } else {
          operator_->serve(commons_.now);
        }
      }
      commons_.now = steady_now();
    } while (commons_.now < slot_at_);
  }

  void run_slot(std::size_t slot) {
    commons_.tally.add(Latency::tool_lag, commons_.now - slot_at_);
    commons_.tally.tool_ticks += 1.0 / slots_per_tick;
    // It makes up for one late tick at most: a burst of more would be a load that the scenario does not ask for.
    slot_at_ = std::max(slot_at_ + slot_length, commons_.now - tick_length);
    for (std::size_t index = slot; index < bots_.size(); index += slots_per_tick) {
      commons_.now = steady_now();
      bots_[index].tick();
    }
    commands_->advance();
    if (operator_ && slot == 0) {
      operator_->tick(commons_.now);
    }
  }

  bool all_bots(bool (Bot::*holds)() const) const {
    return std::all_of(bots_.begin(), bots_.end(), std::mem_fn(holds));
  }
  bool any_bot(bool (Bot::*holds)() const) const { return std::any_of(bots_.begin(), bots_.end(), std::mem_fn(holds)); }

  bool can_go_on(Phase phase) {
    report_.interrupted = options_.is_interrupted();
    if (!report_.error) {
      report_.error = obstacle(phase);
    }
    return !report_.error && !report_.interrupted;
  }

  std::optional<std::string> obstacle(Phase phase) {
    if (operator_ && operator_->ending()) {
      return fmt::format("the operator {} was disconnected: {}", options_.operator_name, *operator_->ending());
    }
    if (phase == Phase::setup) {
      const auto& failures = commands_->failures().all();
      return failures.empty() ? std::nullopt : std::optional("the set-up failed at " + failures.begin()->first);
    }
    if (const auto& refusals = commons_.refusals.all(); !refusals.empty() && !any_bot(&Bot::was_ever_admitted)) {
      first_refusal_at_ = first_refusal_at_.value_or(commons_.now);
      if (!any_bot(&Bot::is_connected) || commons_.now - *first_refusal_at_ > refusal_grace) {
        return "the server lets no client in: " + refusals.begin()->first;
      }
    }
    return all_bots(&Bot::is_gone) ? std::optional("every client has been disconnected") : std::nullopt;
  }

  const Scenario& scenario_;
  Dialer& dialer_;
  const RunOptions& options_;
  Report report_{scenario_.name, dialer_.server().text(), scenario_.seed, scenario_.client_count()};
  Commons commons_{.now = steady_now()};
  Recorder recorder_;
  std::optional<OperatorClient> operator_;
  std::optional<Commands> commands_;
  std::optional<Stage> stage_;
  std::deque<std::vector<const Avatar*>> fellows_;
  std::deque<Bot> bots_;
  Nanoseconds slot_at_ = commons_.now;
  std::optional<Nanoseconds> first_refusal_at_;
};

}  // namespace

Report run_scenario(const Scenario& scenario, Dialer& dialer, const RunOptions& options) {
  return Run(scenario, dialer, options).go();
}

}  // namespace orrery::net::load
