#include "net/admin/api/query.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/core.h>

namespace orrery::net {

Query::Query(std::string_view target) {
  for (std::size_t mark = target.find('?'); mark != std::string_view::npos; mark = target.find('&')) {
    target.remove_prefix(mark + 1);
    const std::string_view pair = target.substr(0, target.find('&'));
    const std::string_view name = pair.substr(0, pair.find('='));
    values_[name] = pair.substr(std::min(name.size() + 1, pair.size()));
  }
}

std::string_view Query::text(std::string_view name, std::string_view otherwise) const {
  const auto found = values_.find(name);
  return found != values_.end() ? found->second : otherwise;
}

Result<std::int32_t> Query::integer(std::string_view name, std::int32_t least, std::int32_t most,
                                    std::optional<std::int32_t> otherwise) const {
  if (otherwise && !values_.contains(name)) {
    return *otherwise;
  }
  const std::string_view digits = text(name);
  std::int32_t value = 0;
  const auto [end, error] = std::from_chars(digits.begin(), digits.end(), value);
  if (error != std::errc{} || end != digits.end() || value < least || value > most) {
    return Error{fmt::format("{} must be a whole number from {} to {}", name, least, most)};
  }
  return value;
}

}  // namespace orrery::net
