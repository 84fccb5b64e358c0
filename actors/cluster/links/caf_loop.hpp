#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <span>

#include "actors/cluster/links/certificates.hpp"
#include "runtime/base/bytes.hpp"

namespace orrery::actors {

/// Owns a descriptor, and calls back while it is ready. Only for the loop's thread; its callback may destroy it.
class Watch {
 public:
  virtual ~Watch() = default;
  virtual int descriptor() const = 0;
  /// At first it calls back while the descriptor can be read, and not while it can be written.
  virtual void await_input(bool wanted) = 0;
  virtual void await_room(bool wanted) = 0;
};

/// Mutual TLS over a socket. No call waits, and each throws std::runtime_error with the cause once it has failed.
class TlsSession {
 public:
  virtual ~TlsSession() = default;
  /// True once done.
  virtual bool shake_hands() = 0;
  /// One record, or 0 if none has come.
  virtual std::size_t read(std::span<std::uint8_t> into) = 0;
  /// If it returns false, call it again with the very same bytes when there is room.
  virtual bool write(ByteSpan bytes) = 0;
};

/// CAF's network thread and its TLS. CAF's own protocol above them is not used, so no peer can spawn or reach an actor.
/// That protocol dials one peer at a time, queues without bound, cannot end one link, and hides why TLS failed.
class CafLoop {
 public:
  using Job = std::function<void()>;

  explicit CafLoop(const CertificateFiles& files);
  /// Runs the jobs that were posted, and waits until every Watch is gone.
  ~CafLoop();

  /// Any thread may call it and its copies. It does nothing once the loop is being destroyed.
  const std::function<void(Job)>& poster() const { return poster_; }
  std::unique_ptr<Watch> watch(int descriptor, Job ready);
  std::unique_ptr<TlsSession> secure(int socket, bool dialled);

 private:
  struct Caf;

  std::unique_ptr<Caf> caf_;
  std::function<void(Job)> poster_;
};

}  // namespace orrery::actors
