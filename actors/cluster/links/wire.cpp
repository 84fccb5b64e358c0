#include "actors/cluster/links/wire.hpp"

#include <array>
#include <utility>

#include "actors/cluster/links/sockets.hpp"

namespace orrery::actors {
namespace {

/// The most that TLS puts in a record. With less room, the rest would wait where the loop cannot see it.
constexpr std::size_t tls_record_bytes = std::size_t{16} * 1024;
constexpr int records_per_turn = 32;
constexpr int batches_per_turn = 8;

}  // namespace

Wire::Wire(CafLoop& loop, int socket, bool dialled, CafLoop::Job ready)
    : loop_(loop), dialled_(dialled), watch_(loop.watch(socket, std::move(ready))) {
  watch_->await_room(dialled);
}

bool Wire::shake_hands() {
  if (!tls_ && (!dialled_ || is_connected(watch_->descriptor()))) {
    watch_->await_room(false);
    tls_ = loop_.secure(watch_->descriptor(), dialled_);
  }
  secure_ = secure_ || (tls_ && tls_->shake_hands());
  return secure_;
}

void Wire::read(const std::function<void(const LinkFrame&)>& take) {
  if (!shake_hands()) {
    return;
  }
  std::array<std::uint8_t, tls_record_bytes> record;
  for (int turn = 0; turn < records_per_turn; ++turn) {
    const std::size_t count = tls_->read(record);
    if (count == 0) {
      return;
    }
    last_heard_ = steady_now();
    incoming_.feed(ByteSpan(record).first(count));
    while (const auto frame = incoming_.next()) {
      take(*frame);
    }
  }
}

void Wire::say(FrameKind kind, ByteSpan body) {
  append_frame(said_, {kind, 0, body});
}

void Wire::write(SendQueue* messages) {
  if (!secure_ || write_failed_) {
    return;
  }
  try {
    watch_->await_room(!write_batches(messages));
  } catch (const std::runtime_error&) {
    // Reading fails next, but first finds the peer's last words, which say why.
    write_failed_ = true;
    watch_->await_room(false);
  }
}

bool Wire::write_batches(SendQueue* messages) {
  for (int turn = 0; turn < batches_per_turn; ++turn) {
    if (batch_.empty()) {
      batch_ = said_.empty() && messages != nullptr ? messages->take_frames() : std::exchange(said_, {});
    }
    if (batch_.empty()) {
      return true;
    }
    last_written_ = steady_now();
    if (!tls_->write(batch_)) {
      return false;
    }
    batch_.clear();
  }
  return false;
}

}  // namespace orrery::actors
