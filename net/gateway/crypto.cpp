#include "net/gateway/crypto.hpp"

#include <algorithm>
#include <stdexcept>

#include <fmt/core.h>
#include <openssl/evp.h>
#include <openssl/hmac.h>
#include <openssl/rand.h>
#include <openssl/rsa.h>
#include <openssl/x509.h>

namespace orrery::net {
namespace {

/// What vanilla uses, and so the size that every client and proxy is known to take.
constexpr unsigned rsa_key_bits = 1024;

void require(bool succeeded, std::string_view step) {
  if (!succeeded) {
    throw std::runtime_error(fmt::format("OpenSSL could not {}", step));
  }
}

Bytes digest_of(const EVP_MD* kind, ByteSpan first, ByteSpan second) {
  Bytes input(first.begin(), first.end());
  ByteWriter(input).raw(second);
  Bytes digest(EVP_MD_get_size(kind));
  require(EVP_Digest(input.data(), input.size(), digest.data(), nullptr, kind, nullptr) == 1, "compute a digest");
  return digest;
}

/// Empty if it does not decrypt.
Bytes decrypt(EVP_PKEY* key, ByteSpan block) {
  const std::unique_ptr<EVP_PKEY_CTX, decltype(&EVP_PKEY_CTX_free)> context(EVP_PKEY_CTX_new(key, nullptr),
                                                                            EVP_PKEY_CTX_free);
  require(context && EVP_PKEY_decrypt_init(context.get()) == 1, "start RSA");
  Bytes plain(EVP_PKEY_get_size(key));
  std::size_t size = plain.size();
  const bool opened = EVP_PKEY_decrypt(context.get(), plain.data(), &size, block.data(), block.size()) == 1;
  plain.resize(opened ? size : 0);
  return plain;
}

/// Two's complement of a big-endian number.
void negate(Bytes& number) {
  unsigned carry = 1;
  for (std::size_t index = number.size(); index-- > 0;) {
    const unsigned sum = (number[index] ^ 0xffU) + carry;
    number[index] = static_cast<std::uint8_t>(sum);
    carry = sum >> 8U;
  }
}

}  // namespace

void FreeOpenSsl::operator()(EVP_CIPHER_CTX* context) const {
  EVP_CIPHER_CTX_free(context);
}

void FreeOpenSsl::operator()(EVP_PKEY* key) const {
  EVP_PKEY_free(key);
}

StreamCipher::StreamCipher(const SharedSecret& secret, Direction direction) : context_(EVP_CIPHER_CTX_new()) {
  require(context_ && EVP_CipherInit_ex(context_.get(), EVP_aes_128_cfb8(), nullptr, secret.data(), secret.data(),
                                        direction == Direction::encrypt ? 1 : 0) == 1,
          "start AES");
}

void StreamCipher::apply(std::span<std::uint8_t> bytes) {
  int size = static_cast<int>(bytes.size());
  require(size == 0 || EVP_CipherUpdate(context_.get(), bytes.data(), &size, bytes.data(), size) == 1, "run AES");
}

Result<ServerKey> ServerKey::generate() {
  ServerKey made;
  made.key_.reset(EVP_RSA_gen(rsa_key_bits));
  const int size = made.key_ ? i2d_PUBKEY(made.key_.get(), nullptr) : 0;
  if (size <= 0) {
    return Error{"OpenSSL could not make the RSA key that the account check needs"};
  }
  made.public_key_.resize(size);
  std::uint8_t* out = made.public_key_.data();
  i2d_PUBKEY(made.key_.get(), &out);
  return made;
}

std::optional<SharedSecret> ServerKey::open(ByteSpan secret, ByteSpan challenge, const Challenge& expected) const {
  const Bytes plain_secret = decrypt(key_.get(), secret);
  const Bytes plain_challenge = decrypt(key_.get(), challenge);
  SharedSecret opened;
  if (plain_secret.size() != opened.size() || !std::ranges::equal(plain_challenge, expected)) {
    return std::nullopt;
  }
  std::ranges::copy(plain_secret, opened.begin());
  return opened;
}

Challenge random_challenge() {
  Challenge challenge;
  require(RAND_bytes(challenge.data(), challenge.size()) == 1, "give random bytes");
  return challenge;
}

std::string session_hash(ByteSpan secret, ByteSpan public_key) {
  Bytes number = digest_of(EVP_sha1(), secret, public_key);
  const bool negative = number.front() >= 0x80;
  if (negative) {
    negate(number);
  }
  std::string digits;
  for (const std::uint8_t byte : number) {
    digits += fmt::format("{:02x}", byte);
  }
  digits.erase(0, std::min(digits.find_first_not_of('0'), digits.size() - 1));
  return negative ? '-' + digits : digits;
}

bool is_same_secret(ByteSpan offered, ByteSpan secret) {
  const Bytes one = digest_of(EVP_sha256(), offered, {});
  const Bytes other = digest_of(EVP_sha256(), secret, {});
  return CRYPTO_memcmp(one.data(), other.data(), one.size()) == 0;
}

Bytes signature_of(ByteSpan data, std::string_view secret) {
  Bytes signature(EVP_MD_get_size(EVP_sha256()));
  require(HMAC(EVP_sha256(), secret.data(), static_cast<int>(secret.size()), data.data(), data.size(), signature.data(),
               nullptr) != nullptr,
          "sign");
  return signature;
}

Uuid offline_uuid(std::string_view name) {
  return uuid_from_text(fmt::format("OfflinePlayer:{}", name));
}

Uuid uuid_from_text(std::string_view text) {
  Bytes digest = digest_of(EVP_md5(), bytes_of(text), {});
  digest[6] = (digest[6] & 0x0fU) | 0x30U;  // Version 3.
  digest[8] = (digest[8] & 0x3fU) | 0x80U;  // The standard variant.
  ByteReader in(digest);
  return {.high = in.get<std::uint64_t>(), .low = in.get<std::uint64_t>()};
}

}  // namespace orrery::net
