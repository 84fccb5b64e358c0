#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "net/admin/access.hpp"
#include "net/admin/inquiry.hpp"
#include "runtime/base/result.hpp"

namespace orrery::net {

struct TelemetryLimits {
  /// No route takes more than a few headers. A larger request gets 431, and one with a body 413.
  std::uint32_t header_bytes = 8192;
  /// For a request to begin, and again for its answer to be taken. Past it the connection is closed.
  int exchange_ms = 10'000;
  /// From a request's first byte to its last. A slower one gets 408.
  int request_ms = 2'000;
  /// For a world to answer a question about its contents.
  int inquiry_ms = 3'000;
  /// One more closes the connection that has been quiet longest, so that idle clients cannot lock a probe out.
  std::size_t connections = 16;
};

/// The HTTP port, with a thread of its own.
class TelemetryPort {
 public:
  /// Requests wait until `serve` is called.
  static Result<std::unique_ptr<TelemetryPort>> open(TelemetrySettings settings, TelemetryLimits limits = {});
  ~TelemetryPort();

  const std::string& address() const;
  std::uint16_t port() const;
  /// Call once. `source` must outlive this object.
  void serve(const AdminSource& source);

 private:
  struct Parts;
  explicit TelemetryPort(std::unique_ptr<Parts> parts);
  std::unique_ptr<Parts> parts_;
};

}  // namespace orrery::net
