#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace orrery::anvil {

/// What was left out or changed on the way, counted by cause. Its size is bounded whatever the input.
class Remarks {
 public:
  static constexpr std::size_t usual_places = 3;
  /// For what an operator will want to look at one by one.
  static constexpr std::size_t many_places = 200;

  /// Where the remarks that follow apply.
  void now_at(std::string place) { place_ = std::move(place); }
  void add(std::string_view cause, std::size_t most_places = usual_places);
  void absorb(const Remarks& other);
  /// Safe for a terminal.
  std::vector<std::string> lines() const;

 private:
  struct Tally {
    std::int64_t count = 0;
    std::size_t most_places = 0;
    std::vector<std::string> places;
    bool has_more_places = false;
  };
  void add_tally(const std::string& cause, const Tally& more);

  std::string place_;
  std::map<std::string, Tally> causes_;
};

}  // namespace orrery::anvil
