#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <thread>

#include "net/gateway/socket_sets.hpp"
#include "tests/net/gateway/client.hpp"

namespace orrery::net::test {

/// How long a test waits for what should come at once, before it fails.
inline constexpr int patience_s = 20;

Descriptor tcp_socket();

class TcpClient final : public Client {
 public:
  explicit TcpClient(std::uint16_t port, Descriptor socket = tcp_socket());

  /// Reads the key request and answers it. Gives the hash that a client would tell the account service.
  std::string exchange_keys(bool with_right_challenge = true);

 private:
  void transmit(ByteSpan bytes) override;
  Bytes collect() override;

  Descriptor socket_;
};

/// An HTTP server on loopback that takes one request at a time.
class MockAccountService {
 public:
  /// Takes the request's target and gives the whole reply. With an empty one the connection stays open and silent.
  using Script = std::function<std::string(const std::string&)>;

  explicit MockAccountService(Script script);
  ~MockAccountService();

  std::string url() const { return url_; }
  static std::string reply(int status, const std::string& body);

 private:
  void serve(const Script& script);

  Descriptor listener_ = tcp_socket();
  std::string url_;
  std::thread thread_;
};

}  // namespace orrery::net::test
