#include "runtime/base/deflate.hpp"

#include <memory>

#include <libdeflate.h>

namespace orrery {

Bytes deflate(ByteSpan bytes, Wrapping wrapping) {
  constexpr int level = 4;
  const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
      libdeflate_alloc_compressor(level), libdeflate_free_compressor);
  const auto compress = wrapping == Wrapping::gzip ? libdeflate_gzip_compress : libdeflate_zlib_compress;
  // The gzip wrapping is the longer.
  Bytes packed(libdeflate_gzip_compress_bound(compressor.get(), bytes.size()));
  packed.resize(compress(compressor.get(), bytes.data(), bytes.size(), packed.data(), packed.size()));
  return packed;
}

}  // namespace orrery
