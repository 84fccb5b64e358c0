#pragma once

#include <cstdint>

#include "runtime/base/bytes.hpp"

namespace orrery {

enum class Wrapping : std::uint8_t { gzip, zlib };

/// Throws MalformedData if the stream is damaged, or holds more than `max_bytes`.
Bytes inflate(ByteSpan packed, Wrapping wrapping, std::size_t max_bytes);

}  // namespace orrery
