#include "actors/directory/office.hpp"

#include "actors/cluster/fellowship.hpp"

namespace orrery::actors {

void Office::exchange_post() {
  for (bool busy = true; busy;) {
    busy = send(host.uplink.seat_node(), host.uplink.take_post());
    if (seat) {
      seat->finish();
      for (auto& [node, entry] : seat->nodes.all()) {
        busy = send(node, {.session = entry.session, .to_node = std::exchange(entry.outbox, {})}) || busy;
      }
    }
  }
}

bool Office::send(NodeId to, Post post) {
  if (post.to_node.empty() && post.to_seat.empty()) {
    return false;
  }
  if (to == staff_.node()) {
    take(to, std::move(post));
    return true;
  }
  in_hand_.push_back(to);
  staff_.cluster->mesh.send(to, Channel::directory, encode_post(post));
  in_hand_.pop_back();
  return false;
}

void Office::answer_summonses_for(std::optional<Tenure> tenure) {
  tenure_ = tenure;
  answer_summons();
}

void Office::answer_summons() {
  if (unanswered_ && unanswered_->summons.tenure == tenure_) {
    const Summoned summoned = *unanswered_;
    unanswered_.reset();
    host.answer(summoned.by, summoned.session, summoned.summons);
  }
}

void Office::end_sessions_with(NodeId peer) {
  if (unanswered_ && unanswered_->by == peer) {
    unanswered_.reset();
  }
  if (host.uplink.seat_node() == peer) {
    host.end_session();
  }
  if (seat) {
    seat->attendance.unlinked(peer);
  }
}

void Office::take(NodeId from, Post post) {
  in_hand_.push_back(from);
  for (ToNode& message : post.to_node) {
    if (const auto* summons = std::get_if<to_node::Summons>(&message)) {
      if (const auto& last = host.uplink.summons().seat;
          !summons->seat || !last || summons->seat->epoch >= last->epoch) {
        unanswered_ = {from, post.session, *summons};
        answer_summons();
      }
    } else if (post.session == host.uplink.session()) {
      host.take(message);
    }
  }
  for (ToSeat& message : post.to_seat) {
    if (seat) {
      seat->take(from, post.session, message);
    }
  }
  in_hand_.pop_back();
}

}  // namespace orrery::actors
