#include "actors/cluster/caf_mesh.hpp"

#include <atomic>

#include <sys/timerfd.h>
#include <unistd.h>

#include "actors/cluster/links/linker.hpp"

namespace orrery::actors {
namespace {

constexpr int expiry_warning_days = 90;

/// Carries calls from any thread over to the linker.
class LinkedMesh final : public CafMesh {
 public:
  LinkedMesh(MeshSettings settings, int listener, int timer)
      : settings_(std::move(settings)),
        port_(local_port(listener)),
        loop_(CertificateFiles(settings_.certificate_folder)) {
    loop_.poster()([=, this] { linker_ = std::make_unique<Linker>(settings_, loop_, switchboard_, listener, timer); });
  }

  ~LinkedMesh() override {
    close();
    // The linker uses the loop, so it must be gone before the loop starts to go.
    stopped_.wait(false);
  }

  std::uint16_t port() const override { return port_; }
  void listen(Channel channel, MeshListener listener) override { switchboard_.listen(channel, std::move(listener)); }

  void keep_linked(std::vector<Member> peers) override {
    loop_.poster()([this, members = std::move(peers)] {
      if (linker_) {
        linker_->keep_linked(members);
      }
    });
  }

  void send(NodeId to, Channel channel, Bytes message) override {
    if (const auto queue = switchboard_.queue_to(to)) {
      queue->push(channel, std::move(message));
      flush_soon();
    }
  }

  void cut(NodeId peer) override {
    if (const auto queue = switchboard_.queue_to(peer)) {
      queue->break_off(settings_.name + " cut the link");
      flush_soon();
    }
  }

  void close() override {
    switchboard_.silence();
    loop_.poster()([this] {
      linker_.reset();
      stopped_ = true;
      stopped_.notify_all();
    });
  }

 private:
  /// One job at a time: CAF posts through a pipe, which would block when full.
  void flush_soon() {
    if (!flush_posted_.exchange(true)) {
      loop_.poster()([this] {
        flush_posted_ = false;
        if (linker_) {
          linker_->flush();
        }
      });
    }
  }

  const MeshSettings settings_;
  const std::uint16_t port_;
  LinkSwitchboard switchboard_;
  std::atomic<bool> flush_posted_ = false;
  std::atomic<bool> stopped_ = false;
  std::unique_ptr<Linker> linker_;
  /// Last, so that its thread ends before the rest goes.
  CafLoop loop_;
};

}  // namespace

Result<std::unique_ptr<CafMesh>> open_caf_mesh(MeshSettings settings) {
  const auto days_left = check_certificates(CertificateFiles(settings.certificate_folder));
  if (!days_left) {
    return Error{fmt::format("{} (see orrery cluster init)", days_left.error().message)};
  }
  if (*days_left < expiry_warning_days) {
    log::warning("The cluster's certificates run out in {} days; see orrery cluster init --help", *days_left);
  }
  const Endpoint endpoint{settings.bind_address, settings.port};
  const auto listener = listen_on(endpoint);
  if (!listener) {
    return Error{fmt::format("cannot open the cluster port {}: {}", describe(endpoint), listener.error().message)};
  }
  const int timer = timerfd_create(CLOCK_MONOTONIC, TFD_CLOEXEC);
  if (timer < 0) {
    ::close(*listener);
    return Error{"cannot make a timer for the cluster's links: too many files are open"};
  }
  return std::unique_ptr<CafMesh>(std::make_unique<LinkedMesh>(std::move(settings), *listener, timer));
}

}  // namespace orrery::actors
