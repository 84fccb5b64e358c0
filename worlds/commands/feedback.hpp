#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "worlds/commands/runner.hpp"

namespace orrery::commands {

/// Whoever gave a command.
struct Sender {
  /// None for the console or an automaton.
  std::optional<Uuid> player;
  std::string name;
  bool replies_are_logged = false;
  bool is_automaton = false;
  Echo echo;
  NodeId node{};
};

/// Gathers one command's reply. The command has succeeded if any of its branches has.
class Feedback {
 public:
  Feedback(CommandHost& host, Sender sender) : host_(&host), sender_(std::move(sender)) {}

  const Sender& sender() const { return sender_; }

  /// The command's result, which `execute store` can keep, is the sum of those of its successes.
  void succeed(std::int64_t result = 1);
  /// A success that changed nothing.
  void inform(Text message, std::int64_t result = 1);
  /// A success that the other operators and the log are told of too.
  void announce(Text message, std::int64_t result = 1);
  void fail(Text reason);
  /// From now on, lines past a limit are only counted.
  void abridge() { abridged_ = true; }

  /// The result of the successes since the last call. None if there were none.
  std::optional<std::int32_t> take_result() { return std::exchange(result_, {}); }
  Reply take_reply();

 private:
  bool add(Text line);

  CommandHost* host_;
  Sender sender_;
  Reply reply_;
  std::optional<std::int32_t> result_;
  bool abridged_ = false;
  std::size_t lines_left_out_ = 0;
};

inline Text number(std::int64_t value) {
  return literal(std::to_string(value));
}

/// As the game prints a float: "2.0", "0.25".
Text float_text(float value);

/// Separated by commas.
Text join(const std::vector<Text>& items, const Text& separator = literal(", "));

}  // namespace orrery::commands
