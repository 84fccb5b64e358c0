#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "net/gateway/crypto.hpp"

namespace orrery::net {

/// Gives the same bytes as a StreamCipher that encrypts. In CFB8 each byte waits for a whole AES block of the one
/// before, which leaves most of the processor idle; so this takes several streams through at once. Without x86's AES
/// instructions it is a StreamCipher.
class Encryptor {
 public:
  struct Job {
    Encryptor* stream = nullptr;
    std::span<std::uint8_t> bytes;
  };

  explicit Encryptor(const SharedSecret& secret);

  /// In place. No stream may have two of the jobs.
  static void apply(std::span<const Job> jobs);

  using Block = std::array<std::uint8_t, 16>;
  struct alignas(sizeof(Block)) State {
    std::array<Block, 11> round_keys;
    /// The last bytes that came out.
    Block feedback;
  };

 private:
  [[maybe_unused]] State state_{};
  std::optional<StreamCipher> fallback_;
};

}  // namespace orrery::net
