#include <cmath>

#include <boost/json/serialize.hpp>
#include <fmt/format.h>

#include "net/load/report/report.hpp"
#include "worlds/format/text_codec.hpp"

// Put together by hand, since Boost.JSON would write 20 as 2E1.

namespace orrery::net::load {
namespace {

std::string json_string(std::string_view text) {
  return boost::json::serialize(boost::json::string_view(text));
}

std::string json_number(Figure figure) {
  constexpr double parts = 10'000;
  return figure ? fmt::format("{}", std::round(*figure * parts) / parts) : "null";
}

std::string joined(const auto& items, std::string_view separator, auto&& text_of_item) {
  std::string text;
  for (const auto& item : items) {
    text += fmt::format("{}{}", text.empty() ? "" : separator, text_of_item(item));
  }
  return text;
}

std::string json_array(const auto& items, auto&& text_of_item) {
  return "[" + joined(items, ", ", text_of_item) + "]";
}

/// One member a line, for each figure.
std::string figure_members(auto&& value_of) {
  return joined(Figures::names(), ",\n",
                [&](const std::string& name) { return fmt::format(R"(    "{}": {})", name, value_of(name)); });
}

std::string json_figures(const Figures& figures) {
  return "{\n" + figure_members([&](const std::string& name) { return json_number(figures[name]); }) + "\n  }";
}

std::string json_timeline(const std::vector<Sample>& samples) {
  const auto time = [](const Sample& sample) { return json_number(sample.at_seconds); };
  const auto phase = [](const Sample& sample) {
    return json_string(phase_names[static_cast<std::size_t>(sample.phase)]);
  };
  const auto column = [&](const std::string& name) {
    return json_array(samples, [&](const Sample& sample) { return json_number(sample.figures[name]); });
  };
  return fmt::format("{{\n    \"at_s\": {},\n    \"phase\": {},\n{}\n  }}", json_array(samples, time),
                     json_array(samples, phase), figure_members(column));
}

std::string json_reasons(const Reasons& reasons) {
  return json_array(reasons.all(), [](const auto& entry) {
    return fmt::format(R"({{"reason": {}, "count": {}}})", json_string(entry.first), entry.second);
  });
}

std::string json_verdict(const Verdict& verdict) {
  return fmt::format(R"({{"threshold": {}, "value": {}, "holds": {}}})", json_string(verdict.threshold.text()),
                     json_number(verdict.value), verdict.holds());
}

std::string json_mark(const Mark& mark) {
  return fmt::format(R"({{"at_s": {}, "command": {}}})", json_number(mark.at_seconds), json_string(mark.command));
}

}  // namespace

std::string as_json(const Report& report) {
  const std::vector<std::pair<std::string_view, std::string>> members{
      {"scenario", json_string(printable(report.scenario))},
      {"server", json_string(printable(report.server))},
      {"seed", std::to_string(report.seed)},
      {"clients", std::to_string(report.clients)},
      {"outcome", json_string(report.outcome())},
      {"error", report.error ? json_string(printable(*report.error)) : "null"},
      {"warnings", json_array(report.warnings, json_string)},
      {"thresholds", json_array(report.verdicts, json_verdict)},
      {"refusals", json_reasons(report.refusals)},
      {"disconnects", json_reasons(report.disconnects)},
      {"failed_commands", json_reasons(report.failed_commands)},
      {"events", json_array(report.marks, json_mark)},
      {"total", json_figures(report[Span::total])},
      {"ramp", json_figures(report[Span::ramp])},
      {"hold", json_figures(report[Span::hold])},
      {"timeline", json_timeline(report.timeline)},
  };
  const auto line = [](const auto& member) { return fmt::format(R"(  "{}": {})", member.first, member.second); };
  return "{\n" + joined(members, ",\n", line) + "\n}\n";
}

}  // namespace orrery::net::load
