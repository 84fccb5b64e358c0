#pragma once

#include <cstdint>
#include <string>

#include "tests/runtime/support/scratch_folder.hpp"

namespace orrery::testing {

/// A throwaway PostgreSQL on loopback, which `tests/postgres` runs. Starting one takes seconds, so the tests of a
/// folder named `postgres` run in one process and share it. It ends with the thread that started it.
class TestPostgres {
 public:
  static constexpr const char* password = "s3cret-of-the-test";

  static TestPostgres& shared();

  /// Only a benchmark needs it to wait for the disk.
  explicit TestPostgres(bool syncs = false);
  TestPostgres(const TestPostgres&) = delete;
  TestPostgres& operator=(const TestPostgres&) = delete;
  ~TestPostgres();

  /// Makes an empty one, and gives its name.
  std::string create_database();
  /// With a port, the way through a proxy.
  std::string url_of(const std::string& database, std::uint16_t port = 0) const;
  std::uint16_t port() const { return port_; }
  /// Runs one statement, and gives the number in its first column, or 0.
  std::int64_t sql(const std::string& database, const std::string& statement) const;

  /// As a crash does: it has to recover when it starts again.
  void stop();
  void start();
  void freeze() const { signal("STOP"); }
  void thaw() const { signal("CONT"); }

 private:
  bool launch();
  void signal(const char* name) const;
  std::string log() const;

  bool syncs_;
  ScratchFolder folder_;
  std::uint16_t port_ = 0;
  int process_ = 0;
  int databases_ = 0;
};

}  // namespace orrery::testing
