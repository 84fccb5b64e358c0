#include "app/load/load.hpp"

#include <csignal>
#include <filesystem>
#include <utility>

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include "app/console/control_socket.hpp"
#include "app/load/control_operator.hpp"
#include "app/load/plan.hpp"
#include "net/load/run.hpp"

namespace orrery::app {
namespace {

volatile std::sig_atomic_t load_is_interrupted = 0;

/// The first signal ends the run with a report. The same one again ends the process.
void catch_interrupts() {
  struct sigaction action{};
  action.sa_handler = [](int /*signal*/) { load_is_interrupted = 1; };
  action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
  std::signal(SIGPIPE, SIG_IGN);
}

/// So that a long run does not end without its report.
std::optional<Error> check_report_folder(const std::string& path) {
  const std::string folder = (std::filesystem::path(path).parent_path() / ".").string();
  if (access(folder.c_str(), W_OK | X_OK) != 0) {
    return last_system_error(fmt::format("cannot write {}.json", path));
  }
  return std::nullopt;
}

std::optional<Error> write_report(const std::string& path, const std::string& text) {
  const Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
  if (!file || !write_all(file.get(), text)) {
    return last_system_error("cannot write " + path);
  }
  return std::nullopt;
}

ExitCode conclude(const net::load::Report& report, const std::string& path) {
  write_all(STDOUT_FILENO, as_text(report));
  auto error = write_report(path + ".json", as_json(report));
  error = error ? error : write_report(path + ".html", as_html(report));
  if (error) {
    return fail(error->message);
  }
  write_all(STDOUT_FILENO, fmt::format("The reports are {0}.json and {0}.html\n", path));
  if (report.error) {
    return fail(*report.error);
  }
  return report.passed() ? exit_success : exit_failure;
}

}  // namespace

ExitCode load(const LoadOptions& options) {
  const auto plan = plan_load(options);
  if (!plan) {
    return fail(plan.error().message, exit_usage);
  }
  if (options.check_only) {
    write_all(STDOUT_FILENO, description_of(plan->scenario));
    return exit_success;
  }
  if (const auto error = check_report_folder(plan->report_path)) {
    return fail(error->message, exit_usage);
  }
  if (const std::size_t most = net::claim_descriptors(); std::cmp_less(most, plan->scenario.client_count())) {
    return fail(fmt::format("the limit on open files leaves room for only {} clients (see ulimit -Hn)", most));
  }
  auto dialer = net::load::Dialer::reach(plan->server);
  if (!dialer) {
    return fail(dialer.error().message);
  }
  if (!options.data_folder.empty()) {
    if (const auto reply = send_command(options.data_folder, "list"); !reply) {
      return fail(reply.error().message);
    }
  }
  catch_interrupts();
  ControlOperator control(options.data_folder);
  const net::load::RunOptions run_options{
      .control = options.data_folder.empty() ? nullptr : &control,
      .operator_name = options.operator_name,
      .server_process = plan->server_process,
      .is_interrupted = [] { return load_is_interrupted != 0; },
      .show_progress = [](const std::string& line) { write_all(STDERR_FILENO, line); }};
  return conclude(run_scenario(plan->scenario, **dialer, run_options), plan->report_path);
}

}  // namespace orrery::app
