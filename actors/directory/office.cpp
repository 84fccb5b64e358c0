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
  if (to != staff_.node()) {
    staff_.cluster->mesh.send(to, Channel::directory, encode_post(post));
    return false;
  }
  take(to, std::move(post));
  return true;
}

bool Office::heeds(const to_node::Summons& summons) const {
  const auto& last = host.uplink.summons().seat;
  return summons.tenure == tenure_ && (!summons.seat || !last || summons.seat->epoch >= last->epoch);
}

void Office::take(NodeId from, Post post) {
  for (ToNode& message : post.to_node) {
    if (const auto* summons = std::get_if<to_node::Summons>(&message); summons != nullptr && heeds(*summons)) {
      host.answer(from, post.session, *summons);
    } else if (post.session == host.uplink.session()) {
      host.take(message);
    }
  }
  for (ToSeat& message : post.to_seat) {
    if (seat) {
      seat->take(from, post.session, message);
    }
  }
}

}  // namespace orrery::actors
