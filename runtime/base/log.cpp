#include "runtime/base/log.hpp"

#include <spdlog/spdlog.h>

namespace orrery::log {

void write(Level level, std::string_view line) {
  constexpr std::array levels{spdlog::level::info, spdlog::level::warn, spdlog::level::err};
  spdlog::log(levels[static_cast<std::size_t>(level)], line);
}

}  // namespace orrery::log
