#include "tests/runtime/support/tcp_proxy.hpp"

#include <array>
#include <cerrno>
#include <stdexcept>
#include <utility>
#include <vector>

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

namespace orrery::testing {
namespace {

constexpr int proxy_poll_ms = 5;

sockaddr_in loopback_at(std::uint16_t port) {
  return {.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

/// Accepted sockets inherit the option.
int prompt_socket(int flags = 0) {
  const int socket = ::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC | flags, 0);
  const int on = 1;
  ::setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
  return socket;
}

}  // namespace

TcpProxy::TcpProxy(std::uint16_t target_port) : target_port_(target_port), listener_(prompt_socket(SOCK_NONBLOCK)) {
  sockaddr_in address = loopback_at(0);
  socklen_t size = sizeof address;
  auto* generic = reinterpret_cast<sockaddr*>(&address);
  if (::bind(listener_, generic, size) != 0 || ::listen(listener_, SOMAXCONN) != 0 ||
      ::getsockname(listener_, generic, &size) != 0) {
    throw std::runtime_error("the proxy cannot listen");
  }
  port_ = ntohs(address.sin_port);
  thread_ = std::jthread([this](const std::stop_token& stop) { serve(stop); });
}

TcpProxy::~TcpProxy() {
  thread_ = {};
  cut();
  ::close(listener_);
}

int TcpProxy::round_trips() const {
  const std::lock_guard lock(mutex_);
  return round_trips_;
}

void TcpProxy::silence() {
  const std::lock_guard lock(mutex_);
  silent_ = true;
}

void TcpProxy::silence_at(std::string text) {
  const std::lock_guard lock(mutex_);
  trigger_ = std::move(text);
}

bool TcpProxy::has_silenced() const {
  const std::lock_guard lock(mutex_);
  return trigger_.empty();
}

void TcpProxy::drop_clients() {
  const std::lock_guard lock(mutex_);
  for (const Link& link : links_) {
    ::shutdown(link.client, SHUT_WR);
  }
}

void TcpProxy::heal() {
  const std::lock_guard lock(mutex_);
  silent_ = false;
  for (Link& link : links_) {
    link.silent = false;
  }
}

void TcpProxy::cut() {
  const std::lock_guard lock(mutex_);
  for (const Link& link : std::exchange(links_, {})) {
    ::close(link.client);
    ::close(link.server);
  }
}

void TcpProxy::serve(const std::stop_token& stop) {
  for (std::vector<pollfd> watched; !stop.stop_requested();) {
    ::poll(watched.data(), watched.size(), proxy_poll_ms);
    watched.clear();
    const std::lock_guard lock(mutex_);
    if (silent_) {
      continue;
    }
    if (const int client = ::accept4(listener_, nullptr, nullptr, SOCK_CLOEXEC); client >= 0) {
      const sockaddr_in target = loopback_at(target_port_);
      // If it fails, so does the first read.
      std::ignore = ::connect(links_.emplace_back(Link{client, prompt_socket()}).server,
                              reinterpret_cast<const sockaddr*>(&target), sizeof target);
    }
    watched.push_back({listener_, POLLIN});
    for (auto link = links_.begin(); link != links_.end();) {
      if (!forward(*link, link->client, link->server) || !forward(*link, link->server, link->client)) {
        ::close(link->client);
        ::close(link->server);
        link = links_.erase(link);
        continue;
      }
      if (!link->silent) {
        watched.insert(watched.end(), {{link->client, POLLIN}, {link->server, POLLIN}});
      }
      ++link;
    }
  }
}

bool TcpProxy::forward(Link& link, int from, int to) {
  if (link.silent) {
    return true;
  }
  // What is not passed on stays in the socket.
  std::array<char, 65536> bytes;
  const ssize_t waiting = ::recv(from, bytes.data(), bytes.size(), MSG_PEEK | MSG_DONTWAIT);
  if (waiting <= 0) {
    return waiting < 0 && errno == EAGAIN;
  }
  const bool from_client = from == link.client;
  if (from_client && !trigger_.empty() && std::string_view(bytes.data(), waiting).find(trigger_) != std::string::npos) {
    trigger_.clear();
    link.silent = true;
    return true;
  }
  const ssize_t sent = ::send(to, bytes.data(), waiting, MSG_NOSIGNAL | MSG_DONTWAIT);
  if (sent < 0) {
    return errno == EAGAIN;
  }
  round_trips_ += from_client && !link.client_spoke_last ? 1 : 0;
  link.client_spoke_last = from_client;
  return ::recv(from, bytes.data(), sent, 0) == sent;
}

}  // namespace orrery::testing
