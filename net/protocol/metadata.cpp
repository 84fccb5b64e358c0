#include "net/protocol/metadata.hpp"

#include <algorithm>

#include "net/protocol/metadata_ids.hpp"
#include "net/protocol/packet_ids.hpp"

namespace orrery::net {

void Metadata::set_byte(std::uint8_t index, std::uint8_t value, std::uint8_t initial) {
  if (value != initial || has(index)) {
    set(index, MetadataType::byte, [value](PacketWriter& packet) { packet.put<std::uint8_t>(value); });
  }
}

void Metadata::set_float(std::uint8_t index, float value, float initial) {
  if (value != initial || has(index)) {
    set(index, MetadataType::float_value, [value](PacketWriter& packet) { packet.put<float>(value); });
  }
}

void Metadata::set_number(std::uint8_t index, MetadataType type, std::int32_t value, std::int32_t initial) {
  if (value != initial || has(index)) {
    set(index, type, [value](PacketWriter& packet) { packet.varint(value); });
  }
}

void Metadata::set_flag(std::uint8_t index, std::uint8_t mask, bool on) {
  const Entry* entry = find(index);
  const unsigned before = entry != nullptr ? static_cast<std::uint8_t>(entry->encoded.back()) : 0U;
  if (const unsigned after = on ? before | mask : before & ~unsigned{mask}; after != before) {
    set_byte(index, static_cast<std::uint8_t>(after));
  }
}

void Metadata::settle() {
  for (Entry& entry : entries_) {
    entry.changed = false;
  }
}

Bytes Metadata::packed() const {
  Bytes packed;
  ByteWriter out(packed);
  for (const Entry& entry : entries_) {
    out.put<std::uint8_t>(entry.index);
    out.varint(static_cast<std::int32_t>(entry.encoded.size()));
    out.raw(bytes_of(entry.encoded));
  }
  return packed;
}

Metadata Metadata::unpacked(ByteSpan packed) {
  Metadata metadata;
  for (ByteReader in(packed); in.remaining() > 0;) {
    const auto index = in.get<std::uint8_t>();
    const ByteSpan encoded = in.raw(in.varint());
    if (encoded.empty()) {
      throw MalformedData("an entry of metadata has no type");
    }
    metadata.store(index, encoded);
  }
  metadata.settle();
  return metadata;
}

const Metadata::Entry* Metadata::find(std::uint8_t index) const {
  const auto found = std::ranges::find(entries_, index, &Entry::index);
  return found != entries_.end() ? &*found : nullptr;
}

void Metadata::store(std::uint8_t index, ByteSpan encoded) {
  auto entry = std::ranges::lower_bound(entries_, index, {}, &Entry::index);
  if (entry == entries_.end() || entry->index != index) {
    entry = entries_.insert(entry, Entry{.index = index});
  }
  if (!std::ranges::equal(bytes_of(entry->encoded), encoded)) {
    entry->encoded.assign(encoded.begin(), encoded.end());
    entry->changed = true;
    ++version_;
  }
}

void Metadata::write(Bytes& out, std::int32_t id, bool only_changes) const {
  constexpr std::uint8_t end_of_entries = 0xff;
  const auto is_due = [only_changes](const Entry& entry) { return entry.changed || !only_changes; };
  if (std::ranges::none_of(entries_, is_due)) {
    return;
  }
  write_frame(out, PlayToClient::entity_metadata, [&](PacketWriter& packet) {
    packet.varint(id);
    for (const Entry& entry : entries_) {
      if (is_due(entry)) {
        packet.put<std::uint8_t>(entry.index);
        packet.raw(bytes_of(entry.encoded));
      }
    }
    packet.put<std::uint8_t>(end_of_entries);
  });
}

}  // namespace orrery::net
