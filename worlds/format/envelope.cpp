#include "worlds/format/envelope.hpp"

#include <fmt/core.h>
#include <xxhash.h>
#include <zstd.h>

#include "worlds/format/record.hpp"

namespace orrery {
namespace {

enum class Compression : std::uint8_t { none, zstd };

constexpr std::size_t header_bytes = 11;
constexpr std::size_t checksum_bytes = 8;
/// A smaller body gains too little to be worth the time.
constexpr std::size_t min_compressed_body_bytes = 256;
/// The fastest regular level: records are rewritten every few seconds.
constexpr int compression_level = 1;

std::uint64_t checksum_of(ByteSpan bytes) {
  return XXH3_64bits(bytes.data(), bytes.size());
}

/// Empty unless the result is smaller.
Bytes compressed(ByteSpan body) {
  if (body.size() < min_compressed_body_bytes) {
    return {};
  }
  Bytes packed(body.size() - 1);
  const std::size_t size = ZSTD_compress(packed.data(), packed.size(), body.data(), body.size(), compression_level);
  packed.resize(ZSTD_isError(size) != 0 ? 0 : size);
  return packed;
}

Bytes inflated(ByteSpan packed, std::size_t body_bytes) {
  Bytes body(body_bytes);
  if (ZSTD_decompress(body.data(), body.size(), packed.data(), packed.size()) != body_bytes) {
    throw MalformedData("the record does not inflate to its stated size");
  }
  return body;
}

}  // namespace

Bytes seal_record(ByteSpan body) {
  if (body.size() > max_record_body_bytes) {
    throw std::length_error(
        fmt::format("a record of {} bytes is over the limit of {}", body.size(), max_record_body_bytes));
  }
  const Bytes packed = compressed(body);
  const ByteSpan payload = packed.empty() ? body : packed;
  Bytes record;
  record.reserve(header_bytes + payload.size() + checksum_bytes);
  ByteWriter out(record);
  out.put<std::uint16_t>(record_format_version);
  out.put<Compression>(packed.empty() ? Compression::none : Compression::zstd);
  out.put<std::uint32_t>(static_cast<std::uint32_t>(body.size()));
  out.put<std::uint32_t>(static_cast<std::uint32_t>(payload.size()));
  out.raw(payload);
  out.put<std::uint64_t>(checksum_of(record));
  return record;
}

Bytes open_record(ByteSpan record) {
  if (record.size() < header_bytes + checksum_bytes) {
    throw MalformedData(fmt::format("the record is cut short at {} bytes", record.size()));
  }
  ByteReader in(record);
  if (const auto version = in.get<std::uint16_t>(); version != record_format_version) {
    throw MalformedData(fmt::format("the record has format version {}, and this Orrery reads only version {}", version,
                                    record_format_version));
  }
  const auto compression = in.get<Compression>();
  const std::size_t body_bytes = in.get<std::uint32_t>();
  const std::size_t payload_bytes = in.get<std::uint32_t>();
  if (const std::size_t whole_bytes = header_bytes + payload_bytes + checksum_bytes; record.size() != whole_bytes) {
    throw MalformedData(fmt::format("the record is {}: it has {} bytes instead of {}",
                                    record.size() < whole_bytes ? "cut short" : "too long", record.size(),
                                    whole_bytes));
  }
  const ByteSpan payload = in.raw(payload_bytes);
  if (in.get<std::uint64_t>() != checksum_of(record.first(header_bytes + payload_bytes))) {
    throw MalformedData("the record's checksum does not match");
  }
  if (body_bytes > max_record_body_bytes) {
    throw MalformedData(
        fmt::format("the record would inflate to {} bytes, over the limit of {}", body_bytes, max_record_body_bytes));
  }
  if (compression == Compression::zstd) {
    return inflated(payload, body_bytes);
  }
  if (compression != Compression::none || body_bytes != payload_bytes) {
    throw MalformedData("the record's compression is unknown");
  }
  return {payload.begin(), payload.end()};
}

}  // namespace orrery
