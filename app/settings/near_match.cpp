#include "app/settings/near_match.hpp"

#include <algorithm>
#include <numeric>
#include <string_view>
#include <utility>
#include <vector>

#include <boost/algorithm/string/case_conv.hpp>

namespace orrery::app {
namespace {

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t column = 1; column < row.size(); ++column) {
      const std::size_t replaced = diagonal + (letter == to[column - 1] ? 0 : 1);
      diagonal = std::exchange(row[column], std::min({replaced, row[column] + 1, row[column - 1] + 1}));
    }
  }
  return row.back();
}

std::string_view last_part(std::string_view key) {
  return key.substr(key.rfind('.') + 1);
}

}  // namespace

std::optional<std::string> near_match(const std::string& typed, std::span<const std::string> keys) {
  constexpr std::size_t most_slips = 3;
  std::string lower = boost::to_lower_copy(typed);
  std::optional<std::string> best;
  std::size_t fewest = most_slips + 1;
  for (const std::string& key : keys) {
    const std::size_t in_wrong_section = most_slips - 1 + edit_distance(last_part(lower), last_part(key));
    const std::size_t slips = std::min(edit_distance(lower, key), in_wrong_section);
    if (slips < fewest) {
      fewest = slips;
      best = key;
    }
  }
  return best;
}

}  // namespace orrery::app
