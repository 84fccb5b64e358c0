#include "net/load/client/packet.hpp"

#include <algorithm>
#include <new>

#include <boost/json/parse.hpp>
#include <zlib.h>

#include "worlds/format/nbt_codec.hpp"
#include "worlds/format/text_codec.hpp"

namespace orrery::net::load {
namespace {

constexpr std::size_t longest_id_bytes = 2;

/// Only words matter here, so a flag or a number is a byte.
nbt::Tag tag_of_json(const boost::json::value& value) {
  if (const auto* text = value.if_string()) {
    return {std::string(*text)};
  }
  if (const auto* array = value.if_array()) {
    nbt::List list(array->size());
    std::transform(array->begin(), array->end(), list.begin(), tag_of_json);
    return {std::move(list)};
  }
  if (const auto* object = value.if_object()) {
    nbt::Compound compound;
    for (const auto& member : *object) {
      compound.set(std::string(member.key()), tag_of_json(member.value()));
    }
    return {std::move(compound)};
  }
  return {std::int8_t{0}};
}

}  // namespace

Inflater::Inflater() : stream_(std::make_unique<z_stream>()) {
  if (inflateInit(stream_.get()) != Z_OK) {
    throw std::bad_alloc();
  }
}

Inflater::~Inflater() {
  inflateEnd(stream_.get());
}

void Inflater::start(ByteSpan deflated, std::size_t inflated_bytes) {
  inflateReset(stream_.get());
  size_ = inflated_bytes;
  buffer_.resize(std::max(buffer_.size(), size_));
  stream_->next_in = const_cast<std::uint8_t*>(deflated.data());
  stream_->avail_in = deflated.size();
  stream_->next_out = buffer_.data();
}

ByteSpan Inflater::first(std::size_t bytes) {
  const std::size_t wanted = std::min(bytes, size_);
  while (stream_->total_out < wanted) {
    stream_->avail_out = wanted - stream_->total_out;
    // Z_BLOCK keeps it from building the tables of a block that nobody will read.
    if (inflate(stream_.get(), Z_BLOCK) != Z_OK && stream_->total_out < wanted) {
      throw MalformedData("a compressed packet does not inflate to its stated size");
    }
  }
  return ByteSpan(buffer_).first(wanted);
}

Packet::Packet(ByteSpan frame, Framing framing, Inflater& inflater) {
  PacketReader in(frame);
  if (const std::size_t inflated_bytes = framing == Framing::compressed ? in.up_to(max_packet_bytes) : 0) {
    inflater_ = &inflater;
    inflater.start(in.raw(in.remaining()), inflated_bytes);
    in = PacketReader(inflater.first(longest_id_bytes));
  }
  const std::size_t before_id = in.remaining();
  id_ = in.varint();
  id_bytes_ = before_id - in.remaining();
  plain_ = in.raw(in.remaining());
}

ByteSpan Packet::bytes(std::size_t most_bytes) const {
  return inflater_ != nullptr ? inflater_->first(id_bytes_ + most_bytes).subspan(id_bytes_) : plain_;
}

std::string read_plain_text(PacketReader& in) {
  const auto text = text_from_nbt(nbt::read(in));
  return text ? plain_text(*text) : "(a text that cannot be shown)";
}

std::string plain_text_of_json(std::string_view json) {
  boost::json::error_code error;
  const auto text = text_from_nbt(tag_of_json(boost::json::parse(json, error)));
  return text && !error ? plain_text(*text) : std::string(json);
}

}  // namespace orrery::net::load
