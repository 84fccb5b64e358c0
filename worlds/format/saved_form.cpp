#include "worlds/format/saved_form.hpp"

#include <fmt/core.h>

#include "worlds/model/entity_data.hpp"

namespace orrery::saved {

Entries::Entries(Source& source) : source_(&source) {
  if (source.depth == nbt::max_depth) {
    throw MalformedData("the record is nested too deeply");
  }
  ++source.depth;
}

bool Entries::next() {
  type_ = nbt::read_type(source_->bytes);
  if (type_ == nbt::Type::end) {
    return false;
  }
  name_ = read_name(*source_);
  return true;
}

Source& Entries::payload(nbt::Type expected) const {
  if (type_ != expected) {
    throw MalformedData(fmt::format("field '{}' has tag type {} instead of {}", name_, static_cast<int>(type_),
                                    static_cast<int>(expected)));
  }
  return *source_;
}

std::string Entries::text() const {
  if (type_ == nbt::Type::byte_array) {
    return std::string(text_of(source_->bytes.raw(nbt::read_length(source_->bytes, 1))));
  }
  return nbt::read_string(payload(nbt::Type::string).bytes);
}

void begin_entry(ByteWriter& out, nbt::Type type, std::string_view name) {
  // Field names are short and ASCII, and most of what is written, so they go in with one growth and no conversion.
  Bytes& bytes = out.buffer();
  const std::size_t start = bytes.size();
  constexpr std::size_t prefix_bytes = 3;
  bytes.resize(start + prefix_bytes + name.size());
  bytes[start] = static_cast<std::uint8_t>(type);
  bytes[start + prefix_bytes - 1] = static_cast<std::uint8_t>(name.size());
  std::memcpy(&bytes[start + prefix_bytes], name.data(), name.size());
}

void write_text_entry(ByteWriter& out, std::string_view name, const std::string& text) {
  if (text.size() <= nbt::always_fitting_string_bytes) {
    begin_entry(out, nbt::Type::string, name);
    nbt::write_string(out, text);
  } else {
    begin_entry(out, nbt::Type::byte_array, name);
    Form<Bytes>::write(out, bytes_of(text));
  }
}

void begin_list(ByteWriter& out, nbt::Type element_type, std::size_t length) {
  nbt::write_type(out, element_type);
  out.put<std::int32_t>(static_cast<std::int32_t>(length));
}

std::size_t read_list_length(Source& source, nbt::Type element_type) {
  const nbt::Type found = nbt::read_type(source.bytes);
  const std::size_t length = nbt::read_length(source.bytes, 1);
  if (length > 0 && found != element_type) {
    throw MalformedData(
        fmt::format("a list holds tag type {} instead of {}", static_cast<int>(found), static_cast<int>(element_type)));
  }
  return length;
}

std::string_view read_name(Source& source) {
  return text_of(source.bytes.raw(source.bytes.get<std::uint16_t>()));
}

void Form<Bytes>::write(ByteWriter& out, ByteSpan bytes) {
  out.put<std::int32_t>(static_cast<std::int32_t>(bytes.size()));
  out.raw(bytes);
}

void Form<Bytes>::read(Source& source, Bytes& bytes) {
  const ByteSpan found = source.bytes.raw(nbt::read_length(source.bytes, 1));
  bytes.assign(found.begin(), found.end());
}

void Form<nbt::Compound>::read(Source& source, nbt::Compound& compound) {
  compound = std::get<nbt::Compound>(nbt::read_payload(source.bytes, type).value);
}

void Form<EntityData>::write(ByteWriter& out, const EntityData& entity) {
  FieldsForm<EntityData>::write(out, entity);
}

void Form<EntityData>::read(Source& source, EntityData& entity) {
  FieldsForm<EntityData>::read(source, entity);
}

}  // namespace orrery::saved
