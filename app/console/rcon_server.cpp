#include "app/console/rcon_server.hpp"

#include <array>

#include <netdb.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

#include "net/gateway/crypto.hpp"
#include "net/rcon/rcon_packets.hpp"
#include "runtime/base/log.hpp"
#include "runtime/base/time.hpp"

namespace orrery::app {
namespace {

using net::RconPacket;

/// Before a wrong password is answered. With the limit on clients, it allows 32 guesses a second.
constexpr int wrong_password_pause_ms = 1000;
/// How often a client's thread that waits for a reply looks whether the server is ending.
constexpr std::chrono::milliseconds reply_check{100};

void turn_on(const Descriptor& socket, int level, int option) {
  const int on = 1;
  setsockopt(socket.get(), level, option, &on, sizeof on);
}

struct SocketEnd {
  std::array<char, NI_MAXHOST> address{};
  std::array<char, NI_MAXSERV> port{'0'};
};

/// `ask` is getsockname or getpeername.
SocketEnd end_of(const Descriptor& socket, int (*ask)(int, sockaddr*, socklen_t*)) {
  sockaddr_storage storage{};
  auto* address = reinterpret_cast<sockaddr*>(&storage);
  socklen_t size = sizeof storage;
  SocketEnd end;
  if (ask(socket.get(), address, &size) == 0) {
    getnameinfo(address, size, end.address.data(), end.address.size(), end.port.data(), end.port.size(),
                NI_NUMERICHOST | NI_NUMERICSERV);
  }
  return end;
}

Result<Descriptor> listen_on(const std::string& address, std::uint16_t port) {
  const std::string what = fmt::format("RCON cannot listen on {} port {}", address, port);
  const addrinfo hints{.ai_flags = AI_NUMERICHOST | AI_NUMERICSERV, .ai_socktype = SOCK_STREAM};
  addrinfo* found = nullptr;
  if (const int error = getaddrinfo(address.c_str(), std::to_string(port).c_str(), &hints, &found); error != 0) {
    return Error{what + ": " + gai_strerror(error)};
  }
  const std::unique_ptr<addrinfo, decltype(&freeaddrinfo)> owner(found, freeaddrinfo);
  Descriptor listener(socket(found->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
  if (!listener) {
    return last_system_error(what);
  }
  turn_on(listener, SOL_SOCKET, SO_REUSEADDR);
  if (bind(listener.get(), found->ai_addr, found->ai_addrlen) != 0 || listen(listener.get(), SOMAXCONN) != 0) {
    return last_system_error(what);
  }
  return listener;
}

/// One client, from its password to its leaving.
class RconSession {
 public:
  RconSession(Descriptor client, const Interrupt& interrupt) : client_(std::move(client)), interrupt_(interrupt) {
    turn_on(client_, IPPROTO_TCP, TCP_NODELAY);
    // Panels keep a connection for days, so only the system can tell that one is dead.
    turn_on(client_, SOL_SOCKET, SO_KEEPALIVE);
  }

  void attend(const std::string& password, const RunCommand& run) try {
    while (const auto request = next_request()) {
      const bool is_login = request->type == RconPacket::Type::login || !trusted_;
      if (!(is_login ? check_login(*request, password) : answer(*request, run))) {
        return;
      }
    }
  } catch (const MalformedData& error) {
    turn_away(error.what());
  }

 private:
  std::optional<RconPacket> next_request() {
    for (;;) {
      if (auto packet = net::take_rcon_packet(received_, longest_command_bytes)) {
        return packet;
      }
      const auto left_ms = static_cast<int>(std::max<Nanoseconds>(0, login_deadline_ - steady_now()) / millisecond);
      const auto more = interrupt_.read_some(client_.get(), trusted_ ? Interrupt::forever : left_ms);
      if (!more || more->empty()) {
        return std::nullopt;
      }
      received_ += *more;
    }
  }

  bool check_login(const RconPacket& request, const std::string& password) {
    const bool is_login = request.type == RconPacket::Type::login;
    trusted_ = is_login && net::is_same_secret(bytes_of(request.text), bytes_of(password));
    if (!trusted_) {
      turn_away(is_login ? "the password is wrong" : "it gave no password");
    }
    return write_all(client_.get(), net::encode_rcon_packet(
                                        {trusted_ ? request.id : RconPacket::refused, RconPacket::Type::verdict})) &&
           trusted_;
  }

  bool answer(const RconPacket& request, const RunCommand& run) {
    if (request.type != RconPacket::Type::command) {
      // Clients send such a request after a command, to find the end of its reply.
      return reply(request, fmt::format("Unknown request {:x}", static_cast<std::uint32_t>(request.type)));
    }
    const std::string command = command_in(request.text);
    if (command.empty()) {
      return reply(request, "");
    }
    auto pending = future_reply(run, command);
    while (pending.wait_for(reply_check) != std::future_status::ready) {
      if (!interrupt_.sleep(0)) {
        return false;
      }
    }
    const std::string text = reply_text(pending.get());
    return reply(request, std::string_view(text).substr(0, text.rfind('\n')));
  }

  bool reply(const RconPacket& request, std::string_view text) const {
    return write_all(client_.get(), net::encode_rcon_reply(request.id, text));
  }

  void turn_away(std::string_view cause) const {
    log::warning("An RCON client at {} was turned away: {}", end_of(client_, getpeername).address.data(), cause);
    interrupt_.sleep(wrong_password_pause_ms);
  }

  Descriptor client_;
  const Interrupt& interrupt_;
  Nanoseconds login_deadline_ = steady_now() + client_patience_s * second;
  std::string received_;
  bool trusted_ = false;
};

}  // namespace

Result<std::unique_ptr<RconServer>> RconServer::open(const RconSettings& settings) {
  if (settings.password.empty()) {
    return std::unique_ptr<RconServer>();
  }
  auto listener = listen_on(settings.bind_address.empty() ? "0.0.0.0" : settings.bind_address, settings.port);
  if (!listener) {
    return listener.error();
  }
  return std::make_unique<RconServer>(std::move(*listener), settings.password);
}

RconServer::RconServer(Descriptor listener, std::string password)
    : listener_(std::move(listener)),
      port_(static_cast<std::uint16_t>(std::stoi(end_of(listener_, getsockname).port.data()))),
      password_(std::move(password)) {}

void RconServer::serve(RunCommand run) {
  threads_.emplace(std::move(listener_), [this, run = std::move(run)](Descriptor client, const Interrupt& interrupt) {
    RconSession(std::move(client), interrupt).attend(password_, run);
  });
}

}  // namespace orrery::app
