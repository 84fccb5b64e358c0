#pragma once

#include <cstdint>
#include <memory>

#include "runtime/base/result.hpp"
#include "runtime/telemetry/status.hpp"

namespace orrery::net {

struct TelemetryLimits {
  /// No route takes more than a few headers. A larger request gets 431, and one with a body 413.
  std::uint32_t header_bytes = 8192;
  /// For a request to arrive, and again for its answer to be taken. Past it the connection is closed.
  int exchange_ms = 10'000;
  /// One more closes the connection that has been quiet longest, so that idle clients cannot lock a probe out.
  std::size_t connections = 64;
};

/// The HTTP port, on loopback, with a thread of its own.
class TelemetryPort {
 public:
  static constexpr const char* address = "127.0.0.1";

  /// Port 0 picks a free one. Requests wait until `serve` is called.
  static Result<std::unique_ptr<TelemetryPort>> open(std::uint16_t port, TelemetryLimits limits = {});
  ~TelemetryPort();

  std::uint16_t port() const;
  /// Call once. `status` must outlive this object.
  void serve(const StatusSource& status);

 private:
  struct Parts;
  explicit TelemetryPort(std::unique_ptr<Parts> parts);
  std::unique_ptr<Parts> parts_;
};

}  // namespace orrery::net
