#pragma once

#include <cstddef>

#include "runtime/base/bytes.hpp"

// The saved form of each kind of record, as docs/save-format.md describes it. Any thread may call. The templates exist
// for Column, WorldInfo, SharedState, Uuid and the structs of worlds/model/records.hpp; a new kind takes one line in
// record.cpp.

namespace orrery {

/// A record's body may be this large before compression. It bounds the memory that a damaged record can claim.
inline constexpr std::size_t max_record_body_bytes = std::size_t{256} * 1024 * 1024;

/// Throws std::length_error rather than write what could not be read back.
template <class T>
Bytes encode_record(const T& value);

/// Throws MalformedData, naming the cause: a cut record, a wrong checksum, a later version, an unknown name, or a
/// value that the simulation could not safely use (soundness.hpp).
template <class T>
T decode_record(ByteSpan record);

}  // namespace orrery
