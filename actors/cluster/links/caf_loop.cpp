#include "actors/cluster/links/caf_loop.hpp"

#include <mutex>
#include <stdexcept>

#include <caf/actor_system.hpp>
#include <caf/actor_system_config.hpp>
#include <caf/io/middleman.hpp>
#include <caf/io/network/default_multiplexer.hpp>
#include <caf/openssl/manager.hpp>
#include <caf/openssl/session.hpp>
#include <fmt/core.h>
#include <openssl/err.h>

namespace orrery::actors {
namespace {

using caf::io::network::default_multiplexer;
using caf::io::network::operation;
using caf::io::network::rw_state;

/// Its base class turns off blocking and Nagle's delay, and closes the descriptor.
struct ReadyHandler : caf::io::network::event_handler {
  ReadyHandler(default_multiplexer& loop, int descriptor, CafLoop::Job job)
      : event_handler(loop, descriptor), ready(std::move(job)) {}

  void handle_event(operation /*kind*/) override {
    if (wanted) {
      ready();
    }
  }
  void removed_from_loop(operation /*kind*/) override {}
  void graceful_shutdown() override {}

  CafLoop::Job ready;
  bool wanted = true;
};

class CafWatch : public Watch {
 public:
  CafWatch(default_multiplexer& loop, int descriptor, CafLoop::Job ready)
      : loop_(loop), handler_(std::make_unique<ReadyHandler>(loop, descriptor, std::move(ready))) {
    await(operation::read, true);
  }

  ~CafWatch() override {
    handler_->wanted = false;
    await(operation::read, false);
    await(operation::write, false);
    // CAF uses the handler until the end of this round of events, and a job runs after that.
    loop_.post([kept = std::move(handler_)] {});
  }

  int descriptor() const override { return handler_->fd(); }

  void await_input(bool wanted) override { await(operation::read, wanted); }
  void await_room(bool wanted) override { await(operation::write, wanted); }

 private:
  void await(operation kind, bool wanted) {
    if (wanted) {
      loop_.add(kind, handler_->fd(), handler_.get());
    } else {
      loop_.del(kind, handler_->fd(), handler_.get());
    }
  }

  default_multiplexer& loop_;
  std::unique_ptr<ReadyHandler> handler_;
};

/// CAF leaves the cause in the thread's queue of errors, where it would make the next call fail on any other link.
[[noreturn]] void throw_tls_failure() {
  const unsigned long error = ERR_get_error();
  ERR_clear_error();
  const int reason = ERR_GET_LIB(error) == ERR_LIB_SSL ? ERR_GET_REASON(error) : 0;
  const char* words = ERR_reason_error_string(error);
  switch (reason) {
    case SSL_R_CERTIFICATE_VERIFY_FAILED:
      throw std::runtime_error("its certificate is not from this cluster's authority, or is out of date");
    case SSL_R_PEER_DID_NOT_RETURN_A_CERTIFICATE:
      throw std::runtime_error("it has no certificate");
    case SSL_R_TLSV1_ALERT_UNKNOWN_CA:
    case SSL_R_SSLV3_ALERT_BAD_CERTIFICATE:
    case SSL_R_SSLV3_ALERT_CERTIFICATE_EXPIRED:
      throw std::runtime_error(fmt::format("it refused this node's certificate ({})", words));
    case SSL_R_DECRYPTION_FAILED_OR_BAD_RECORD_MAC:
      throw std::runtime_error("what it sent was damaged on the way");
    default:
      const bool closed = words == nullptr || reason == SSL_R_UNEXPECTED_EOF_WHILE_READING;
      throw std::runtime_error(closed ? "the connection was closed" : fmt::format("TLS failed: {}", words));
  }
}

class CafTls : public TlsSession {
 public:
  CafTls(caf::openssl::session_ptr session, int socket) : session_(std::move(session)), socket_(socket) {}

  bool shake_hands() override {
    // Asked for no bytes, CAF goes on with the handshake, and answers `indeterminate` once that is over.
    std::size_t count = 0;
    return checked(session_->read_some(count, socket_, nullptr, 0)) == rw_state::indeterminate;
  }

  std::size_t read(std::span<std::uint8_t> into) override {
    std::size_t count = 0;
    checked(session_->read_some(count, socket_, into.data(), into.size()));
    return count;
  }

  bool write(ByteSpan bytes) override {
    std::size_t count = 0;
    checked(session_->write_some(count, socket_, bytes.data(), bytes.size()));
    return count > 0;
  }

 private:
  static rw_state checked(rw_state state) {
    if (state == rw_state::failure) {
      throw_tls_failure();
    }
    return state;
  }

  caf::openssl::session_ptr session_;
  int socket_;
};

struct LinkConfig : caf::actor_system_config {
  explicit LinkConfig(const CertificateFiles& files) {
    load<caf::io::middleman>();
    load<caf::openssl::manager>();
    set("scheduler.policy", caf::atom("sharing"));
    set("scheduler.max-threads", 1);
    set("middleman.workers", 0);
    set("middleman.attach-utility-actors", true);
    openssl_cafile = files.authority;
    openssl_certificate = files.node;
    openssl_key = files.node_key;
  }
};

struct PostGate {
  std::mutex mutex;
  default_multiplexer* loop = nullptr;
};

}  // namespace

struct CafLoop::Caf {
  explicit Caf(const CertificateFiles& given) : files(given), config(given), system(config) { gate->loop = &loop; }

  CertificateFiles files;
  LinkConfig config;
  caf::actor_system system;
  default_multiplexer& loop = static_cast<default_multiplexer&>(system.middleman().backend());
  std::shared_ptr<PostGate> gate = std::make_shared<PostGate>();
};

CafLoop::CafLoop(const CertificateFiles& files)
    : caf_(std::make_unique<Caf>(files)), poster_([gate = caf_->gate](Job job) {
        const std::lock_guard lock(gate->mutex);
        if (gate->loop != nullptr) {
          gate->loop->post(std::move(job));
        }
      }) {}

CafLoop::~CafLoop() {
  const std::lock_guard lock(caf_->gate->mutex);
  caf_->gate->loop = nullptr;
}

std::unique_ptr<Watch> CafLoop::watch(int descriptor, Job ready) {
  return std::make_unique<CafWatch>(caf_->loop, descriptor, std::move(ready));
}

std::unique_ptr<TlsSession> CafLoop::secure(int socket, bool dialled) {
  // CAF reads the files for each session. If one is bad, it leaks and does not say which.
  if (const auto checked = check_certificates(caf_->files); !checked) {
    throw std::runtime_error(checked.error().message);
  }
  caf::openssl::session_ptr session = caf::openssl::make_session(caf_->system, socket, !dialled);
  if (!session) {
    throw_tls_failure();
  }
  return std::make_unique<CafTls>(std::move(session), socket);
}

}  // namespace orrery::actors
