#include "worlds/replay/trace_reader.hpp"

#include <algorithm>
#include <iterator>

#include <fmt/core.h>

#include "worlds/format/record.hpp"

namespace orrery::replay {
namespace {

/// The largest body, with room for its envelope.
constexpr std::size_t max_block_bytes = max_record_body_bytes + 1024;
/// Memory is claimed as bytes come, never on the word of a length alone.
constexpr std::size_t read_step_bytes = std::size_t{1} << 20U;

}  // namespace

std::optional<TraceEntry> TraceReader::next() {
  std::vector<PlacedColumn> chunks;
  while (true) {
    while (parts_.empty()) {
      read_block();
    }
    Part part = std::move(parts_.front());
    parts_.pop_front();
    if (const auto* terrain = std::get_if<parts::Terrain>(&part)) {
      chunks.insert(chunks.end(), terrain->chunks.begin(), terrain->chunks.end());
    } else if (auto* start = std::get_if<parts::Start>(&part)) {
      return image_from(std::move(*start), std::move(chunks));
    } else if (auto* tick = std::get_if<parts::Tick>(&part)) {
      return TracedTick{std::move(tick->inputs), std::move(tick->unloaded), tick->failures, digest_from(tick->digests)};
    } else if (!parts_.empty() || !read_up_to(1).empty()) {
      refuse_as_damaged("something follows its end");
    } else {
      end_reason_ = std::get<parts::End>(part).reason;
      return std::nullopt;
    }
  }
}

Bytes TraceReader::read_up_to(std::size_t size) {
  Bytes bytes;
  for (bool more = true; more && bytes.size() < size;) {
    const std::size_t had = bytes.size();
    bytes.resize(std::min(size, had + read_step_bytes));
    const std::size_t has = had + source_(std::span(bytes).subspan(had));
    more = has == bytes.size();
    bytes.resize(has);
  }
  bytes_read_ += bytes.size();
  return bytes;
}

Bytes TraceReader::read(std::size_t size) {
  Bytes bytes = read_up_to(size);
  if (bytes.size() < size) {
    throw MalformedData(fmt::format("it is cut short at {} bytes, or is still being recorded", bytes_read_));
  }
  return bytes;
}

void TraceReader::read_header() {
  if (!trace_magic.starts_with(text_of(read_up_to(trace_magic.size())))) {
    throw MalformedData("it is not an Orrery trace");
  }
  const Bytes header = read(sizeof trace_version);
  if (const auto version = ByteReader(header).get<std::uint16_t>(); version != trace_version) {
    throw MalformedData(
        fmt::format("it has format version {}, and this Orrery reads only version {}", version, trace_version));
  }
}

void TraceReader::read_block() {
  if (blocks_read_ == 0) {
    read_header();
  }
  block_start_ = bytes_read_;
  const Bytes lengths = read(2 * sizeof(std::uint32_t));
  ByteReader in(lengths);
  const auto length = in.get<std::uint32_t>();
  if (~length != in.get<std::uint32_t>() || length > max_block_bytes) {
    refuse_as_damaged("the block's length is wrong");
  }
  const Bytes record = read(length);
  try {
    std::vector<Part> decoded = decode_block(blocks_read_++, record);
    parts_.assign(std::move_iterator(decoded.begin()), std::move_iterator(decoded.end()));
  } catch (const MalformedData& error) {
    refuse_as_damaged(error.what());
  }
}

std::shared_ptr<const WorldImage> TraceReader::image_from(parts::Start start, std::vector<PlacedColumn> chunks) {
  table_places_.emplace();
  for (const std::string& name : start.tables) {
    const auto* found = std::find(table_names.begin(), table_names.end(), name);
    if (found == table_names.end()) {
      refuse_as_damaged("it names a table that this Orrery lacks");
    }
    table_places_->push_back(found - table_names.begin());
  }
  start.store.chunks = std::move(chunks);
  return std::make_shared<const WorldImage>(
      WorldImage{std::move(start.store), std::move(start.carryover), digest_from(start.digests)});
}

Digest TraceReader::digest_from(const std::vector<std::uint64_t>& sums) const {
  if (!table_places_ || sums.size() != table_places_->size()) {
    refuse_as_damaged("its digests do not match a starting state's tables");
  }
  Digest digest;
  for (std::size_t index = 0; index < sums.size(); ++index) {
    digest.sums[(*table_places_)[index]] = sums[index];
  }
  return digest;
}

void TraceReader::refuse_as_damaged(std::string_view cause) const {
  throw MalformedData(fmt::format("it is damaged in the block at byte {}: {}", block_start_, cause));
}

}  // namespace orrery::replay
