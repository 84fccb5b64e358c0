#include "tests/net/gateway/loopback.hpp"

#include <stdexcept>

#include <arpa/inet.h>
#include <fmt/core.h>
#include <netinet/tcp.h>
#include <openssl/x509.h>
#include <sys/socket.h>

namespace orrery::net::test {
namespace {

void require(bool succeeded, const char* step) {
  if (!succeeded) {
    throw std::runtime_error(fmt::format("could not {}", step));
  }
}

sockaddr_in loopback(std::uint16_t port) {
  return {.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

Bytes receive_some(const Descriptor& socket) {
  Bytes bytes(65'536);
  bytes.resize(std::max<ssize_t>(0, recv(socket.number(), bytes.data(), bytes.size(), 0)));
  return bytes;
}

Bytes rsa_encrypt(ByteSpan public_key, ByteSpan plain) {
  const std::uint8_t* der = public_key.data();
  const std::unique_ptr<EVP_PKEY, FreeOpenSsl> key(d2i_PUBKEY(nullptr, &der, static_cast<long>(public_key.size())));
  const std::unique_ptr<EVP_PKEY_CTX, decltype(&EVP_PKEY_CTX_free)> context(EVP_PKEY_CTX_new(key.get(), nullptr),
                                                                            EVP_PKEY_CTX_free);
  Bytes block(EVP_PKEY_get_size(key.get()));
  std::size_t size = block.size();
  require(EVP_PKEY_encrypt_init(context.get()) == 1 &&
              EVP_PKEY_encrypt(context.get(), block.data(), &size, plain.data(), plain.size()) == 1,
          "encrypt");
  return block;
}

}  // namespace

Descriptor tcp_socket() {
  return Descriptor(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
}

TcpClient::TcpClient(std::uint16_t port, Descriptor socket) : socket_(std::move(socket)) {
  const timeval time_out{.tv_sec = patience_s};
  setsockopt(socket_.number(), SOL_SOCKET, SO_RCVTIMEO, &time_out, sizeof time_out);
  const int on = 1;
  setsockopt(socket_.number(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
  const sockaddr_in address = loopback(port);
  require(connect(socket_.number(), reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0, "connect");
}

void TcpClient::transmit(ByteSpan bytes) {
  require(::send(socket_.number(), bytes.data(), bytes.size(), MSG_NOSIGNAL) == std::ssize(bytes), "send");
}

Bytes TcpClient::collect() {
  return receive_some(socket_);
}

std::string TcpClient::exchange_keys(bool with_right_challenge) {
  constexpr SharedSecret secret{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16};
  const Packet request = expect(LoginToClient::encryption_begin);
  PacketReader in = request.read();
  in.string(0);
  const ByteSpan public_key = in.bytes(512);
  const ByteSpan challenge = in.bytes(4);
  require(in.boolean(), "see that the account is to be checked");
  send(LoginToServer::encryption_begin, [&](PacketWriter& packet) {
    packet.bytes(rsa_encrypt(public_key, secret));
    packet.bytes(rsa_encrypt(public_key, with_right_challenge ? challenge : challenge.first(3)));
  });
  if (with_right_challenge) {
    encrypt(secret);
  }
  return session_hash(secret, public_key);
}

MockAccountService::MockAccountService(Script script) {
  sockaddr_in address = loopback(0);
  socklen_t size = sizeof address;
  auto* any = reinterpret_cast<sockaddr*>(&address);
  require(bind(listener_.number(), any, size) == 0 && listen(listener_.number(), SOMAXCONN) == 0 &&
              getsockname(listener_.number(), any, &size) == 0,
          "listen");
  url_ = fmt::format("http://127.0.0.1:{}/", ntohs(address.sin_port));
  thread_ = std::thread([this, script = std::move(script)] { serve(script); });
}

MockAccountService::~MockAccountService() {
  shutdown(listener_.number(), SHUT_RDWR);
  thread_.join();
}

std::string MockAccountService::reply(int status, const std::string& body) {
  return fmt::format("HTTP/1.1 {} -\r\nConnection: close\r\nContent-Length: {}\r\n\r\n{}", status, body.size(), body);
}

void MockAccountService::serve(const Script& script) {
  std::vector<Descriptor> unanswered;
  while (true) {
    Descriptor peer(accept(listener_.number(), nullptr, nullptr));
    if (peer.number() < 0) {
      return;
    }
    const std::string request(text_of(receive_some(peer)));
    const std::size_t start = request.find(' ') + 1;
    const std::string answer = script(request.substr(start, request.find(' ', start) - start));
    if (answer.empty()) {
      unanswered.push_back(std::move(peer));
    } else {
      ::send(peer.number(), answer.data(), answer.size(), MSG_NOSIGNAL);
    }
  }
}

}  // namespace orrery::net::test
