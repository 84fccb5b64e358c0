#include <ctime>
#include <utility>

#include "net/load/client/avatar.hpp"
#include "net/protocol/packet_ids.hpp"
#include "worlds/data/item_names.hpp"

namespace orrery::net::load {
namespace {

constexpr Nanoseconds ping_interval = second;
/// The official client's: a position even when it stands still, and a wait before the respawn button works.
constexpr int position_interval_ticks = 20;
constexpr int death_screen_ticks = 20;
constexpr std::int16_t first_hotbar_slot = 36;
constexpr std::int32_t main_hand = 0;
constexpr std::int32_t respawn_command = 0;
constexpr std::int32_t dig_started = 0;
constexpr std::int32_t dig_finished = 2;

}  // namespace

void Avatar::end_tick() {
  if (world_.empty()) {
    return;
  }
  ++commons_.tally.client_ticks;
  commons_.tally.pair_ticks += entities_in_sight_;
  for (Awaited* awaited : {&pong_, &echo_, &acknowledgement_}) {
    awaited->give_up_if_late(commons_);
  }
  miss_clock();
  ++ticks_since_position_;
  if (can_act() && ticks_since_position_ > position_interval_ticks) {
    send_position(false, true);
  }
  if (stage_ == Stage::dead) {
    ++ticks_dead_;
    if (ticks_dead_ == death_screen_ticks) {
      wire_.send(PlayToServer::client_command, [](PacketWriter& out) { out.varint(respawn_command); });
    }
  }
  if (can_act() && !pong_.is_waiting() && commons_.now >= next_ping_at_) {
    pong_.ask(commons_);
    next_ping_at_ = commons_.now + ping_interval;
    wire_.send(PlayToServer::ping_request, [&](PacketWriter& out) { out.put<std::int64_t>(commons_.now); });
  }
  wire_.send(PlayToServer::tick_end);
}

void Avatar::stop_waiting() {
  for (Awaited* awaited : {&pong_, &echo_, &acknowledgement_}) {
    awaited->cut_short(commons_);
  }
}

void Avatar::send_position(bool with_rotation, bool on_ground) {
  ticks_since_position_ = 0;
  wire_.send(with_rotation ? PlayToServer::position_look : PlayToServer::position, [&](PacketWriter& out) {
    out.vec3(position_);
    if (with_rotation) {
      out.put<float>(rotation_.yaw);
      out.put<float>(rotation_.pitch);
    }
    out.boolean(on_ground);
  });
}

void Avatar::step(Vec3 to, float yaw, bool on_ground) {
  commons_.tally.add(Count::steps);
  position_ = to;
  has_stepped_ = true;
  send_position(std::exchange(rotation_.yaw, yaw) != yaw, on_ground);
}

void Avatar::swing() {
  wire_.send(PlayToServer::arm_animation, [](PacketWriter& out) { out.varint(main_hand); });
}

void Avatar::attack(std::int32_t entity) {
  commons_.tally.add(Count::attacks);
  wire_.send(PlayToServer::attack, [&](PacketWriter& out) { out.varint(entity); });
  swing();
}

void Avatar::type(std::string_view command) {
  wire_.send(PlayToServer::chat_command, [&](PacketWriter& out) { out.string(command); });
}

void Avatar::say(std::string text) {
  said_ = std::move(text);
  echo_.ask(commons_);
  wire_.send(PlayToServer::chat_message, [&](PacketWriter& out) {
    out.string(said_);
    out.put<std::int64_t>(std::time(nullptr) * (second / millisecond));
    out.put<std::int64_t>(0);   // The salt.
    out.boolean(false);         // No signature.
    out.varint(0);              // No signed message has been seen,
    out.put<std::uint32_t>(0);  // so three bytes of bits and a checksum acknowledge none.
  });
}

std::int32_t Avatar::next_sequence(Change change) {
  change_ = change;
  changed_at_ = commons_.now;
  ++sequence_;
  if (!acknowledgement_.is_waiting()) {
    acknowledgement_.ask(commons_);
    awaited_sequence_ = sequence_;
  }
  return sequence_;
}

void Avatar::place_on(BlockPos support) {
  if (mode_ == GameMode::creative && !std::exchange(holds_dirt_, true)) {
    wire_.send(PlayToServer::set_creative_slot, [](PacketWriter& out) {
      out.put<std::int16_t>(first_hotbar_slot);
      out.count(1);
      out.varint(static_cast<std::int32_t>(items::dirt));
      out.count(0);  // No component is added,
      out.count(0);  // and none removed.
    });
  }
  wire_.send(PlayToServer::block_place, [&](PacketWriter& out) {
    out.varint(main_hand);
    out.position(support);
    out.varint(static_cast<std::int32_t>(Face::up));
    for (const float cursor : {0.5F, 1.0F, 0.5F}) {
      out.put<float>(cursor);
    }
    out.boolean(false);  // Not from inside the block,
    out.boolean(false);  // nor against the world's border.
    out.varint(next_sequence({support.above(), true}));
  });
  swing();
}

void Avatar::dig(BlockPos at, bool finished) {
  wire_.send(PlayToServer::block_dig, [&](PacketWriter& out) {
    out.varint(finished ? dig_finished : dig_started);
    out.position(at);
    out.put<Face>(Face::up);
    out.varint(next_sequence({at, false}));
  });
  swing();
}

}  // namespace orrery::net::load
