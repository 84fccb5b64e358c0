#pragma once

#include <cstddef>
#include <deque>
#include <list>
#include <memory>
#include <optional>
#include <string>

#include "net/load/client/commons.hpp"
#include "net/load/scenario.hpp"

namespace orrery::net::load {

/// Whatever runs an operator's commands. No call waits.
class Operator {
 public:
  struct Reply {
    bool succeeded = false;
    std::string text;
  };

  /// One command under way.
  class Call {
   public:
    virtual ~Call() = default;
    /// None until it has ended.
    virtual std::optional<Reply> reply() = 0;
  };

  virtual ~Operator() = default;
  /// How many calls may be under way now.
  virtual std::size_t capacity() const = 0;
  virtual std::unique_ptr<Call> start(const std::string& command) = 0;
};

/// As the server is to get it, without the `-` that lets it fail.
std::string bare_command(const std::string& line);

/// Lists of commands. Each list runs in order, and several run at once. A command that starts with `-` may fail; any
/// other that does ends its list.
class Commands {
 public:
  struct Job {
    std::deque<std::string> lines;
    /// It has ended when no line is left.
    bool is_done() const { return lines.empty(); }
  };

  /// Lists of one turn start in the order that they were added.
  enum class Turn : std::uint8_t { last, first };

  /// `runner` may be null if no list has a line.
  Commands(Operator* runner, Commons& commons) : runner_(runner), commons_(commons) {}

  std::shared_ptr<const Job> add(const Lines& lines, Turn turn = Turn::last);
  /// Takes the replies that have come, and starts what there is room for.
  void advance();

  bool is_idle() const { return waiting_.empty() && running_.empty(); }
  const Reasons& failures() const { return failures_; }

 private:
  struct Running {
    std::shared_ptr<Job> job;
    std::unique_ptr<Operator::Call> call;
    Nanoseconds started_at = 0;
  };

  void start_line(Running& running);
  void finish_line(Running& running, const Operator::Reply& reply);

  Operator* runner_;
  Commons& commons_;
  std::deque<std::shared_ptr<Job>> waiting_;
  /// So many at the front of `waiting_` have the first turn.
  std::ptrdiff_t waiting_first_ = 0;
  std::list<Running> running_;
  Reasons failures_;
};

}  // namespace orrery::net::load
