#include <fmt/core.h>

#include "net/load/report/chart.hpp"
#include "net/load/report/report.hpp"

namespace orrery::net::load {
namespace {

constexpr std::string_view page_head = R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
:root { color-scheme: light dark; --ink: #1c2330; --dim: #5d6778; --paper: #fff; --rule: #dde1e8; --shade: #f1f3f7;
  --good: #157347; --bad: #c1292e; --first: #2563c9; --second: #c2570c }
@media (prefers-color-scheme: dark) {
  :root { --ink: #e4e8ef; --dim: #9aa4b5; --paper: #14181f; --rule: #313846; --shade: #1e242e;
    --good: #4cc38a; --bad: #ff7b7b; --first: #6ea8fe; --second: #f5a25d }
}
body { font: 15px/1.45 system-ui, sans-serif; color: var(--ink); background: var(--paper); max-width: 72rem;
  margin: 0 auto; padding: 1rem 1rem 3rem }
h1 { margin-bottom: 0 } h2 { font-size: 1.1rem; margin: 1.8rem 0 .5rem }
p { margin: .4rem 0; color: var(--dim) }
p.notice { color: var(--ink); background: var(--shade); border-left: 4px solid var(--bad); padding: .5rem .8rem }
.passed { color: var(--good) } .failed, .interrupted { color: var(--bad) }
.columns { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(28rem, 100%), 1fr)); gap: 0 2.5rem }
.charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr)); gap: 1rem 1.5rem }
section { overflow-x: auto }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
th, td { text-align: right; padding: .25rem 0 .25rem .7rem; border-bottom: 1px solid var(--rule) }
th { color: var(--dim); font-weight: 500 }
tr > :first-child { text-align: left; padding-left: 0; overflow-wrap: anywhere }
figure { margin: 0 } figcaption { font-weight: 600 } figcaption span { font-weight: 400; margin-left: .4rem }
svg text { font-size: 11px; fill: var(--dim) }
.grid { stroke: var(--rule) } .ramp { fill: var(--shade) } .event { stroke: var(--dim); stroke-dasharray: 3 3 }
.series0 { color: var(--first) } .series1 { color: var(--second) }
polyline { fill: none; stroke: currentColor; stroke-width: 1.5; stroke-linejoin: round } circle { fill: currentColor }
</style>
)";

constexpr std::array<std::string_view, latency_names.size()> latency_titles{
    "Join to first chunk", "Join to last chunk", "Ping",    "Chat echo",
    "Dig or place",        "Change of world",    "Command", "Lateness of the tool"};

std::string table_row(const Lines& cells, std::string_view tag = "td") {
  std::string html = "<tr>";
  for (const std::string& cell : cells) {
    html += fmt::format("<{0}>{1}</{0}>", tag, cell);
  }
  return html + "</tr>\n";
}

/// Nothing if it has no rows.
std::string table_section(std::string_view title, const Lines& heads, const std::string& rows) {
  return rows.empty() ? ""
                      : fmt::format("<section><h2>{}</h2><table>\n{}{}</table></section>\n", title,
                                    table_row(heads, "th"), rows);
}

std::string verdict_table(const Report& report) {
  std::string rows;
  for (const Verdict& verdict : report.verdicts) {
    rows += table_row({escaped(verdict.threshold.text()), verdict.value ? shown(verdict.value) : "not measured",
                       verdict.holds() ? R"(<span class="passed">holds</span>)" : R"(<b class="failed">fails</b>)"});
  }
  return table_section("Thresholds", {"Threshold", "Measured", ""}, rows);
}

std::string latency_table(const Figures& figures) {
  std::string rows;
  for (std::size_t index = 0; index < latency_names.size(); ++index) {
    Lines cells{std::string(latency_titles[index])};
    for (const std::string_view part : {"count", "p50", "p90", "p99", "max"}) {
      cells.push_back(shown(figures[fmt::format("{}.{}", latency_names[index], part)]));
    }
    rows += cells[1] == "0" ? "" : table_row(cells);
  }
  return table_section("Latencies, in ms", {"", "Count", "p50", "p90", "p99", "Max"}, rows);
}

std::string reason_table(std::string_view title, const Reasons& reasons) {
  std::string rows;
  for (const auto& [reason, count] : reasons.all()) {
    rows += table_row({escaped(reason), std::to_string(count)});
  }
  return table_section(title, {"Reason", "Count"}, rows);
}

std::string event_table(const Report& report) {
  std::string rows;
  for (const Mark& mark : report.marks) {
    rows += table_row({escaped(mark.command), shown(mark.at_seconds)});
  }
  return table_section("Events", {"First command", "At, in s"}, rows);
}

std::string figure_table(const Report& report) {
  std::string rows;
  for (const std::string& name : Figures::names()) {
    if (name.find('.') == std::string::npos && report[Span::total][name] > 0) {
      rows += table_row(
          {name, shown(report[Span::ramp][name]), shown(report[Span::hold][name]), shown(report[Span::total][name])});
    }
  }
  return table_section("Figures", {"", "Ramp", "Hold", "Total"}, rows);
}

std::string charts(const Report& report) {
  std::string html =
      chart(report, "Clients in play", {{"clients"}}) +
      chart(report, "Ticks a second", {{"tps", "server"}, {"tool_tps", "tool"}}) +
      chart(report, "CPU, ms a second", {{"server_cpu_ms_per_s", "server"}, {"tool_cpu_ms_per_s", "tool"}}) +
      chart(report, "Memory, MiB", {{"server_rss_mib", "server"}, {"tool_rss_mib", "tool"}});
  for (std::size_t index = 0; index < latency_names.size(); ++index) {
    const std::string name(latency_names[index]);
    html +=
        chart(report, fmt::format("{}, ms", latency_titles[index]), {{name + ".p50", "p50"}, {name + ".p99", "p99"}});
  }
  html += chart(report, "Moves a second for each pair", {{"moves_per_pair_per_s"}}) +
          chart(report, "KiB a second to each client", {{"received_kib_per_client_per_s"}});
  return html.empty() ? ""
                      : fmt::format(
                            "<h2>Over time</h2><p>The ramp and the warm-up are shaded. A dashed line is an event.</p>\n"
                            "<div class=\"charts\">\n{}</div>\n",
                            html);
}

}  // namespace

std::string as_html(const Report& report) {
  std::string html(page_head);
  html += fmt::format("<title>{0}: {1}</title>\n<h1>{0}: <span class=\"{1}\">{1}</span></h1>\n",
                      escaped(report.scenario), report.outcome());
  html += fmt::format("<p>Clients: {}. Server: {}. Length: {} s. Seed: {}.</p>\n", report.clients,
                      escaped(report.server), shown(report[Span::total]["seconds"]), report.seed);
  Lines notices = report.warnings;
  if (report.error) {
    notices.insert(notices.begin(), "The run ended early: " + *report.error);
  }
  for (const std::string& notice : notices) {
    html += fmt::format("<p class=\"notice\">{}</p>\n", escaped(notice));
  }
  html += "<div class=\"columns\">\n" + verdict_table(report) + latency_table(report[Span::total]) +
          reason_table("Refused", report.refusals) + reason_table("Disconnected", report.disconnects) +
          reason_table("Failed commands", report.failed_commands) + "</div>\n";
  return html + charts(report) + "<div class=\"columns\">\n" + figure_table(report) + event_table(report) +
         "</div>\n</html>\n";
}

}  // namespace orrery::net::load
