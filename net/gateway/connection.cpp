#include "net/gateway/connection.hpp"

#include <utility>

#include <fmt/core.h>

#include "net/protocol/login_packets.hpp"
#include "runtime/base/ip_address.hpp"
#include "worlds/format/text_codec.hpp"

// A connection's life and what the server does to it. What the client sends is in connection_input.cpp.

namespace orrery::net {

Connection::Connection(ConnectionId id, std::unique_ptr<Socket> socket, std::string peer, Commons& commons)
    : id_(id),
      peer_(std::move(peer)),
      address_(canonical_address(peer_.substr(0, peer_.rfind(':'))).value_or("")),
      commons_(commons),
      channel_(std::move(socket)),
      greeter_(id, channel_, commons),
      deadline_ms_(commons.now_ms + commons.settings.login_timeout_ms),
      keep_alive_(commons.now_ms) {}

void Connection::advance() {
  if (stage_ < Stage::play && commons_.now_ms >= deadline_ms_) {
    refuse({translate("multiplayer.disconnect.slow_login")});
  } else if (keep_alive_.is_overdue(commons_.now_ms)) {
    refuse({translate("disconnect.timeout")});
  } else if (stage_ == Stage::known_packs || stage_ == Stage::resource_pack || stage_ == Stage::play) {
    // In the other stages the client is about to change state, and might read the packet as one of the next.
    if (const auto id = keep_alive_.ask(commons_.now_ms)) {
      write_keep_alive(channel_.out(), stage_ == Stage::play ? SessionState::play : SessionState::configuration, *id);
    }
  }
}

void Connection::take_account(AccountAnswer answer) {
  if (stage_ != Stage::greeting) {
    return;
  }
  if (answer) {
    enrol(std::move(*answer));
  } else {
    refuse(answer.error());
  }
}

void Connection::enrol(GameProfile profile) {
  report_now(from_gateway::LoginRequested{id_, profile.uuid, profile.name, address_});
  commons_.roster.enrol(id_, std::move(profile));
  stage_ = Stage::verdict;
}

void Connection::allow(const to_gateway::Allow& order) {
  if (stage_ != Stage::verdict) {
    return;
  }
  write_login_success(channel_.out(), commons_.roster.profile(id_));
  frames_.set_framing(Framing::compressed);
  presence_.emplace(order, channel_, commons_);
  stage_ = Stage::login_ack;
}

void Connection::deliver(const Recipient& recipient, std::span<const ByteSpan> pieces) {
  if (stage_ != Stage::play) {
    return;
  }
  const GapWatch::Verdict verdict = gaps_.judge(recipient);
  if (verdict == GapWatch::Verdict::drop_and_report) {
    report_now(from_gateway::Missed{id_, recipient.visit});
  }
  if (verdict != GapWatch::Verdict::pass || !presence_->accepts(recipient)) {
    return;
  }
  try {
    if (recipient.entrance) {
      presence_->enter(*recipient.entrance, recipient.visit);
    }
    batches_.note(recipient);
    report_settled_batches();
    channel_.send(pieces);
    if (recipient.farewell) {
      presence_->note_farewell();
    }
  } catch (const std::exception& error) {
    refuse(internal_error(error));
  }
}

void Connection::report_settled_batches() {
  if (const auto settlement = batches_.take_settlement()) {
    commons_.events.emplace_back(ViewerUpdate{id_, *settlement});
  }
}

void Connection::refuse(const Refusal& refusal) {
  if (stage_ == Stage::closing) {
    return;
  }
  const std::string detail = refusal.detail.empty() ? "" : fmt::format(" ({})", refusal.detail);
  log(fmt::format("{}: {}{}", stage_ == Stage::play ? "was disconnected" : "was turned away",
                  plain_text(refusal.reason), detail));
  dismiss(refusal.reason);
}

void Connection::dismiss(const Text& reason) {
  // A client changes state as it reads the packet that ends the old one, so before its acknowledgement arrives.
  switch (stage_) {
    case Stage::greeting:
    case Stage::verdict:
      if (greeter_.is_login()) {
        write_login_refusal(channel_.out(), reason);
      }
      break;
    case Stage::login_ack:
    case Stage::known_packs:
    case Stage::resource_pack:
      write_disconnect(channel_.out(), SessionState::configuration, reason);
      break;
    case Stage::configuration_ack:
    case Stage::play:
      write_disconnect(channel_.out(), SessionState::play, reason);
      break;
    case Stage::closing:
      return;
  }
  start_closing();
}

void Connection::transfer(const to_gateway::Transfer& order) {
  if (stage_ != Stage::play || !presence_->has_entered()) {
    return refuse({literal("This server is restarting. Please join again.")});
  }
  log(fmt::format("was handed on to {}:{}", order.host, order.port));
  write_transfer(channel_.out(), order.host, order.port);
  start_closing();
}

void Connection::start_closing() {
  if (is_enrolled()) {
    commons_.roster.leave(id_, commons_.now_ms);
    report_now(from_gateway::Disconnected{id_});
  } else if (commons_.accounts != nullptr) {
    commons_.accounts->checker.cancel(id_);
  }
  presence_.reset();
  channel_.finish();
  stage_ = Stage::closing;
  deadline_ms_ = commons_.now_ms + limits::linger_ms;
}

bool Connection::settle() {
  channel_.flush();
  // Waiting for a batch would add up to a cycle to the measured latency.
  channel_.watch(stage_ != Stage::play || keep_alive_.is_awaited());
  const bool stalled = channel_.backlog_bytes() > limits::backlog_bytes;
  if (stage_ == Stage::closing) {
    return !channel_.lost() && !stalled && commons_.now_ms < deadline_ms_;
  }
  if (stalled) {
    log("was disconnected: it has stopped reading");
  } else if (!channel_.lost()) {
    return true;
  } else if (stage_ != Stage::play && greeter_.is_login()) {
    log("left while joining");
  }
  start_closing();
  return false;
}

void Connection::report_now(GatewayEvent event) {
  commons_.events.push_back(std::move(event));
  commons_.has_urgent_event = true;
}

void Connection::log(std::string_view outcome) {
  const std::string who = greeter_.name().empty() ? peer_ : fmt::format("{} ({})", greeter_.name(), peer_);
  (presence_ ? commons_.player_log : commons_.stranger_log).write(fmt::format("{} {}", who, outcome), commons_.now_ms);
}

}  // namespace orrery::net
