#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "runtime/base/bytes.hpp"
#include "runtime/base/result.hpp"
#include "runtime/base/uuid.hpp"

struct evp_cipher_ctx_st;
struct evp_pkey_st;

// All of the gateway's use of OpenSSL. A failure of the library itself throws std::runtime_error.

namespace orrery::net {

using SharedSecret = std::array<std::uint8_t, 16>;
using Challenge = std::array<std::uint8_t, 4>;

struct FreeOpenSsl {
  void operator()(evp_cipher_ctx_st* context) const;
  void operator()(evp_pkey_st* key) const;
};

/// One direction of a connection: AES-128-CFB8, with the secret as both key and initial vector.
class StreamCipher {
 public:
  enum class Direction : std::uint8_t { decrypt, encrypt };
  StreamCipher(const SharedSecret& secret, Direction direction);

  /// In place. Each byte of the stream goes through exactly once, in order.
  void apply(std::span<std::uint8_t> bytes);

 private:
  std::unique_ptr<evp_cipher_ctx_st, FreeOpenSsl> context_;
};

/// The RSA key with which clients send their secrets. It lasts as long as the process.
class ServerKey {
 public:
  static Result<ServerKey> generate();

  /// As DER.
  ByteSpan public_key() const { return public_key_; }
  /// None unless both decrypt and the second is `expected`. It does not tell which failed, lest it serve as an oracle.
  std::optional<SharedSecret> open(ByteSpan secret, ByteSpan challenge, const Challenge& expected) const;

 private:
  std::unique_ptr<evp_pkey_st, FreeOpenSsl> key_;
  Bytes public_key_;
};

Challenge random_challenge();

/// What a client and a server each tell the account service: a SHA-1 written as a signed hexadecimal number.
std::string session_hash(ByteSpan secret, ByteSpan public_key);

/// In a time that tells nothing of where they differ, or of the length of `secret`.
bool is_same_secret(ByteSpan offered, ByteSpan secret);
/// HMAC-SHA-256.
Bytes signature_of(ByteSpan data, std::string_view secret);

/// Java's `UUID.nameUUIDFromBytes`.
Uuid uuid_from_text(std::string_view text);
/// The UUID that vanilla gives this name when it does not check accounts.
Uuid offline_uuid(std::string_view name);

}  // namespace orrery::net
