#include <fmt/core.h>

#include "net/load/report/report.hpp"
#include "worlds/format/text_codec.hpp"

namespace orrery::net::load {
namespace {

/// The counts that show what the clients did, and what was done to them.
std::string deeds_in(const Figures& figures) {
  std::string text = fmt::format("joins {}", shown(figures["joins"]));
  for (const std::string_view name : {"refused", "leaves", "disconnects", "corrections", "blocks_placed", "blocks_dug",
                                      "hits_taken", "deaths", "chats", "world_changes", "unanswered"}) {
    if (figures[name] > 0) {
      text += fmt::format(", {} {}", name, shown(figures[name]));
    }
  }
  return text;
}

std::string latency_lines(const Figures& figures) {
  constexpr std::string_view row = "{:<16}{:>9}{:>9}{:>9}{:>9}{:>9}\n";
  std::string text = fmt::format(row, "", "count", "p50", "p90", "p99", "max");
  for (const std::string_view name : latency_names) {
    const auto part = [&](std::string_view suffix) { return figures[fmt::format("{}.{}", name, suffix)]; };
    if (part("count") > 0) {
      text += fmt::format(row, name, shown(part("count")), shown(part("p50")), shown(part("p90")), shown(part("p99")),
                          shown(part("max")));
    }
  }
  return text;
}

std::string rate_lines(const Figures& hold) {
  std::string text;
  for (const std::string_view name : {"clients", "tps", "moves_per_pair_per_s", "received_kib_per_client_per_s",
                                      "server_cpu_ms_per_s", "server_rss_mib", "tool_cpu_ms_per_s"}) {
    if (hold[name]) {
      text += fmt::format("{:<36}{:>7}\n", fmt::format("hold.{}", name), shown(hold[name]));
    }
  }
  return text;
}

std::string reason_lines(std::string_view what, const Reasons& reasons) {
  std::string text;
  for (const auto& [reason, count] : reasons.all()) {
    text += fmt::format("{} ({}): {}\n", what, count, reason);
  }
  return text;
}

}  // namespace

std::string progress_line(const Sample& sample, const Tally& total) {
  const Figures& now = sample.figures;
  const std::string_view phase = phase_names[static_cast<std::size_t>(sample.phase)];
  if (sample.phase == Phase::setup) {
    return fmt::format("{:>15}  commands {}\n", phase, shown(now["commands"]));
  }
  return fmt::format("{:5.0f} s {:>7}  clients {:.0f}, tps {}, ping p99 {} ms; {}\n", sample.at_seconds, phase,
                     now["clients"].value_or(0), shown(now["tps"]), shown(now["ping_ms.p99"]),
                     deeds_in(Figures(total)));
}

std::string as_text(const Report& report) {
  const Figures& total = report[Span::total];
  std::string text;
  if (total["joins"] > 0) {
    text += fmt::format("\n{}\n{}{}\n\n", latency_lines(total), rate_lines(report[Span::hold]), deeds_in(total));
  }
  text += reason_lines("Refused", report.refusals) + reason_lines("Disconnected", report.disconnects) +
          reason_lines("Command failed", report.failed_commands);
  for (const std::string& warning : report.warnings) {
    text += warning + "\n";
  }
  for (const Verdict& verdict : report.verdicts) {
    if (total["joins"] > 0) {
      text += fmt::format("{:<7}{} ({})\n", verdict.holds() ? "ok" : "FAILED", verdict.threshold.text(),
                          verdict.value ? shown(verdict.value) : "not measured");
    }
  }
  return text + fmt::format("{}: {}\n", printable(report.scenario), report.outcome());
}

}  // namespace orrery::net::load
