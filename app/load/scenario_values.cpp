#include "app/load/scenario_values.hpp"

#include <algorithm>
#include <charconv>
#include <limits>
#include <utility>

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <fmt/format.h>

#include "app/console/command.hpp"
#include "app/settings/near_match.hpp"
#include "app/settings/values.hpp"
#include "net/load/report/figures.hpp"

namespace orrery::app {
namespace {

using net::load::Threshold;

constexpr int day_ms = 24 * 60 * 60 * 1000;
/// With a client's name and count behind it, this still fits the game's 256 characters.
constexpr std::size_t longest_chat_bytes = 200;
/// Even when its blanks are filled, this is far from the longest that a server takes.
constexpr std::size_t longest_scenario_command_bytes = 4096;
constexpr std::string_view lower_letters = "abcdefghijklmnopqrstuvwxyz";
constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// A server disconnects a client that types a control character or a section sign.
bool can_be_typed(const std::string& text) {
  const auto is_control = [](unsigned char byte) { return byte < ' ' || byte == 0x7f; };
  return std::none_of(text.begin(), text.end(), is_control) && text.find("§") == std::string::npos;
}

/// A single word in braces, which no NBT is.
std::optional<std::string> blank_outside(const std::string& line, const std::vector<std::string>& allowed) {
  for (auto open = line.find('{'); open != std::string::npos; open = line.find('{', open + 1)) {
    const auto close = line.find_first_not_of(letters, open + 1);
    if (close != std::string::npos && close > open + 1 && line[close] == '}') {
      std::string blank = line.substr(open, close + 1 - open);
      if (std::find(allowed.begin(), allowed.end(), blank) == allowed.end()) {
        return blank;
      }
    }
  }
  return std::nullopt;
}

Result<Threshold> with_figure(Threshold threshold, std::string name) {
  for (std::size_t index = 0; index < net::load::span_names.size(); ++index) {
    if (const std::string prefix = fmt::format("{}.", net::load::span_names[index]); name.starts_with(prefix)) {
      threshold.span = static_cast<net::load::Span>(index);
      name.erase(0, prefix.size());
      break;
    }
  }
  const auto& names = net::load::Figures::names();
  if (std::find(names.begin(), names.end(), name) != names.end()) {
    threshold.figure = name;
    return threshold;
  }
  const bool lacks_part = std::find(names.begin(), names.end(), name + ".p99") != names.end();
  const auto meant = lacks_part ? name + ".p99" : near_match(name, names);
  return Error{fmt::format("there is no figure \"{}\"; {}", name,
                           meant ? fmt::format("did you mean \"{}\"?", *meant) : "docs/load.md lists them")};
}

}  // namespace

Parser<std::int64_t> integer_between(std::int64_t least, std::int64_t most) {
  return [=](const std::string& text) { return parse_integer(text, least, most); };
}

Parser<double> number_between(double least, double most) {
  return [=](const std::string& text) -> Result<double> {
    const std::string digits = boost::trim_copy(text);
    double number = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    if (error == std::errc() && end == digits.data() + digits.size() && number >= least && number <= most) {
      return number;
    }
    return Error{fmt::format("expected a number from {} to {}", least, most)};
  };
}

Parser<Nanoseconds> time_from(Nanoseconds least) {
  return [=](const std::string& text) -> Result<Nanoseconds> {
    const auto time_ms = parse_duration_ms(text, static_cast<int>(least / millisecond), day_ms);
    return time_ms ? Result<Nanoseconds>(*time_ms * millisecond) : time_ms.error();
  };
}

Parser<std::string> command_with(std::vector<std::string> blanks) {
  return [blanks = std::move(blanks)](const std::string& text) -> Result<std::string> {
    std::string line = command_in(text);
    const std::string mark = line.starts_with('-') ? "-" : "";
    line = command_in(line.substr(mark.size()));
    if (line.empty() || line.size() > longest_scenario_command_bytes || !can_be_typed(line)) {
      return Error{fmt::format("expected a command, on one line of at most {} bytes", longest_scenario_command_bytes)};
    }
    if (const auto blank = blank_outside(line, blanks)) {
      const std::string others = blanks.empty() ? "" : fmt::format("; there are {}", fmt::join(blanks, ", "));
      return Error{fmt::format("{} stands for nothing here{}", *blank,
                               *blank == "{world}" ? "; it needs a group with clients-per-world" : others)};
    }
    return mark + line;
  };
}

Result<std::string> parse_group_name(const std::string& text) {
  const std::string name = boost::to_lower_copy(boost::trim_copy(text));
  // No digits, or two groups' numbered clients could share a name.
  if (name.empty() || name.size() > net::load::longest_group_name ||
      name.find_first_not_of(std::string(lower_letters) + "_") != std::string::npos) {
    return Error{fmt::format("expected 1 to {} letters from a to z, or _", net::load::longest_group_name)};
  }
  return name;
}

Result<std::string> parse_chat_text(const std::string& text) {
  const std::string line = boost::trim_copy(text);
  if (line.empty() || line.size() > longest_chat_bytes || !can_be_typed(line)) {
    return Error{fmt::format("expected one line of at most {} bytes, without §", longest_chat_bytes)};
  }
  return line;
}

Result<Threshold> parse_threshold(const std::string& text) {
  constexpr double largest = std::numeric_limits<double>::max();
  for (std::size_t index = 0; index < Threshold::signs.size(); ++index) {
    const auto place = text.find(Threshold::signs[index]);
    if (place == std::string::npos) {
      continue;
    }
    if (const auto limit = number_between(-largest, largest)(text.substr(place + Threshold::signs[index].size()))) {
      return with_figure({.comparison = static_cast<Threshold::Comparison>(index), .limit = *limit},
                         boost::to_lower_copy(boost::trim_copy(text.substr(0, place))));
    }
  }
  return Error{R"(expected a figure, one of < <= > >= and a bare number, such as "chat_ms.p99 < 250")"};
}

}  // namespace orrery::app
