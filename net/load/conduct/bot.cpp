#include "net/load/conduct/bot.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

namespace orrery::net::load {
namespace {

constexpr Nanoseconds longest_join = 120 * second;

bool is_named(const std::string& wire_name, const std::string& world) {
  return wire_name == world || wire_name == "minecraft:" + world;
}

}  // namespace

Bot::Visit::Visit(std::unique_ptr<Socket> socket, Bot& bot)
    : session(std::move(socket), bot.stage_.commons, bot.stage_.dialer.server(), bot.group_.client_name(bot.number_),
              bot.group_.view_distance),
      began_at(bot.stage_.commons.now) {}

Bot::Bot(const Stage& stage, const Group& group, std::span<const Avatar*> fellows, std::uint64_t id, int number)
    : stage_(stage),
      group_(group),
      fellows_(fellows),
      id_(id),
      number_(number),
      random_(combine(stage.seed, id)),
      join_at_(stage.commons.now + group.start + group.ramp / group.clients * (number - 1)) {}

void Bot::serve() {
  if (visit_) {
    visit_->session.serve();
    follow();
  }
}

void Bot::tick() {
  const Nanoseconds now = stage_.commons.now;
  if (!visit_) {
    if (join_at_ && now >= *join_at_) {
      join();
    }
    return;
  }
  if (now >= visit_->leave_at) {
    stage_.commons.tally.add(Count::leaves);
    return end_visit();
  }
  if (visit_->step == Step::joining && now - visit_->began_at > longest_join) {
    return fail(fmt::format("The join had not ended after {} s", longest_join / second));
  }
  if (visit_->step == Step::playing) {
    play();
  }
  visit_->session.end_tick();
  follow();
}

void Bot::stop_waiting() {
  if (visit_) {
    visit_->hop.cut_short(stage_.commons);
    visit_->session.avatar().stop_waiting();
  }
}

void Bot::join() {
  auto socket = stage_.dialer.dial(id_);
  if (!socket) {
    return fail(socket.error().message);
  }
  visit_ = std::make_unique<Visit>(std::move(*socket), *this);
  fellows_[number_ - 1] = &visit_->session.avatar();
}

void Bot::follow() {
  Visit& visit = *visit_;
  Tally& tally = stage_.commons.tally;
  const Avatar& avatar = visit.session.avatar();
  was_ever_admitted_ = was_ever_admitted_ || visit.session.was_admitted();
  if (visit.step == Step::joining && avatar.arrivals() > 0) {
    visit.step = Step::viewing;
    tally.add(Count::joins);
    tally.add(Latency::first_chunk, *avatar.first_chunk_at() - visit.began_at);
  }
  if (const auto& ending = visit.session.ending()) {
    return fail(*ending);
  }
  if (visit.step == Step::viewing && avatar.has_whole_view()) {
    visit.step = Step::preparing;
    tally.add(Latency::last_chunk, avatar.last_chunk_at() - visit.began_at);
    run(group_.on_join, group_.world_of_client(number_));
  }
  if (visit.step == Step::preparing && visit.errand->is_done()) {
    begin_play();
  }
  if (avatar.arrivals() != visit.arrivals_before_hop) {
    visit.hop.answer(stage_.commons);
  }
}

void Bot::begin_play() {
  has_settled_ = true;
  visit_->step = Step::playing;
  visit_->habits.emplace(group_, group_.client_name(number_), stage_.commons, random_);
  if (group_.rejoin) {
    visit_->leave_at = stage_.commons.now + about(group_.rejoin->stay, random_);
  }
  if (group_.hop) {
    visit_->hop_at = stage_.commons.now + about(group_.hop->every, random_);
  }
}

void Bot::play() {
  Visit& visit = *visit_;
  visit.hop.give_up_if_late(stage_.commons);
  if (!visit.session.avatar().can_act() || visit.hop.is_waiting()) {
    return;
  }
  if (stage_.commons.now >= visit.hop_at && visit.errand->is_done()) {
    return hop();
  }
  visit.habits->act(visit.session.avatar(), fellows_);
}

void Bot::hop() {
  Avatar& avatar = visit_->session.avatar();
  visit_->hop_at = stage_.commons.now + about(group_.hop->every, random_);
  const Lines& named = group_.hop->worlds;
  const int count = static_cast<int>(named.size()) + group_.world_count();
  const int first = random_.below(count);
  for (int tried = 0; tried < count; ++tried) {
    const int index = (first + tried) % count;
    const int own_number = index - static_cast<int>(named.size()) + 1;
    const std::string world = own_number > 0 ? group_.world_name(own_number) : named[index];
    if (!is_named(avatar.world(), world)) {
      visit_->hop.ask(stage_.commons);
      visit_->arrivals_before_hop = avatar.arrivals();
      avatar.expect_teleport();
      return run(group_.hop->errand, world);
    }
  }
}

void Bot::run(const Errand& errand, const std::string& world) {
  const Blanks blanks{group_.client_name(number_), world, number_};
  visit_->errand = stage_.commands.add(filled(errand.run, blanks));
  for (const std::string& line : filled(errand.type, blanks)) {
    visit_->session.avatar().type(bare_command(line));
  }
}

void Bot::fail(const std::string& reason) {
  Commons& commons = stage_.commons;
  const bool had_joined = visit_ && visit_->step != Step::joining;
  commons.tally.add(had_joined ? Count::disconnects : Count::refused);
  (had_joined ? commons.disconnects : commons.refusals).add(reason);
  end_visit();
}

void Bot::end_visit() {
  stop_waiting();
  has_settled_ = true;
  fellows_[number_ - 1] = nullptr;
  visit_.reset();
  join_at_.reset();
  if (group_.rejoin) {
    join_at_ = stage_.commons.now + about(group_.rejoin->away, random_);
  }
}

}  // namespace orrery::net::load
