#include "net/load/scenario.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/core.h>

namespace orrery::net::load {
namespace {

Nanoseconds stretched(Nanoseconds time, double factor) {
  return std::llround(static_cast<double>(time) * factor);
}

}  // namespace

int Group::world_count() const {
  return clients_per_world == 0 ? 0 : (clients + clients_per_world - 1) / clients_per_world;
}

std::string Group::world_name(int number) const {
  return fmt::format("{}-{}", name, number);
}

std::string Group::client_name(int number) const {
  return fmt::format("{}{}", name, number);
}

std::string Group::world_of_client(int number) const {
  return clients_per_world == 0 ? "" : world_name((number - 1) / clients_per_world + 1);
}

bool Threshold::holds(double value) const {
  const std::array outcomes{value <= limit, value >= limit, (value < limit), (value > limit)};
  return outcomes[static_cast<std::size_t>(comparison)];
}

std::string Threshold::text() const {
  const std::string prefix = span == Span::total ? "" : fmt::format("{}.", span_names[static_cast<std::size_t>(span)]);
  return fmt::format("{}{} {} {}", prefix, figure, signs[static_cast<std::size_t>(comparison)], limit);
}

int Scenario::client_count() const {
  return std::accumulate(groups.begin(), groups.end(), 0,
                         [](int sum, const Group& group) { return sum + group.clients; });
}

bool Scenario::needs_operator() const {
  const auto runs_commands = [](const Group& group) {
    return !group.world_setup.empty() || !group.on_join.run.empty() || (group.hop && !group.hop->errand.run.empty());
  };
  return !setup.empty() || !events.empty() || std::any_of(groups.begin(), groups.end(), runs_commands);
}

void Scenario::scale_to_clients(int clients) {
  const double factor = static_cast<double>(clients) / client_count();
  int written = 0;
  int given = 0;
  for (Group& group : groups) {
    written += group.clients;
    const int groups_behind = static_cast<int>(&groups.back() - &group);
    const int due = std::min(static_cast<int>(std::lround(written * factor)), clients - groups_behind);
    group.clients = std::max(due - given, 1);
    given += group.clients;
    group.start = stretched(group.start, factor);
    group.ramp = stretched(group.ramp, factor);
  }
}

void Scenario::scale_to_duration(Nanoseconds length) {
  for (Event& event : events) {
    event.at = std::min(stretched(event.at, static_cast<double>(length) / static_cast<double>(duration)), length);
  }
  duration = length;
}

Lines filled(Lines lines, const Blanks& blanks) {
  for (std::string& line : lines) {
    boost::replace_all(line, "{name}", blanks.name);
    boost::replace_all(line, "{world}", blanks.world);
    boost::replace_all(line, "{n}", std::to_string(blanks.number));
  }
  return lines;
}

}  // namespace orrery::net::load
