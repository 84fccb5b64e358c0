#pragma once

#include <string>
#include <string_view>

#include "runtime/base/bytes.hpp"
#include "runtime/base/random.hpp"

namespace orrery::testing {

/// Spaces and line ends are skipped.
inline Bytes from_hex(std::string_view text) {
  Bytes bytes;
  for (auto at = text.find_first_not_of(" \n"); at != std::string_view::npos;
       at = text.find_first_not_of(" \n", at + 2)) {
    bytes.push_back(static_cast<std::uint8_t>(std::stoi(std::string(text.substr(at, 2)), nullptr, 16)));
  }
  return bytes;
}

/// With a few bytes changed, added or removed. `bytes` must have more than three.
inline Bytes mutated(Bytes bytes, Random& random) {
  for (int left = random.between(1, 3); left > 0; --left) {
    const auto at = bytes.begin() + random.below(static_cast<int>(bytes.size()));
    const auto value = static_cast<std::uint8_t>(random.below(random.below(2) == 0 ? 13 : 256));
    if (const int kind = random.below(6); kind == 0) {
      bytes.erase(at);
    } else if (kind == 1) {
      bytes.insert(at, value);
    } else {
      *at = value;
    }
  }
  return bytes;
}

/// The message of the MalformedData that `decode` throws, or "accepted".
std::string refusal_of(auto&& decode) {
  try {
    decode();
    return "accepted";
  } catch (const MalformedData& error) {
    return error.what();
  }
}

}  // namespace orrery::testing
