#pragma once

#include <fmt/core.h>

#include "runtime/storage/registry.hpp"

namespace orrery {

/// Why `joiner` cannot join while `rival`, who has its name or another version, is a member.
inline Error refusal_beside(const Member& rival, const Member& joiner) {
  if (rival.name == joiner.name) {
    return {fmt::format("a node named {} is already running, at {}:{}", rival.name, rival.link.host, rival.link.port)};
  }
  return {fmt::format("node {} runs version {}, and cannot work with {}, which runs version {}", rival.name,
                      rival.version, joiner.name, joiner.version)};
}

}  // namespace orrery
