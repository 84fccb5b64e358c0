#pragma once

#include <string>

#include "runtime/base/bytes.hpp"
#include "runtime/base/uuid.hpp"

namespace orrery::net {

/// Clients fetch it themselves.
struct ResourcePack {
  std::string url;
  /// 40 hex digits, or empty.
  std::string sha1;
  bool required = false;
  /// Shown with the question; perhaps empty.
  std::string prompt;
};

/// In configuration.
void write_resource_pack(Bytes& out, Uuid id, const ResourcePack& pack);

}  // namespace orrery::net
