#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "net/load/client/avatar.hpp"

namespace orrery::net::load {

struct Address {
  std::string host;
  std::uint16_t port = 0;

  std::string text() const;
};

/// One connection of a client, from the handshake on. It answers all that a server may ask of any client.
class Session {
 public:
  /// The socket may still be connecting.
  Session(std::unique_ptr<Socket> socket, Commons& commons, const Address& server, const std::string& name,
          int view_distance);

  /// Call when the socket is ready.
  void serve();
  /// Call once a tick, after the avatar has acted.
  void end_tick();

  Avatar& avatar() { return avatar_; }
  const Avatar& avatar() const { return avatar_; }
  /// The server has accepted the name.
  bool was_admitted() const { return state_ != State::login; }
  /// Why it has ended, if it has.
  const std::optional<std::string>& ending() const { return ending_; }

  /// If set, it is given the fields of each system message.
  std::function<void(PacketReader)> on_message;

 private:
  enum class State : std::uint8_t { login, configuration, play };

  void receive_login(const Packet& packet);
  void receive_configuration(const Packet& packet);
  void receive_play(const Packet& packet);
  void introduce_itself();
  void flush();

  Commons& commons_;
  Wire wire_;
  Avatar avatar_;
  int view_distance_;
  State state_ = State::login;
  std::vector<Dimension> dimensions_;
  Nanoseconds heard_at_;
  std::optional<std::string> ending_;
};

}  // namespace orrery::net::load
