#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "runtime/storage/storage.hpp"
#include "worlds/format/record.hpp"

// Decoding whose errors name the record's key.

namespace orrery {

[[noreturn]] inline void throw_damaged(std::string_view key, std::string_view why) {
  throw MalformedData("the record " + std::string(key) + " cannot be used: " + std::string(why));
}

template <class Record>
Record decode_under(std::string_view key, ByteSpan bytes) {
  try {
    return decode_record<Record>(bytes);
  } catch (const MalformedData& error) {
    throw_damaged(key, error.what());
  }
}

template <class Record>
std::optional<Record> read_record(Storage& storage, std::string_view key) {
  const auto bytes = storage.read(key);
  return bytes ? std::optional(decode_under<Record>(key, *bytes)) : std::nullopt;
}

}  // namespace orrery
