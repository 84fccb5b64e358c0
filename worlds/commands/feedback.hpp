#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "worlds/commands/runner.hpp"

namespace orrery::commands {

/// Whoever typed a command.
struct Sender {
  /// None for the console.
  std::optional<Uuid> player;
  std::string name;
  bool replies_are_logged = false;
};

/// Gathers one command's reply. The command has succeeded if any of its branches has.
class Feedback {
 public:
  Feedback(CommandHost& host, Sender sender) : host_(&host), sender_(std::move(sender)) {}

  const Sender& sender() const { return sender_; }

  void succeed() { reply_.succeeded = true; }
  /// A success that changed nothing.
  void inform(Text message);
  /// A success that the other operators and the log are told of too.
  void announce(Text message);
  void fail(Text reason);
  /// From now on, lines past a limit are only counted.
  void abridge() { abridged_ = true; }

  Reply take_reply();

 private:
  bool add(Text line);

  CommandHost* host_;
  Sender sender_;
  Reply reply_;
  bool abridged_ = false;
  std::size_t lines_left_out_ = 0;
};

inline Text number(std::int64_t value) {
  return literal(std::to_string(value));
}

/// Separated by commas.
Text join(const std::vector<Text>& items);

}  // namespace orrery::commands
