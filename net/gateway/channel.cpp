#include "net/gateway/channel.hpp"

#include <algorithm>
#include <utility>

#include "net/gateway/limits.hpp"

namespace orrery::net {

ByteSpan Channel::read(std::span<std::uint8_t> buffer) {
  const auto size = socket_->read(buffer);
  lost_ = lost_ || !size;
  const auto bytes = buffer.first(size.value_or(0));
  if (decryptor_) {
    decryptor_->apply(bytes);
  }
  return bytes;
}

void Channel::send(std::span<const ByteSpan> pieces) {
  if (!encryptor_ && !blocked_) {
    write(pieces);
    return;
  }
  for (const ByteSpan piece : pieces) {
    ByteWriter(queue_).raw(piece);
  }
}

void Channel::flush() {
  if (!blocked_ && backlog_bytes() > 0) {
    write({});
  }
  if (backlog_bytes() == 0 && std::exchange(finishing_, false)) {
    socket_->finish();
  }
}

void Channel::watch(bool prompt) {
  const Attention for_input = prompt ? Attention::prompt : Attention::batched;
  const Attention wanted = blocked_ ? Attention::prompt_or_writable : for_input;
  if (std::exchange(attention_, wanted) != wanted && !socket_->watch(wanted)) {
    lost_ = true;
  }
}

void Channel::encrypt(const SharedSecret& secret) {
  seal();
  decryptor_.emplace(secret, StreamCipher::Direction::decrypt);
  encryptor_.emplace(secret);
}

Encryptor::Job Channel::take_bytes_to_encrypt() {
  return {&*encryptor_, std::span(queue_).subspan(std::exchange(sealed_, queue_.size()))};
}

void Channel::seal() {
  if (has_bytes_to_encrypt()) {
    Encryptor::apply(std::array{take_bytes_to_encrypt()});
  }
  sealed_ = queue_.size();
}

void Channel::write(std::span<const ByteSpan> pieces) {
  seal();
  const auto written = socket_->write(ByteSpan(queue_).subspan(sent_), pieces);
  if (!written) {
    lost_ = true;
    return;
  }
  std::size_t left = *written;
  const auto take = [&left](std::size_t size) {
    const std::size_t taken = std::min(left, size);
    left -= taken;
    return taken;
  };
  sent_ += take(backlog_bytes());
  drop_sent();
  for (const ByteSpan piece : pieces) {
    if (const std::size_t taken = take(piece.size()); taken < piece.size()) {
      ByteWriter(queue_).raw(piece.subspan(taken));
    }
  }
  blocked_ = backlog_bytes() > 0;
}

void Channel::drop_sent() {
  // Moving the rest only when it is the smaller part keeps a long backlog's cost linear.
  if (sent_ < backlog_bytes()) {
    return;
  }
  queue_.erase(queue_.begin(), queue_.begin() + static_cast<std::ptrdiff_t>(sent_));
  sealed_ -= std::exchange(sent_, 0);
  if (queue_.empty() && queue_.capacity() > limits::idle_buffer_bytes) {
    queue_ = Bytes();
  }
}

}  // namespace orrery::net
