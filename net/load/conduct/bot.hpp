#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "net/load/client/session.hpp"
#include "net/load/commands.hpp"
#include "net/load/conduct/habits.hpp"
#include "net/load/dialer.hpp"

namespace orrery::net::load {

/// What the bots of a run share.
struct Stage {
  Commons& commons;
  Dialer& dialer;
  Commands& commands;
  std::uint64_t seed = 0;
};

/// One client of a scenario, through all its visits: it joins, changes world and leaves. It must not be moved.
class Bot {
 public:
  /// `id` names its socket, and `number` is its place in the group, from 1. It enters itself in `fellows`.
  Bot(const Stage& stage, const Group& group, std::span<const Avatar*> fellows, std::uint64_t id, int number);
  Bot(const Bot&) = delete;

  /// Call when its socket is ready.
  void serve();
  void tick();
  /// Call at the end of the run.
  void stop_waiting();

  /// Its first visit has failed, or has got as far as playing.
  bool has_settled() const { return has_settled_; }
  bool was_ever_admitted() const { return was_ever_admitted_; }
  bool is_connected() const { return visit_ != nullptr; }
  /// It will not connect again.
  bool is_gone() const { return !visit_ && !join_at_; }

 private:
  enum class Step : std::uint8_t { joining, viewing, preparing, playing };

  struct Visit {
    Visit(std::unique_ptr<Socket> socket, Bot& bot);

    Session session;
    Nanoseconds began_at;
    Step step = Step::joining;
    std::optional<Habits> habits;
    std::shared_ptr<const Commands::Job> errand;
    Nanoseconds leave_at = INT64_MAX;
    Nanoseconds hop_at = INT64_MAX;
    Awaited hop{Latency::hop};
    int arrivals_before_hop = 0;
  };

  void join();
  /// Notes what the server's packets have brought about.
  void follow();
  void begin_play();
  void play();
  void hop();
  void run(const Errand& errand, const std::string& world);
  void fail(const std::string& reason);
  void end_visit();

  const Stage& stage_;
  const Group& group_;
  std::span<const Avatar*> fellows_;
  std::uint64_t id_;
  int number_;
  Random random_;
  std::optional<Nanoseconds> join_at_;
  std::unique_ptr<Visit> visit_;
  bool has_settled_ = false;
  bool was_ever_admitted_ = false;
};

}  // namespace orrery::net::load
