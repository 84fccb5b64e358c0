#include "actors/cluster/links/send_queue.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "actors/cluster/links/frames.hpp"

namespace orrery::actors {
namespace {

/// What a message costs to keep, besides its bytes.
constexpr std::size_t message_overhead_bytes = 64;

}  // namespace

void SendQueue::push(Channel channel, Bytes message) {
  const std::lock_guard lock(mutex_);
  if (why_broken_) {
    return;
  }
  const std::size_t cost = message.size() + message_overhead_bytes;
  if (message.size() > message_limit_bytes_) {
    why_broken_ = fmt::format("a message of {} bytes is over the limit of {}", message.size(), message_limit_bytes_);
  } else if (waiting_bytes_ + cost > backlog_limit_bytes_) {
    why_broken_ = fmt::format("more than {} bytes were waiting to be sent", backlog_limit_bytes_);
  } else {
    waiting_bytes_ += cost;
    waiting_.push_back({channel, std::move(message)});
  }
}

void SendQueue::break_off(std::string cause) {
  const std::lock_guard lock(mutex_);
  if (!why_broken_) {
    why_broken_ = std::move(cause);
  }
}

std::optional<std::string> SendQueue::why_broken() const {
  const std::lock_guard lock(mutex_);
  return why_broken_;
}

bool SendQueue::take_next() {
  const std::lock_guard lock(mutex_);
  if (waiting_.empty()) {
    return false;
  }
  current_ = std::move(waiting_.front());
  current_taken_ = 0;
  waiting_.pop_front();
  waiting_bytes_ -= current_->message.size() + message_overhead_bytes;
  return true;
}

Bytes SendQueue::take_frames() {
  Bytes frames;
  while (frames.size() < frame_body_limit_bytes && (current_ || take_next())) {
    const ByteSpan rest = ByteSpan(current_->message).subspan(current_taken_);
    const ByteSpan body = rest.first(std::min(rest.size(), frame_body_limit_bytes));
    const bool last = body.size() == rest.size();
    append_frame(frames,
                 {last ? FrameKind::last_piece : FrameKind::piece, static_cast<std::uint8_t>(current_->channel), body});
    current_taken_ += body.size();
    if (last) {
      current_.reset();
    }
  }
  return frames;
}

}  // namespace orrery::actors
