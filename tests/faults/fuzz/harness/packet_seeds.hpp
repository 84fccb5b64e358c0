#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "runtime/base/bytes.hpp"

// The form of the packet target's inputs, and some that an honest client could send.
namespace orrery::fuzz {

inline constexpr std::string_view piece_separator = "|#|";

/// An input's first byte.
struct PacketOptions {
  /// Compression is on from `configuration`.
  enum class Start : std::uint8_t { handshake, configuration, play };
  Start start{};
  bool raw = false;
  bool creative = false;

  static PacketOptions from(std::uint8_t byte) {
    return {static_cast<Start>(byte / 4 % 3), byte / 2 % 2 == 1, byte % 2 == 1};
  }
  std::uint8_t byte() const {
    return static_cast<std::uint8_t>(static_cast<int>(start) * 4 + (raw ? 2 : 0) + (creative ? 1 : 0));
  }
};

std::vector<Bytes> packet_seeds();

}  // namespace orrery::fuzz
