#include "net/load/report/chart.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "worlds/format/text_codec.hpp"

namespace orrery::net::load {
namespace {

constexpr double chart_width = 360;
constexpr double chart_height = 170;
constexpr double plot_left = 42;
constexpr double plot_right = chart_width - 14;
constexpr double plot_top = 8;
constexpr double plot_bottom = chart_height - 22;
constexpr double most_gridlines = 5;
/// Past this many, dots would hide the line.
constexpr std::size_t most_dots = 120;

/// 1, 2 or 5 times a power of ten.
double round_step(double range) {
  const double least = range / most_gridlines;
  const double power = std::pow(10, std::floor(std::log10(least)));
  for (const double factor : {1, 2, 5}) {
    if (power * factor >= least) {
      return power * factor;
    }
  }
  return power * 10;
}

struct Axes {
  double last_seconds;
  double highest;

  double x(double seconds) const { return std::lerp(plot_left, plot_right, seconds / last_seconds); }
  double y(double value) const { return std::lerp(plot_bottom, plot_top, value / highest); }
};

std::string grid(const Axes& axes, double value_step) {
  std::string svg;
  for (int line = 0; line <= std::lround(axes.highest / value_step); ++line) {
    svg += fmt::format(R"(<path class="grid" d="M{} {:.1f}H{}"/><text x="{}" y="{:.1f}" text-anchor="end">{:g}</text>)",
                       plot_left, axes.y(line * value_step), plot_right, plot_left - 5, axes.y(line * value_step) + 4,
                       line * value_step);
  }
  const double time_step = round_step(axes.last_seconds);
  for (int mark = 0; mark * time_step <= axes.last_seconds; ++mark) {
    svg += fmt::format(R"(<text x="{:.1f}" y="{}" text-anchor="middle">{:g} s</text>)", axes.x(mark * time_step),
                       chart_height - 6, mark * time_step);
  }
  return svg;
}

/// Shades the time before the hold, and marks the events.
std::string backdrop(const Report& report, const Axes& axes) {
  const double hold_seconds = report[Span::hold]["seconds"].value_or(0);
  std::string svg = fmt::format(R"(<path class="ramp" d="M{0} {1}H{2:.1f}V{3}H{0}z"/>)", plot_left, plot_top,
                                axes.x(axes.last_seconds - hold_seconds), plot_bottom);
  for (const Mark& mark : report.marks) {
    svg += fmt::format(R"(<path class="event" d="M{:.1f} {}V{}"><title>{}</title></path>)", axes.x(mark.at_seconds),
                       plot_top, plot_bottom, escaped(mark.command));
  }
  return svg;
}

std::string curve(const Report& report, const Axes& axes, const std::string& figure, std::size_t colour) {
  std::string points;
  std::string dots;
  std::size_t count = 0;
  for (const Sample& sample : report.timeline) {
    if (const Figure value = sample.figures[figure]) {
      const double x = axes.x(sample.at_seconds);
      points += fmt::format("{:.1f},{:.1f} ", x, axes.y(*value));
      dots += fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="1.8"><title>{} at {:.0f} s</title></circle>)", x,
                          axes.y(*value), shown(value), sample.at_seconds);
      ++count;
    }
  }
  return fmt::format(R"(<g class="series{}"><polyline points="{}"/>{}</g>)", colour, points,
                     count <= most_dots ? dots : "");
}

}  // namespace

std::string chart(const Report& report, std::string_view title, const std::vector<Series>& series) {
  Figure highest;
  for (const Sample& sample : report.timeline) {
    for (const Series& one : series) {
      highest = std::max(highest, sample.figures[one.figure]);
    }
  }
  if (highest <= 0) {
    return "";
  }
  const double step = round_step(*highest);
  const Axes axes{report.timeline.back().at_seconds, std::ceil(*highest / step) * step};
  std::string legend;
  std::string curves;
  for (std::size_t index = 0; index < series.size(); ++index) {
    legend += fmt::format(R"( <span class="series{}">{}</span>)", index, series[index].label);
    curves += curve(report, axes, series[index].figure, index);
  }
  return fmt::format(
      R"(<figure><figcaption>{0}{1}</figcaption><svg viewBox="0 0 {2} {3}" role="img" aria-label="{0}">{4}</svg></figure>)"
      "\n",
      title, legend, chart_width, chart_height, backdrop(report, axes) + grid(axes, step) + curves);
}

std::string escaped(std::string_view text) {
  std::string html;
  for (const char letter : printable(text)) {
    const bool is_markup = std::string_view("<>&\"'").find(letter) != std::string_view::npos;
    html += is_markup ? fmt::format("&#{};", static_cast<int>(letter)) : std::string(1, letter);
  }
  return html;
}

}  // namespace orrery::net::load
