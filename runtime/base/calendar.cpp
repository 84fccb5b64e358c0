#include "runtime/base/calendar.hpp"

#include <array>
#include <ctime>

namespace orrery {

UnixTime unix_now() {
  return std::time(nullptr);
}

std::string utc_text(UnixTime time) {
  std::tm fields{};
  gmtime_r(&time, &fields);
  std::array<char, 64> text{};
  return {text.data(), std::strftime(text.data(), text.size(), "%F %T UTC", &fields)};
}

}  // namespace orrery
