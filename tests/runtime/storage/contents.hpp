#pragma once

#include <map>
#include <string>

#include <gtest/gtest.h>

#include "runtime/storage/storage.hpp"

namespace orrery {

using Contents = std::map<std::string, Bytes>;

inline Contents contents(Storage& storage, std::string_view prefix = "") {
  Contents found;
  storage.scan(prefix, [&](std::string_view key, ByteSpan value) {
    EXPECT_TRUE(found.empty() || found.rbegin()->first < key) << "out of order at " << key;
    found.emplace(key, Bytes(value.begin(), value.end()));
  });
  return found;
}

}  // namespace orrery
