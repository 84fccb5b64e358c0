#include "actors/directory/directory.hpp"

#include "actors/board.hpp"
#include "actors/cluster/steward.hpp"
#include "actors/coordinator.hpp"

namespace orrery::actors {

struct Directory::Parts {
  explicit Parts(Staff& staff) : office(staff) {}

  Office office;
  Host& host = office.host;
  /// Only in a cluster.
  std::optional<Steward> steward;
  bool coordinator_rests = true;
  /// Only on a server by itself.
  std::function<void(std::optional<Error>)> stopped;
};

std::function<void()> in_directory(const Staff& staff, std::function<void()> work) {
  return [directory = staff.directory, work = std::move(work)] { directory.send(&Directory::carry_on, work); };
}

void in_directory_at(const Staff& staff, Nanoseconds moment, std::function<void()> work) {
  staff.clock.send_at(moment, staff.directory, &Directory::carry_on, std::move(work));
}

std::shared_ptr<Directory::Parts> Directory::make_parts(Staff& staff) {
  return std::make_shared<Parts>(staff);
}

void Directory::start_alone(SavedServer saved) {
  parts_.office.seat = std::make_unique<Seat>(staff_, std::nullopt, std::move(saved), std::vector<Member>(1),
                                              std::map<LeaseId, Tenure>());
  parts_.office.seat->attendance.summon(NodeId::alone);
  finish();
  staff_.board.set_ready(true);
}

void Directory::start_in_cluster() {
  parts_.steward.emplace(staff_, parts_.office).keep_watch();
  finish();
}

bool Directory::any_awake() const {
  return !parts_.host.tenants.all().empty() || (parts_.office.seat && !parts_.office.seat->roster.active().empty());
}

void Directory::finish() {
  Office& office = parts_.office;
  office.exchange_post();
  if (parts_.steward) {
    parts_.steward->attend();
    office.exchange_post();
  } else if (parts_.stopped && office.seat->may_adjourn()) {
    office.seat->keeper.save([stopped = std::exchange(parts_.stopped, nullptr)] { stopped(std::nullopt); });
  }
  if (parts_.coordinator_rests && any_awake()) {
    parts_.coordinator_rests = false;
    staff_.coordinator.send(&Coordinator::resume);
  }
}

void Directory::with_seat(const auto& work) {
  if (parts_.office.seat) {
    work(*parts_.office.seat);
    finish();
  }
}

void Directory::carry_on(const std::function<void()>& work) {
  work();
  finish();
}

void Directory::read_gateway() {
  parts_.host.reception.read_gateway();
  finish();
}

void Directory::run_command(std::string line, std::function<void(commands::Reply)> done, commands::Caller caller) {
  if (parts_.host.duty() == Duty::stopping) {
    done({false, {literal("The server is stopping")}});
    return;
  }
  parts_.host.reception.run_command(std::move(line), std::move(done), caller);
  finish();
}

void Directory::stop(std::function<void(std::optional<Error>)> stopped) {
  if (parts_.steward) {
    parts_.steward->stop(std::move(stopped));
  } else {
    parts_.stopped = std::move(stopped);
  }
  staff_.board.set_ready(false);
  parts_.host.set_duty(Duty::stopping);
  finish();
}

void Directory::begin_cycle() {
  plan_cycle(false);
}

void Directory::repeat_cycle() {
  plan_cycle(true);
}

void Directory::plan_cycle(bool repeat) {
  Turns& turns = parts_.host.turns;
  turns.act_on_reports();
  read_gateway();
  with_seat([](Seat& seat) { seat.begin_cycle(); });
  parts_.coordinator_rests = !any_awake();
  staff_.coordinator.send(&Coordinator::run_cycle, turns.plan(repeat), !parts_.coordinator_rests, turns.period());
}

void Directory::end_cycle() {
  parts_.host.turns.act_on_reports();
  finish();
}

void Directory::turn_reported(TurnReport report) {
  if (parts_.host.turns.take(std::move(report))) {
    finish();
  }
}

void Directory::world_stalled(WorldId world, Nanoseconds so_far) {
  if (Tenant* tenant = parts_.host.tenants.find(world)) {
    parts_.host.turns.note_stall(*tenant, so_far);
  }
  finish();
}

void Directory::world_crashed(const std::shared_ptr<const WorldCrew>& crew, const std::string& reason) {
  parts_.host.world_crashed(crew, reason);
  finish();
}

void Directory::world_read(WorldId world, std::uint64_t life, Result<SavedWorld> saved) {
  parts_.host.tenants.world_read(world, life, std::move(saved));
  finish();
}

void Directory::world_found_erased(WorldId world, std::uint64_t life, const Tombstone& tombstone) {
  parts_.host.tenants.erased(world, life, tombstone);
  finish();
}

void Directory::saving_changed(const std::optional<std::string>& error) {
  staff_.board.set_save_error(error);
  if (error) {
    parts_.host.saving_failed(*error);
  }
  finish();
}

void Directory::publish_scoreboard() {
  with_seat([](Seat& seat) { seat.keeper.timer_ended(); });
}

void Directory::world_checked(RequestId request, const std::optional<Error>& error) {
  with_seat([&](Seat& seat) {
    if (error) {
      seat.outgoing.fail(request, "That world cannot wake: " + error->message);
    } else if (!seat.desk.cloner().template_ready(request)) {
      seat.outgoing.answers.push_back({request, {}});
    }
  });
}

void Directory::clone_saved(RequestId request, const WorldSummary& summary) {
  with_seat([&](Seat& seat) { seat.desk.cloner().saved(request, summary); });
}

void Directory::player_read(Uuid player, std::uint64_t reading, const Result<std::optional<PlayerRecord>>& record) {
  with_seat([&](Seat& seat) { seat.stays.record_read(player, reading, record); });
}

void Directory::tombstone_read(WorldId world, const Tombstone& tombstone) {
  with_seat([&](Seat& seat) { seat.post.settle(world, tombstone); });
}

void Directory::shared_changed(std::shared_ptr<const SharedState> replica) {
  with_seat([&](Seat& seat) { seat.take_shared(std::move(replica)); });
}

void Directory::request_saved(RequestId request, bool changed) {
  with_seat([&](Seat& seat) { seat.desk.saved(request, changed); });
}

void Directory::answer_with_note(RequestId request, const Result<std::string>& line) {
  with_seat([&](Seat& seat) {
    if (line) {
      seat.outgoing.note(request, *line);
    } else {
      seat.outgoing.fail(request, line.error().message);
    }
  });
}

void Directory::renewed(const Renewal& renewal) {
  parts_.steward->renewed(renewal);
  finish();
}

void Directory::bid_ended(const std::shared_ptr<Inheritance>& inheritance) {
  parts_.steward->bid_ended(inheritance);
  finish();
}

void Directory::lease_lost(Tenure tenure) {
  parts_.steward->lease_lost(tenure);
  finish();
}

void Directory::linked(NodeId peer) {
  parts_.steward->linked(peer);
  finish();
}

void Directory::unlinked(NodeId peer) {
  parts_.steward->unlinked(peer);
  finish();
}

void Directory::take_post(NodeId from, const Bytes& bytes) {
  parts_.steward->take_post(from, bytes);
  finish();
}

void Directory::world_arrived(std::uint64_t move, std::shared_ptr<MovedWorld> world) {
  parts_.host.moves.arrived(move, std::move(world));
  finish();
}

void Directory::replaced(const std::string& /*reason*/) {
  if (parts_.steward) {
    parts_.steward->recover();
  } else {
    parts_.office.take_interrupted();
  }
  // The lost letter may have been the coordinator's, which would wait for its answer for ever.
  plan_cycle(true);
}

}  // namespace orrery::actors
