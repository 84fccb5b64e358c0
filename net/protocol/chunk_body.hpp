#pragma once

#include <cstddef>
#include <cstdint>

#include "runtime/base/bytes.hpp"
#include "worlds/model/column.hpp"

namespace orrery::net {

/// All of a chunk packet that follows its position: heightmaps, sections, block entities and light.
Bytes encode_chunk_body(const Column& column);

/// Roughly the size of what is not trivial to compress in that body, found without encoding it.
std::size_t estimate_chunk_body_bytes(const Column& column);

/// The same for columns whose bodies are the same.
std::uint64_t chunk_body_hash(const Column& column);

}  // namespace orrery::net
