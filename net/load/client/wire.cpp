#include "net/load/client/wire.hpp"

#include <stdexcept>
#include <utility>

#include <openssl/evp.h>
#include <openssl/rand.h>
#include <openssl/x509.h>

#include "net/protocol/packet_ids.hpp"

namespace orrery::net::load {
namespace {

Bytes encrypted_for(ByteSpan public_key, ByteSpan plain) {
  const std::uint8_t* der = public_key.data();
  const std::unique_ptr<EVP_PKEY, FreeOpenSsl> key(d2i_PUBKEY(nullptr, &der, std::ssize(public_key)));
  const std::unique_ptr<EVP_PKEY_CTX, decltype(&EVP_PKEY_CTX_free)> context(
      key ? EVP_PKEY_CTX_new(key.get(), nullptr) : nullptr, EVP_PKEY_CTX_free);
  Bytes block(context ? EVP_PKEY_get_size(key.get()) : 0);
  std::size_t size = block.size();
  if (!context || EVP_PKEY_encrypt_init(context.get()) != 1 ||
      EVP_PKEY_encrypt(context.get(), block.data(), &size, plain.data(), plain.size()) != 1) {
    throw MalformedData("the public key cannot be used");
  }
  block.resize(size);
  return block;
}

}  // namespace

void Wire::queue(ByteSpan packet) {
  const std::size_t before = channel_.out().size();
  PacketWriter out(channel_.out());
  if (threshold_bytes_ < 0) {
    out.bytes(packet);
  } else if (std::cmp_less(packet.size(), threshold_bytes_)) {
    out.count(packet.size() + 1);
    out.count(0);
    out.raw(packet);
  } else {
    Bytes frame;
    PacketWriter(frame).count(packet.size());
    append_zlib(frame, packet);
    out.bytes(frame);
  }
  commons_.tally.add(Count::bytes_sent, channel_.out().size() - before);
}

void Wire::flush() {
  channel_.flush();
  channel_.watch(true);
}

bool Wire::read() {
  channel_.unblock();
  const ByteSpan bytes = channel_.read(commons_.read_buffer);
  commons_.tally.add(Count::bytes_received, bytes.size());
  frames_.feed(bytes);
  return !bytes.empty();
}

std::optional<Packet> Wire::next() {
  const auto frame = frames_.next(max_frame_bytes);
  if (!frame) {
    return std::nullopt;
  }
  commons_.tally.add(Count::packets);
  return Packet(*frame, threshold_bytes_ < 0 ? Framing::plain : Framing::compressed, commons_.inflater);
}

void Wire::start_encryption(PacketReader request) {
  request.string();  // The server's id.
  const ByteSpan public_key = request.bytes(max_string_units);
  const ByteSpan challenge = request.bytes(max_string_units);
  SharedSecret secret;
  if (RAND_bytes(secret.data(), secret.size()) != 1) {
    throw std::runtime_error("OpenSSL could not give random bytes");
  }
  send(LoginToServer::encryption_begin, [&](PacketWriter& packet) {
    packet.bytes(encrypted_for(public_key, secret));
    packet.bytes(encrypted_for(public_key, challenge));
  });
  channel_.encrypt(secret);
}

}  // namespace orrery::net::load
