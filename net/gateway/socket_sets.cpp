#include "net/gateway/socket_sets.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <system_error>

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/epoll.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

#include "net/gateway/limits.hpp"

namespace orrery::net {
namespace {

Descriptor make_set() {
  Descriptor set(epoll_create1(EPOLL_CLOEXEC));
  if (set.number() < 0) {
    throw std::system_error(errno, std::system_category());
  }
  return set;
}

/// What a failed read or write amounts to.
std::optional<std::size_t> nothing_or_gone() {
  return errno == EAGAIN || errno == EINTR ? std::optional<std::size_t>(0) : std::nullopt;
}

}  // namespace

Descriptor::~Descriptor() {
  if (number_ >= 0) {
    close(number_);
  }
}

class SocketSets::Member final : public Socket {
 public:
  Member(SocketSets& sets, Descriptor socket, ConnectionId id) : sets_(sets), socket_(std::move(socket)), id_(id) {
    const int on = 1;
    setsockopt(socket_.number(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    ++sets_.members_;
  }

  ~Member() override {
    leave_set();
    --sets_.members_;
  }

  std::optional<std::size_t> read(std::span<std::uint8_t> buffer) override {
    const ssize_t size = recv(socket_.number(), buffer.data(), buffer.size(), MSG_DONTWAIT);
    if (size < 0) {
      return nothing_or_gone();
    }
    return size > 0 ? std::optional<std::size_t>(size) : std::nullopt;
  }

  std::optional<std::size_t> write(ByteSpan head, std::span<const ByteSpan> pieces) override {
    std::size_t written = 0;
    while (!head.empty() || !pieces.empty()) {
      std::array<iovec, IOV_MAX> parts;
      msghdr message{.msg_iov = parts.data()};
      std::size_t offered = 0;
      const auto offer = [&](ByteSpan bytes) {
        parts[message.msg_iovlen++] = {const_cast<std::uint8_t*>(bytes.data()), bytes.size()};
        offered += bytes.size();
      };
      if (!head.empty()) {
        offer(std::exchange(head, {}));
      }
      for (; !pieces.empty() && message.msg_iovlen < parts.size(); pieces = pieces.subspan(1)) {
        offer(pieces.front());
      }
      const auto taken = write(message);
      if (!taken) {
        return std::nullopt;
      }
      written += *taken;
      if (*taken < offered) {
        break;
      }
    }
    return written;
  }

  void finish() override { shutdown(socket_.number(), SHUT_WR); }

  bool watch(Attention attention) override {
    leave_set();
    set_ = attention == Attention::batched ? &sets_.batched_ : &sets_.prompt_;
    epoll_event event{.events = attention == Attention::prompt_or_writable ? EPOLLIN | EPOLLOUT : EPOLLIN,
                      .data = {.u64 = static_cast<std::uint64_t>(id_)}};
    return epoll_ctl(set_->number(), EPOLL_CTL_ADD, socket_.number(), &event) == 0;
  }

 private:
  std::optional<std::size_t> write(const msghdr& message) {
    const ssize_t size = sendmsg(socket_.number(), &message, MSG_DONTWAIT | MSG_NOSIGNAL);
    return size < 0 ? nothing_or_gone() : std::optional<std::size_t>(size);
  }

  void leave_set() {
    if (set_ != nullptr) {
      epoll_ctl(set_->number(), EPOLL_CTL_DEL, socket_.number(), nullptr);
    }
  }

  SocketSets& sets_;
  Descriptor socket_;
  ConnectionId id_;
  const Descriptor* set_ = nullptr;
};

SocketSets::SocketSets() : prompt_(make_set()), batched_(make_set()) {}

SocketSets::~SocketSets() = default;

std::unique_ptr<Socket> SocketSets::adopt(Descriptor socket, ConnectionId id) {
  return std::make_unique<Member>(*this, std::move(socket), id);
}

std::span<const ConnectionId> SocketSets::ready(const Descriptor& set) {
  ready_.clear();
  if (members_ > 0) {
    events_.resize(members_);
    const int count = epoll_wait(set.number(), events_.data(), static_cast<int>(events_.size()), 0);
    for (int index = 0; index < count; ++index) {
      ready_.push_back(ConnectionId{events_[index].data.u64});
    }
  }
  return ready_;
}

std::size_t claim_descriptors() {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  const rlimit raised{.rlim_cur = limit.rlim_max, .rlim_max = limit.rlim_max};
  const std::size_t usable = setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : limit.rlim_cur;
  return usable - std::min(usable / 2, limits::reserved_descriptors);
}

}  // namespace orrery::net
