#include "tests/worlds/support/anvil_samples.hpp"

#include <libdeflate.h>

#include "worlds/format/nbt_codec.hpp"

namespace orrery::testing {
namespace {

using nbt::Compound;
using nbt::List;

Compound one(const std::string& name, const std::string& text) {
  Compound compound;
  compound.set(name, {text});
  return compound;
}

Bytes compressed(const Bytes& plain, int compression) {
  if (compression != 1 && compression != 2) {
    return plain;
  }
  libdeflate_compressor* compressor = libdeflate_alloc_compressor(1);
  Bytes packed(plain.size() + 1024);
  packed.resize((compression == 1 ? libdeflate_gzip_compress : libdeflate_zlib_compress)(
      compressor, plain.data(), plain.size(), packed.data(), packed.size()));
  libdeflate_free_compressor(compressor);
  return packed;
}

}  // namespace

Compound chunk_with(const std::string& second, int version) {
  nbt::LongArray indexes(256);
  indexes[0] = 0x10;
  const List palette{{one("Name", "minecraft:stone")},
                     {Compound({{"Name", {second}}, {"Properties", {one("axis", "z")}}})}};
  const Compound section(
      {{"Y", {std::int8_t{0}}}, {"block_states", {Compound({{"palette", {palette}}, {"data", {indexes}}})}}});
  return Compound({{"DataVersion", {version}},
                   {"xPos", {3}},
                   {"zPos", {0}},
                   {"Status", {"minecraft:full"}},
                   {"sections", {List{{section}}}}});
}

Bytes region_with(const Compound& chunk, int compression) {
  Bytes plain;
  ByteWriter root(plain);
  nbt::write_type(root, nbt::Type::compound);
  nbt::write_string(root, "");
  nbt::write_payload(root, chunk);
  const Bytes packed = compressed(plain, compression);
  Bytes region(8192);
  region[14] = 2;
  region[15] = 1;
  ByteWriter out(region);
  out.put<std::uint32_t>(packed.size() + 1);
  out.put<std::uint8_t>(compression);
  out.raw(packed);
  return region;
}

}  // namespace orrery::testing
