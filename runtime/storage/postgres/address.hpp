#pragma once

#include <string>

namespace orrery::postgres {

struct Address {
  /// It may hold a password, so it goes to libpq and nowhere else.
  std::string url;
  /// What messages call the database.
  std::string label;
  /// Otherwise a host that takes no writes is passed over: a standby may lag, and a world that was loaded from it would
  /// be saved over its later self.
  bool standby_will_do = false;
};

/// Throws StorageError, which quotes no part of a bad URL.
Address parse_address(const std::string& url);

}  // namespace orrery::postgres
