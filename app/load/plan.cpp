#include "app/load/plan.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/format.h>

#include "app/load/scenario_file.hpp"
#include "app/load/scenario_values.hpp"
#include "app/settings/toml_file.hpp"
#include "app/settings/values.hpp"
#include "net/load/usage.hpp"
#include "net/protocol/game_profile.hpp"
#include "worlds/format/text_codec.hpp"

namespace orrery::app {
namespace {

/// Small enough, too, that no chain of dotted keys can overflow the TOML library's stack.
constexpr std::size_t largest_scenario_bytes = 64 << 10;

Result<int> parse_process(const std::string& text) {
  const auto number = parse_integer(text, 1, INT32_MAX);
  if (number && !net::load::usage_of(static_cast<int>(*number))) {
    return Error{"there is no such process on this machine"};
  }
  return number ? Result<int>(static_cast<int>(*number)) : number.error();
}

Result<std::string> parse_player_name(const std::string& text) {
  const auto is_visible = [](char letter) { return letter > ' ' && letter <= '~'; };
  if (text.size() > net::max_name_units || !std::all_of(text.begin(), text.end(), is_visible)) {
    return Error{"expected a player's name"};
  }
  return text;
}

std::string without_report_extension(const std::string& text) {
  std::filesystem::path path(text);
  if (!path.has_filename()) {
    return (path / LoadOptions{}.report_path).string();
  }
  return path.extension() == ".json" || path.extension() == ".html" ? path.replace_extension().string() : text;
}

std::optional<Error> apply_options(const LoadOptions& options, LoadPlan& plan) {
  std::optional<Error> error;
  const auto apply = [&](std::string_view option, const std::string& text, auto&& parse, auto&& use) {
    if (const auto value = parse(text)) {
      use(*value);
    } else if (!text.empty() && !error) {
      error = Error{fmt::format("{} \"{}\": {}", option, text, value.error().message)};
    }
  };
  net::load::Scenario& scenario = plan.scenario;
  apply("--port", options.port, integer_between(1, UINT16_MAX), [&](std::int64_t port) { plan.server.port = port; });
  apply("--pid", options.server_process, parse_process, [&](int process) { plan.server_process = process; });
  apply("--operator", options.operator_name, parse_player_name, [](const std::string& /*name*/) {});
  apply("--seed", options.seed, integer_between(0, INT64_MAX), [&](std::int64_t seed) { scenario.seed = seed; });
  apply("--clients", options.clients, integer_between(std::ssize(scenario.groups), net::load::most_clients),
        [&](std::int64_t clients) { scenario.scale_to_clients(static_cast<int>(clients)); });
  apply("--duration", options.duration, time_from(second), [&](Nanoseconds time) { scenario.scale_to_duration(time); });
  if (!options.thresholds.empty()) {
    scenario.thresholds.clear();
  }
  for (const std::string& text : options.thresholds) {
    apply("--threshold", text.empty() ? " " : text, parse_threshold,
          [&](const net::load::Threshold& threshold) { scenario.thresholds.push_back(threshold); });
  }
  return error;
}

std::optional<Error> check_means(const LoadOptions& options, const net::load::Scenario& scenario) {
  if (!options.data_folder.empty() && !options.operator_name.empty()) {
    return Error{"give --data or --operator, not both"};
  }
  if (scenario.needs_operator() && options.data_folder.empty() && options.operator_name.empty()) {
    return Error{
        fmt::format("{} runs commands: give the server's data folder with --data DIR, or an operator's name "
                    "with --operator NAME",
                    options.scenario_file)};
  }
  for (const auto& threshold : scenario.thresholds) {
    if (threshold.figure.starts_with("server_") && options.server_process.empty()) {
      return Error{fmt::format("the threshold \"{}\" needs the server's process: give --pid", threshold.text())};
    }
  }
  return std::nullopt;
}

std::string in_seconds(Nanoseconds time) {
  return fmt::format("{:g} s", static_cast<double>(time) / second);
}

std::string description_of(const net::load::Group& group) {
  std::string text = fmt::format("group {}: clients {}, worlds {}, from {} over {}", group.name, group.clients,
                                 group.world_count(), in_seconds(group.start), in_seconds(group.ramp));
  const auto add = [&](std::string_view what, std::optional<Nanoseconds> every) {
    text += every ? fmt::format(", {} every {}", what, in_seconds(*every)) : "";
  };
  if (group.walk) {
    text += fmt::format(", {} at {} blocks/s", group.walk->radius_blocks ? "walk" : "explore",
                        group.walk->blocks_per_second);
  }
  add("build", group.build_every);
  add("fight", group.fight_every);
  add("chat", group.chat ? std::optional(group.chat->every) : std::nullopt);
  add("hop", group.hop ? std::optional(group.hop->every) : std::nullopt);
  add("rejoin", group.rejoin ? std::optional(group.rejoin->stay + group.rejoin->away) : std::nullopt);
  return text + "\n";
}

}  // namespace

Result<LoadPlan> plan_load(const LoadOptions& options) {
  const auto text = read_text(options.scenario_file, largest_scenario_bytes);
  auto scenario = text ? parse_scenario(*text, options.scenario_file) : text.error();
  if (!scenario) {
    return scenario.error();
  }
  LoadPlan plan{.scenario = std::move(*scenario),
                .server = {options.host},
                .report_path = without_report_extension(options.report_path)};
  auto error = apply_options(options, plan);
  if (!error && !options.check_only) {
    error = check_means(options, plan.scenario);
  }
  return error ? Result<LoadPlan>(*error) : std::move(plan);
}

std::string description_of(const net::load::Scenario& scenario) {
  std::string text = fmt::format("seed {}, warm-up {}, hold {}\n", scenario.seed, in_seconds(scenario.warm_up),
                                 in_seconds(scenario.duration));
  for (const std::string& line : scenario.setup) {
    text += fmt::format("set-up: {}\n", printable(line));
  }
  for (const auto& group : scenario.groups) {
    text += description_of(group);
  }
  for (const auto& event : scenario.events) {
    text += fmt::format("at {}: {}\n", in_seconds(event.at), printable(fmt::to_string(fmt::join(event.run, "; "))));
  }
  for (const auto& threshold : scenario.thresholds) {
    text += fmt::format("threshold: {}\n", threshold.text());
  }
  return text;
}

}  // namespace orrery::app
