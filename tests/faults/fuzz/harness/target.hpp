#pragma once

#include <stdexcept>
#include <vector>

#include "runtime/base/bytes.hpp"

/// A target is one file that defines `seeds` and `run`.
namespace orrery::fuzz {

/// Inputs to start from, which between them should reach each kind of thing that the decoder knows.
std::vector<Bytes> seeds();

/// False if the input was refused, as no seed may be. A throw is a fault. Nothing carries over to the next input.
bool run(ByteSpan input);

inline void require(bool holds, const char* promise) {
  if (!holds) {
    throw std::logic_error(promise);
  }
}

/// False if `decode` throws MalformedData.
bool decodes(auto&& decode) {
  try {
    decode();
    return true;
  } catch (const MalformedData&) {
    return false;
  }
}

}  // namespace orrery::fuzz
