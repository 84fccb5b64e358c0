#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "net/load/report/tally.hpp"

namespace orrery::net::load {

/// None where nothing was measured.
using Figure = std::optional<double>;

/// The numbers of a tally, under the names that reports and thresholds share.
class Figures {
 public:
  Figures() : Figures(Tally{}) {}
  explicit Figures(const Tally& tally);

  /// Such as `tps`, `chunks` and `chat_ms.p99`.
  static const std::vector<std::string>& names();
  /// Throws std::out_of_range for any other name.
  Figure operator[](std::string_view name) const;

 private:
  std::vector<Figure> values_;
};

/// For people: about three digits, or a dash.
std::string shown(Figure figure);

}  // namespace orrery::net::load
