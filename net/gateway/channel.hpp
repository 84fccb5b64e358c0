#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>

#include "net/gateway/encryptor.hpp"
#include "net/gateway/socket.hpp"

namespace orrery::net {

/// A connection's bytes: the ciphers, and the output that the socket has not yet taken.
class Channel {
 public:
  explicit Channel(std::unique_ptr<Socket> socket) : socket_(std::move(socket)) {}

  /// One read. The result is decrypted and lies in `buffer`.
  ByteSpan read(std::span<std::uint8_t> buffer);

  /// Frames appended here leave with the next `send` or `flush`.
  Bytes& out() { return queue_; }
  /// Writes what is queued and then `pieces`, copying only what does not fit the socket. What must be encrypted is only
  /// queued, for the next `flush`.
  void send(std::span<const ByteSpan> pieces);
  void flush();
  /// The socket may have room again.
  void unblock() { blocked_ = false; }
  /// Ends the output, once all that is queued has left.
  void finish() { finishing_ = true; }
  /// Asks for prompt or batched reads, and for word of room if output is waiting.
  void watch(bool prompt);

  /// From the next byte on, both ways.
  void encrypt(const SharedSecret& secret);
  bool has_bytes_to_encrypt() const { return encryptor_ && sealed_ < queue_.size(); }
  /// Lets the caller do that along with other channels', which must be before any other call. A `flush` does it alone.
  Encryptor::Job take_bytes_to_encrypt();

  std::size_t backlog_bytes() const { return queue_.size() - sent_; }
  /// The peer has gone, or the socket has failed.
  bool lost() const { return lost_; }

 private:
  void seal();
  void write(std::span<const ByteSpan> pieces);
  void drop_sent();

  std::unique_ptr<Socket> socket_;
  std::optional<StreamCipher> decryptor_;
  std::optional<Encryptor> encryptor_;
  /// Up to `sent_` it has left, and up to `sealed_` it is as it goes on the wire.
  Bytes queue_;
  std::size_t sent_ = 0;
  std::size_t sealed_ = 0;
  std::optional<Attention> attention_;
  bool blocked_ = false;
  bool finishing_ = false;
  bool lost_ = false;
};

}  // namespace orrery::net
