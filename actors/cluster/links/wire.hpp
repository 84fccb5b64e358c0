#pragma once

#include <functional>
#include <memory>

#include "actors/cluster/links/caf_loop.hpp"
#include "actors/cluster/links/frames.hpp"
#include "actors/cluster/links/send_queue.hpp"

namespace orrery::actors {

/// One connection that carries frames under TLS. Only for the loop's thread. No call waits.
class Wire {
 public:
  /// Takes the socket, which may still be connecting. `ready` should read and then write.
  Wire(CafLoop& loop, int socket, bool dialled, CafLoop::Job ready);

  /// Hands on what has come. Throws std::runtime_error with the cause if the connection has failed.
  void read(const std::function<void(const LinkFrame&)>& take);
  /// It goes with the next `write`.
  void say(FrameKind kind, ByteSpan body = {});
  /// A few batches at most, so that other wires get their turn; `ready` is called if more is left.
  void write(SendQueue* messages);

  Nanoseconds last_heard() const { return last_heard_; }
  Nanoseconds last_written() const { return last_written_; }

 private:
  bool shake_hands();
  bool write_batches(SendQueue* messages);

  CafLoop& loop_;
  bool dialled_;
  std::unique_ptr<Watch> watch_;
  std::unique_ptr<TlsSession> tls_;
  bool secure_ = false;
  bool write_failed_ = false;
  FrameSplitter incoming_;
  Bytes said_;
  Bytes batch_;
  Nanoseconds last_heard_ = steady_now();
  Nanoseconds last_written_ = last_heard_;
};

}  // namespace orrery::actors
