#include "runtime/base/inflate.hpp"

#include <algorithm>
#include <memory>
#include <string>

#include <libdeflate.h>

namespace orrery {

Bytes inflate(ByteSpan packed, Wrapping wrapping, std::size_t max_bytes) {
  constexpr std::size_t growth = 8;
  const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> decompressor(
      libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
  const auto decompress = wrapping == Wrapping::gzip ? libdeflate_gzip_decompress : libdeflate_zlib_decompress;
  // The streams do not say how long they are.
  for (std::size_t room = packed.size() + 1; true;) {
    room = std::min(room * growth, max_bytes);
    Bytes bytes(room);
    std::size_t size = 0;
    const auto outcome = decompress(decompressor.get(), packed.data(), packed.size(), bytes.data(), room, &size);
    if (outcome == LIBDEFLATE_SUCCESS) {
      bytes.resize(size);
      return bytes;
    }
    if (outcome != LIBDEFLATE_INSUFFICIENT_SPACE) {
      throw MalformedData("the compressed data is damaged or cut short");
    }
    if (room == max_bytes) {
      throw MalformedData("the data inflates past " + std::to_string(max_bytes) + " bytes");
    }
  }
}

}  // namespace orrery
