#include "tests/runtime/support/test_postgres.hpp"

#include <csignal>
#include <fstream>
#include <random>
#include <thread>
#include <utility>
#include <vector>

#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "runtime/storage/postgres/connection.hpp"

namespace orrery::testing {
namespace {

/// Below those that the system hands out, so that nothing takes the port during a restart.
constexpr int lowest_postgres_port = 20'000;
constexpr int highest_postgres_port = 29'999;
constexpr int sql_patience_ms = 120'000;

/// Its errors replace the file `log`.
int spawn_script(std::vector<std::string> words, const std::string& log) {
  words.insert(words.begin(), "tests/postgres");
  std::vector<char*> arguments;
  arguments.reserve(words.size() + 1);
  for (std::string& word : words) {
    arguments.push_back(word.data());
  }
  arguments.push_back(nullptr);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, log.c_str(), O_WRONLY | O_CREAT | O_TRUNC,
                                   S_IRUSR | S_IWUSR);
  int process = 0;
  const int error = posix_spawn(&process, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) {
    throw std::runtime_error("cannot run tests/postgres; run the tests from the top of the repository");
  }
  return process;
}

}  // namespace

TestPostgres& TestPostgres::shared() {
  static TestPostgres postgres;
  return postgres;
}

TestPostgres::TestPostgres(bool syncs) : syncs_(syncs) {
  for (std::random_device random;;) {
    port_ = std::uniform_int_distribution<std::uint16_t>(lowest_postgres_port, highest_postgres_port)(random);
    if (launch()) {
      return;
    }
    if (log().find("Address already in use") == std::string::npos) {
      throw std::runtime_error("PostgreSQL did not start: " + log());
    }
  }
}

TestPostgres::~TestPostgres() {
  try {
    stop();
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
  }
}

std::string TestPostgres::create_database() {
  const std::string name = fmt::format("store{}", ++databases_);
  sql("postgres", "CREATE DATABASE " + name);
  return name;
}

std::string TestPostgres::url_of(const std::string& database, std::uint16_t port) const {
  return fmt::format("postgresql://orrery:{}@127.0.0.1:{}/{}", password, port != 0 ? port : port_, database);
}

std::int64_t TestPostgres::sql(const std::string& database, const std::string& statement) const {
  const auto address = postgres::parse_address(url_of(database) + "?connect_timeout=120");
  return postgres::Connection(address, sql_patience_ms).number(statement.c_str()).value_or(0);
}

void TestPostgres::stop() {
  if (process_ != 0) {
    thaw();
    ::kill(process_, SIGQUIT);
    ::waitpid(std::exchange(process_, 0), nullptr, 0);
  }
}

void TestPostgres::start() {
  if (!launch()) {
    throw std::runtime_error("PostgreSQL did not start again: " + log());
  }
}

bool TestPostgres::launch() {
  std::filesystem::remove(folder_.path() + "/log");
  process_ =
      spawn_script({"run", folder_.path(), std::to_string(port_), password, "-c", syncs_ ? "fsync=on" : "fsync=off"},
                   folder_.path() + "/log");
  while (log().find("ready to accept connections") == std::string::npos) {
    if (::waitpid(process_, nullptr, WNOHANG) != 0) {
      process_ = 0;
      return false;
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  return true;
}

void TestPostgres::signal(const char* name) const {
  ::waitpid(spawn_script({"signal", std::to_string(process_), name}, folder_.path() + "/signal-log"), nullptr, 0);
}

std::string TestPostgres::log() const {
  std::ifstream file(folder_.path() + "/log");
  return {std::istreambuf_iterator<char>(file), {}};
}

}  // namespace orrery::testing
