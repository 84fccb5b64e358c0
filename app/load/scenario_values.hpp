#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "net/load/scenario.hpp"
#include "runtime/base/result.hpp"

// The kinds of value in a scenario, and in the options that change one. An error says what was expected.

namespace orrery::app {

template <class Value>
using Parser = std::function<Result<Value>(const std::string&)>;

Parser<std::int64_t> integer_between(std::int64_t least, std::int64_t most);
Parser<double> number_between(double least, double most);
/// Up to a day.
Parser<Nanoseconds> time_from(Nanoseconds least);
/// A command that may use these blanks, such as `{name}`. It is given without its slash.
Parser<std::string> command_with(std::vector<std::string> blanks);

Result<std::string> parse_group_name(const std::string& text);
Result<std::string> parse_chat_text(const std::string& text);
/// Such as `hold.chat_ms.p99 < 250`.
Result<net::load::Threshold> parse_threshold(const std::string& text);

}  // namespace orrery::app
