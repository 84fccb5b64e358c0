#include "actors/cluster/steward.hpp"

#include <algorithm>

#include "actors/board.hpp"
#include "actors/cluster/heartbeat.hpp"
#include "actors/cluster/lease_clerk.hpp"
#include "actors/cluster/limits.hpp"
#include "actors/cluster/telemetry/cluster_board.hpp"
#include "actors/directory/directory.hpp"
#include "actors/saving/autosave.hpp"
#include "runtime/base/log.hpp"
#include "worlds/format/text_codec.hpp"

namespace orrery::actors {

Steward::Steward(Staff& staff, Office& office)
    : staff_(staff),
      cluster_(*staff.cluster),
      office_(office),
      membership_(staff.node(), cluster_.self.tenure, cluster_.term, staff.clock.now()) {
  office_.host.turns.allow_until(membership_.safe_until());
}

void Steward::renewed(const Renewal& renewal) {
  const Tenure tenure = membership_.tenure();
  const Census before = membership_.census();
  if (leaving_ || (renewal.tenure != Tenure::none && renewal.tenure <= ended_) ||
      !membership_.take(renewal, staff_.clock.now())) {
    return;
  }
  if (renewal.tenure != tenure && tenure > ended_) {
    log::error("This node was evicted for its silence. Its {} world(s) go on elsewhere from their last save",
               office_.host.tenants.all().size());
    end_tenure(tenure);
  }
  office_.host.turns.allow_until(membership_.safe_until());
  if (renewal.tenure != Tenure::none) {
    office_.host.reception.keep_guests_of(renewal.census.members, renewal.began);
  }
  take_census(before);
}

void Steward::take_census(const Census& before) {
  const Census& census = membership_.census();
  if (census.members != before.members && membership_.tenure() != Tenure::none) {
    std::vector<Member> peers = census.members;
    std::erase_if(peers, [this](const Member& member) { return member.node == staff_.node(); });
    for (const Member& member : before.members) {
      if (std::ranges::find(census.members, member.node, &Member::node) == census.members.end()) {
        log::info("Node {} is no longer in the cluster", member.name);
      }
    }
    cluster_.mesh.keep_linked(std::move(peers));
  }
  // A summons can come before the census that shows its seat, so only the end of that seat counts.
  const Uplink& uplink = office_.host.uplink;
  if (const auto& seat = uplink.summons().seat; uplink.is_open() && before.seat == seat && census.seat != seat) {
    office_.host.end_session();
  }
  if (office_.seat) {
    office_.seat->attendance.take_members(census.members);
  }
  post_standing();
}

void Steward::post_standing() {
  const Census& census = membership_.census();
  standing_posted_at_ = staff_.clock.now();
  Standing standing{.self = staff_.node(),
                    .name = cluster_.self.name,
                    .members = census.members,
                    .draining = office_.host.duty() != Duty::serving,
                    .lease_held = standing_posted_at_ < membership_.safe_until(),
                    .migrations = staff_.migrations,
                    .failovers = staff_.failovers};
  for (const Member& member : census.members) {
    if (census.seat && census.seat->holder == member.tenure) {
      standing.seat = member.node;
    }
  }
  cluster_.board->set_standing(std::move(standing));
}

void Steward::end_tenure(Tenure tenure) {
  if (!office_.host.tenants.quiet()) {
    loss_ = Error{"this node lost its leases, so its worlds keep their last save"};
  }
  ended_ = tenure;
  resigning_since_.reset();
  office_.host.end_session();
  office_.host.drop_worlds();
  office_.seat.reset();
  staff_.autosave.send(&Autosave::end_tenure, tenure);
}

void Steward::lease_lost(Tenure tenure) {
  if (tenure > ended_) {
    log::error("A save of this node was refused, since its leases have ended. Its worlds go on from their last save");
    end_tenure(tenure);
    cluster_.heartbeat.send(&Heartbeat::leave, tenure, std::function<void()>());
  }
}

void Steward::resign(const std::string& reason) {
  log::warning("This node gives up its worlds and joins again, because {}", reason);
  resigning_since_ = staff_.clock.now();
  office_.host.end_session();
  if (office_.seat) {
    adjourn();
  }
  office_.host.moves.conclude_all(office_.host.turns.cycle());
}

void Steward::bid_ended(const std::shared_ptr<Inheritance>& inheritance) {
  next_bid_ = staff_.clock.now() + (inheritance ? 0 : limits::bid_retry);
  if (!inheritance || inheritance->seat.holder <= ended_ || leaving_) {
    return;
  }
  renewed(inheritance->renewal);
  if (inheritance->seat.holder != membership_.tenure() || resigning_since_) {
    return;
  }
  log::info("This node now keeps the cluster's directory");
  inheritance->saved.cycle = std::max(inheritance->saved.cycle, office_.host.turns.cycle());
  office_.seat = std::make_unique<Seat>(staff_, inheritance->seat, std::move(inheritance->saved),
                                        membership_.census().members, inheritance->holders);
}

void Steward::adjourn() {
  Seat& seat = *office_.seat;
  seat.nodes.broadcast(to_node::Adjourn{});
  office_.exchange_post();
  adjourning_ = true;
  seat.save_cycle();
  const auto released = in_directory(staff_, [this] { adjourning_ = false; });
  seat.keeper.save(
      [clerk = cluster_.lease_clerk, released] { clerk.send(&LeaseClerk::release, LeaseId::seat, released); });
  office_.seat.reset();
}

void Steward::linked(NodeId peer) {
  membership_.note_linked(peer);
}

void Steward::unlinked(NodeId peer) {
  membership_.note_unlinked(peer);
  office_.end_sessions_with(peer);
}

void Steward::break_with(NodeId peer) {
  // Nothing that follows may count, or the session would have a gap.
  unlinked(peer);
  if (peer != staff_.node()) {
    cluster_.mesh.cut(peer);
  }
}

void Steward::recover() {
  for (const NodeId peer : office_.take_interrupted()) {
    break_with(peer);
  }
  keep_watch();
}

void Steward::take_post(NodeId from, const Bytes& bytes) {
  Post post;
  try {
    post = decode_post(bytes);
  } catch (const MalformedData& error) {
    log::error("A message from another node is damaged, so its link is made anew: {}", printable(error.what()));
    return break_with(from);
  }
  office_.take(from, std::move(post));
}

void Steward::stop(std::function<void(std::optional<Error>)> stopped) {
  stopped_ = std::move(stopped);
  stopping_since_ = staff_.clock.now();
  loss_.reset();
}

void Steward::keep_watch() {
  const bool forwards = office_.host.reception.has_connections() || (office_.seat && !office_.seat->stays.empty()) ||
                        (office_.seat && office_.seat->migrations.under_way() > 0);
  in_directory_at(staff_, staff_.clock.now() + (forwards ? limits::forwarding_period : limits::idle_period),
                  [this, watch = ++watch_] { look_round(watch); });
}

void Steward::look_round(std::uint64_t watch) {
  if (watch != watch_ || leaving_) {
    return;
  }
  keep_watch();
  Host& host = office_.host;
  const Nanoseconds now = staff_.clock.now();
  host.reception.read_gateway();
  host.reception.attend(membership_.without_session(now));
  if (now - load_reported_at_ >= limits::load_period) {
    host.turns.report_load(now - std::exchange(load_reported_at_, now));
  }
  if (resigning_since_) {
    host.moves.conclude_all(host.turns.cycle());
  }
  office_.exchange_post();
  if (office_.seat) {
    office_.seat->look_round();
  }
  if (now - standing_posted_at_ >= limits::idle_period) {
    post_standing();
  }
  const bool paused = now >= membership_.safe_until() && !host.tenants.all().empty();
  if (std::exchange(paused_, paused) != paused && paused) {
    log::warning("This node's worlds stand still until it can renew its lease");
  }
}

void Steward::attend() {
  if (leaving_) {
    return;
  }
  Host& host = office_.host;
  const Nanoseconds now = staff_.clock.now();
  const Tenure tenure = membership_.tenure();
  membership_.note(now, host.uplink.is_accepted(), office_.seat != nullptr);

  if (resigning_since_) {
    if ((host.tenants.quiet() && !adjourning_) || now - *resigning_since_ >= cluster_.term) {
      end_tenure(tenure);
      cluster_.heartbeat.send(&Heartbeat::leave, tenure, std::function<void()>());
    }
  } else if (tenure > ended_) {
    if (const auto reason = membership_.reason_to_resign(now, office_.seat != nullptr, !host.tenants.all().empty())) {
      resign(*reason);
    } else if (office_.seat && office_.seat->may_adjourn()) {
      adjourn();
    }
  }
  const bool takes_part = !resigning_since_ && tenure > ended_;
  office_.answer_summonses_for(takes_part ? std::optional(tenure) : std::nullopt);
  if (office_.seat) {
    for (const auto& [node, entry] : office_.seat->nodes.all()) {
      if (membership_.reaches(node)) {
        office_.seat->attendance.summon(node);
      }
    }
  }
  leave_if_done();
  if (takes_part && !leaving_ && !office_.seat && !adjourning_ && now >= next_bid_ &&
      membership_.should_bid(now, host.duty())) {
    next_bid_ = INT64_MAX;
    cluster_.lease_clerk.send(&LeaseClerk::bid, tenure);
  }
  if (const bool hurries = !host.uplink.is_accepted(); std::exchange(hurries_, hurries) != hurries) {
    cluster_.heartbeat.send(&Heartbeat::hurry, hurries);
  }
  staff_.board.set_ready(host.uplink.is_accepted() && host.duty() == Duty::serving && now < membership_.safe_until());
}

void Steward::leave_if_done() {
  Host& host = office_.host;
  const bool players_wait =
      host.reception.has_connections() && staff_.clock.now() - stopping_since_ < limits::stop_wait_for_players;
  if (!stopped_ || office_.seat || adjourning_ || !host.tenants.quiet() || players_wait) {
    return;
  }
  leaving_ = true;
  office_.exchange_post();
  office_.answer_summonses_for(std::nullopt);
  host.end_session();
  const std::function<void()> left = [stopped = std::exchange(stopped_, nullptr), loss = loss_] { stopped(loss); };
  staff_.autosave.send(&Autosave::save, Changes{}, SaveStream::Durable([heartbeat = cluster_.heartbeat, left] {
    heartbeat.send(&Heartbeat::leave, Tenure::none, left);
  }));
}

}  // namespace orrery::actors
