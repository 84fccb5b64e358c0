#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/base/time.hpp"

// What a scenario file says. docs/load.md describes each field.

namespace orrery::net::load {

using Lines = std::vector<std::string>;

/// With a group's longest name, their numbers still fit a player's name.
inline constexpr int most_clients = 100'000;
inline constexpr std::size_t longest_group_name = 10;

struct Walk {
  /// None for exploring, which goes straight on and over anything.
  std::optional<double> radius_blocks;
  double blocks_per_second = 4;
};

/// Commands for one client: those that the operator runs, and those that the client types itself.
struct Errand {
  Lines run;
  Lines type;
};

struct Chat {
  Nanoseconds every = 10 * second;
  std::string text = "hello";
};

struct Hop {
  Nanoseconds every = 10 * second;
  Lines worlds;
  Errand errand;
};

struct Rejoin {
  Nanoseconds stay = 10 * second;
  Nanoseconds away = second;
};

struct Group {
  std::string name;
  int clients = 1;
  Nanoseconds start = 0;
  Nanoseconds ramp = 0;
  int view_distance = 8;
  /// 0 if the group has no worlds of its own.
  int clients_per_world = 0;
  Lines world_setup;
  Errand on_join;

  std::optional<Walk> walk;
  std::optional<Nanoseconds> build_every;
  std::optional<Nanoseconds> fight_every;
  std::optional<Chat> chat;
  std::optional<Hop> hop;
  std::optional<Rejoin> rejoin;

  int world_count() const;
  /// Worlds and clients are numbered from 1.
  std::string world_name(int number) const;
  std::string client_name(int number) const;
  /// Empty if the group has no worlds.
  std::string world_of_client(int number) const;
};

struct Event {
  /// From the start of the hold.
  Nanoseconds at = 0;
  Lines run;
  int times = 1;
};

enum class Span : std::uint8_t { total, ramp, hold };
inline constexpr std::array<std::string_view, 3> span_names{"total", "ramp", "hold"};

struct Threshold {
  enum class Comparison : std::uint8_t { at_most, at_least, below, above };
  static constexpr std::array<std::string_view, 4> signs{"<=", ">=", "<", ">"};

  Span span = Span::total;
  std::string figure;
  Comparison comparison = Comparison::at_most;
  double limit = 0;

  bool holds(double value) const;
  std::string text() const;
};

struct Scenario {
  std::string name;
  std::uint64_t seed = 1;
  Nanoseconds warm_up = 0;
  Nanoseconds duration = 60 * second;
  Lines setup;
  std::vector<Group> groups;
  std::vector<Event> events;
  std::vector<Threshold> thresholds;

  int client_count() const;
  bool needs_operator() const;
  /// The groups keep their shares and their rates of joining, and one client each at least.
  void scale_to_clients(int clients);
  /// The events keep their places in the hold.
  void scale_to_duration(Nanoseconds length);
};

/// What stands for `{name}`, `{world}` and `{n}` in a command.
struct Blanks {
  std::string name;
  std::string world;
  int number = 0;
};

Lines filled(Lines lines, const Blanks& blanks);

}  // namespace orrery::net::load
