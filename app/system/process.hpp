#pragma once

#include <string>
#include <vector>

namespace orrery::app {

enum ExitCode : int { exit_success = 0, exit_failure = 1, exit_usage = 2 };

/// Prints the reason as one line on standard error, and returns `code`.
ExitCode fail(const std::string& reason, ExitCode code = exit_failure);

/// NAME=VALUE entries.
std::vector<std::string> environment_entries();

/// Call before any thread starts. From then on no ordinary signal ends the process: those that ask it to stop wait
/// for `wait_for_stop`, and a broken pipe or a full file is only an error. Also raises the limit on open files.
void prepare_to_serve();

/// Any thread may call.
void request_stop();
void wait_for_stop();

}  // namespace orrery::app
