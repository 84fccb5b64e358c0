#include "app/system/process.hpp"

#include <clocale>
#include <csignal>

#include <fcntl.h>
#include <unistd.h>

#include "app/system/descriptor.hpp"
#include "worlds/format/text_codec.hpp"

namespace orrery::app {
namespace {

sigset_t stop_signals() {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGTERM);
  sigaddset(&signals, SIGINT);
  // Under nohup the server is meant to outlive its terminal.
  struct sigaction on_hang_up{};
  sigaction(SIGHUP, nullptr, &on_hang_up);
  if (on_hang_up.sa_handler != SIG_IGN) {
    sigaddset(&signals, SIGHUP);
  }
  return signals;
}

/// Otherwise the next file to be opened would become standard output, and get the log written into it.
void fill_closed_standard_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) {
      open("/dev/null", O_RDWR);
    }
  }
}

/// A usage error quotes what was typed, which may be a database's URL in the wrong place, password and all.
std::string without_database_urls(std::string text) {
  for (const std::string_view scheme : {"postgres://", "postgresql://"}) {
    for (std::size_t start = text.find(scheme); start != std::string::npos; start = text.find(scheme, start)) {
      start += scheme.size();
      text.replace(start, text.find_first_of(" \"", start) - start, "...");
    }
  }
  return text;
}

}  // namespace

ExitCode fail(const std::string& reason, ExitCode code) {
  write_all(STDERR_FILENO, "orrery: " + printable(code == exit_usage ? without_database_urls(reason) : reason) + "\n");
  return code;
}

std::vector<std::string> environment_entries() {
  std::vector<std::string> entries;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    entries.emplace_back(*entry);
  }
  return entries;
}

void prepare_to_serve() {
  const sigset_t signals = stop_signals();
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  // The last two would suspend a server that runs in the background of a shell.
  for (const int ignored : {SIGPIPE, SIGTTIN, SIGTTOU}) {
    std::signal(ignored, SIG_IGN);
  }
  fill_closed_standard_streams();
  // For the line editor: the game's text is UTF-8 whatever the host's locale.
  std::setlocale(LC_CTYPE, "C.UTF-8");  // NOLINT(concurrency-mt-unsafe): there is only one thread yet
}

void request_stop() {
  kill(getpid(), SIGTERM);
}

void wait_for_stop() {
  const sigset_t signals = stop_signals();
  int received = 0;
  sigwait(&signals, &received);
}

}  // namespace orrery::app
