#pragma once

#include <memory>
#include <optional>
#include <string>

#include "net/load/client/session.hpp"
#include "net/load/commands.hpp"

namespace orrery::net::load {

/// A player who types the commands, for a server whose control socket is out of reach. The protocol does not say which
/// message answers a command, so it types one at a time and takes the next message: a red one is a failure, and silence
/// is success. It counts for nothing in the report.
class OperatorClient final : public Operator {
 public:
  OperatorClient(std::unique_ptr<Socket> socket, const Address& server, const std::string& name, Nanoseconds now);

  void serve(Nanoseconds now);
  void tick(Nanoseconds now);
  const std::optional<std::string>& ending() const { return session_->ending(); }

  std::size_t capacity() const override { return session_->avatar().arrivals() > 0 ? 1 : 0; }
  std::unique_ptr<Call> start(const std::string& command) override;

 private:
  class Typed;
  void hear(PacketReader message);

  Commons commons_;
  std::optional<Session> session_;
  std::optional<Reply> heard_;
};

}  // namespace orrery::net::load
