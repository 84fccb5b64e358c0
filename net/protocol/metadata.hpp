#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "net/protocol/frame_writer.hpp"

namespace orrery::net {

enum class MetadataType : std::int32_t;

/// One entity's metadata, kept encoded. It knows which entries have changed since `settle`. An entry that was never
/// set is never sent, so clients keep their default for it. Indexes and types are in metadata_ids.hpp.
class Metadata {
 public:
  /// `write_value` takes a PacketWriter.
  void set(std::uint8_t index, MetadataType type, auto&& write_value) {
    Bytes encoded;
    PacketWriter writer(encoded);
    writer.varint(static_cast<std::int32_t>(type));
    write_value(writer);
    store(index, encoded);
  }

  // These make no entry for a value that is the client's own default.
  void set_byte(std::uint8_t index, std::uint8_t value, std::uint8_t initial = 0);
  void set_float(std::uint8_t index, float value, float initial = 0);
  /// For every type that is one varint: int, boolean, pose, block_state and the variants.
  void set_number(std::uint8_t index, MetadataType type, std::int32_t value, std::int32_t initial = 0);
  /// Sets or clears the bits of `mask` in a byte.
  void set_flag(std::uint8_t index, std::uint8_t mask, bool on);

  bool has(std::uint8_t index) const { return find(index) != nullptr; }
  /// Rises whenever an entry changes.
  std::uint32_t version() const { return version_; }

  // Each appends one frame, or none if there is nothing to say. `id` is the entity's id on the wire.
  void write_all(Bytes& out, std::int32_t id) const { write(out, id, false); }
  void write_changes(Bytes& out, std::int32_t id) const { write(out, id, true); }
  void settle();

  /// Every entry, for another process.
  Bytes packed() const;
  /// Throws MalformedData.
  static Metadata unpacked(ByteSpan packed);

 private:
  struct Entry {
    std::uint8_t index = 0;
    bool changed = false;
    /// The type, then the value. A string, because nearly all fit one without an allocation.
    std::string encoded;
  };

  const Entry* find(std::uint8_t index) const;
  void store(std::uint8_t index, ByteSpan encoded);
  void write(Bytes& out, std::int32_t id, bool only_changes) const;

  std::vector<Entry> entries_;
  std::uint32_t version_ = 0;
};

}  // namespace orrery::net
