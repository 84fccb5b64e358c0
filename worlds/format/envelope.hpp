#pragma once

#include <cstdint>

#include "runtime/base/bytes.hpp"

namespace orrery {

/// Rises when an earlier Orrery could misread what this one writes.
inline constexpr std::uint16_t record_format_version = 1;

/// Adds the version and a checksum, and compresses where that pays. Throws std::length_error past
/// `max_record_body_bytes`.
Bytes seal_record(ByteSpan body);

/// The body that was sealed. Throws MalformedData.
Bytes open_record(ByteSpan record);

}  // namespace orrery
