#pragma once

#include <string_view>

#include <fmt/core.h>

/// spdlog's default logger, without its headers. Pass users' text through `printable` first.
namespace orrery::log {

enum class Level : unsigned char { info, warning, error };

void write(Level level, std::string_view line);

template <class... Values>
void info(fmt::format_string<Values...> format, Values&&... values) {
  write(Level::info, fmt::format(format, std::forward<Values>(values)...));
}

template <class... Values>
void warning(fmt::format_string<Values...> format, Values&&... values) {
  write(Level::warning, fmt::format(format, std::forward<Values>(values)...));
}

template <class... Values>
void error(fmt::format_string<Values...> format, Values&&... values) {
  write(Level::error, fmt::format(format, std::forward<Values>(values)...));
}

}  // namespace orrery::log
