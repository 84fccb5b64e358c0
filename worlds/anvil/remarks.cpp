#include "worlds/anvil/remarks.hpp"

#include <algorithm>

#include "worlds/format/text_codec.hpp"

namespace orrery::anvil {
namespace {

constexpr std::size_t most_causes = 500;
constexpr std::size_t longest_cause_bytes = 300;

}  // namespace

void Remarks::add(std::string_view cause, std::size_t most_places) {
  add_tally(std::string(cause.substr(0, longest_cause_bytes)), {1, most_places, {place_}});
}

void Remarks::absorb(const Remarks& other) {
  for (const auto& [cause, tally] : other.causes_) {
    add_tally(cause, tally);
  }
}

void Remarks::add_tally(const std::string& cause, const Tally& more) {
  Tally& tally = causes_[causes_.size() < most_causes || causes_.contains(cause) ? cause : "left out for other causes"];
  tally.count += more.count;
  tally.most_places = std::max(tally.most_places, more.most_places);
  tally.has_more_places = tally.has_more_places || more.has_more_places;
  for (const std::string& place : more.places) {
    if (place.empty() || std::ranges::count(tally.places, place) > 0) {
      continue;
    }
    if (tally.places.size() < tally.most_places) {
      tally.places.push_back(place);
    } else {
      tally.has_more_places = true;
    }
  }
}

std::vector<std::string> Remarks::lines() const {
  std::vector<std::string> lines;
  for (auto [cause, tally] : causes_) {
    std::ranges::sort(tally.places);
    std::string line = std::to_string(tally.count) + " x " + cause;
    const char* separator = " (";
    for (const std::string& place : tally.places) {
      line.append(separator).append(place);
      separator = "; ";
    }
    lines.push_back(printable(line + (tally.has_more_places ? "; and more)" : tally.places.empty() ? "" : ")")));
  }
  return lines;
}

}  // namespace orrery::anvil
