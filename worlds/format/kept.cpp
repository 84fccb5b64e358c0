#include "worlds/format/kept.hpp"

#include <fmt/core.h>

#include "runtime/storage/storage.hpp"
#include "worlds/format/envelope.hpp"
#include "worlds/format/nbt_codec.hpp"
#include "worlds/format/record_reading.hpp"
#include "worlds/format/save_layout.hpp"

namespace orrery {

namespace keys {

std::string all_kept(WorldId world) {
  return inside(world) + "kept/";
}

std::string kept_level(WorldId world) {
  return all_kept(world) + "level";
}

std::string kept_chunk(WorldId world, ChunkPos at) {
  return fmt::format("{}chunk/{},{}", all_kept(world), at.x, at.z);
}

std::string kept_entity(WorldId world, Uuid entity) {
  return all_kept(world) + "entity/" + to_string(entity);
}

std::string all_kept_files(WorldId world) {
  return all_kept(world) + "file/";
}

std::string kept_file(WorldId world, std::uint64_t serial) {
  return all_kept_files(world) + std::to_string(serial);
}

std::string unfinished_import(WorldId world) {
  return std::string(all_imports).append(catalog(world).substr(all_catalog.size()));
}

}  // namespace keys

Bytes encode_kept(const nbt::Compound& tags) {
  Bytes body;
  ByteWriter out(body);
  nbt::write(out, tags);
  return seal_record(body);
}

nbt::Compound decode_kept(ByteSpan record) {
  const Bytes body = open_record(record);
  ByteReader in(body);
  if (nbt::read_type(in) != nbt::Type::compound) {
    throw MalformedData("the record is not a compound");
  }
  return std::get<nbt::Compound>(nbt::read_payload(in, nbt::Type::compound).value);
}

std::optional<nbt::Compound> read_kept(Storage& storage, const std::string& key) {
  const auto bytes = storage.read(key);
  try {
    return bytes ? std::optional(decode_kept(*bytes)) : std::nullopt;
  } catch (const MalformedData& error) {
    throw_damaged(key, error.what());
  }
}

void forget_unfinished_imports(Storage& storage) {
  Batch batch;
  storage.scan_keys(keys::all_imports, [&batch](std::string_view key) {
    batch.erased_prefixes.push_back(keys::inside(keys::world_in(key)));
    batch.writes.emplace(key, std::nullopt);
  });
  if (!batch.writes.empty()) {
    storage.commit(batch);
  }
}

}  // namespace orrery
