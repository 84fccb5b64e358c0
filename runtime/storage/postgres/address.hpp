#pragma once

#include <string>

namespace orrery::postgres {

struct Address {
  /// It may hold a password, so it goes to libpq and nowhere else.
  std::string url;
  /// What messages call the database.
  std::string label;
};

/// Throws StorageError, which quotes no part of a bad URL.
Address parse_address(const std::string& url);

}  // namespace orrery::postgres
