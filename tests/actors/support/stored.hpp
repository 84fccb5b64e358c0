#pragma once

#include <gtest/gtest.h>

#include "tests/runtime/support/test_storage.hpp"
#include "worlds/format/store_audit.hpp"

namespace orrery::testing {

/// What a restart would find after the first `commits` commits. A problem in it fails the test.
inline Audit stored(const TestStorage& storage, std::optional<std::size_t> commits = std::nullopt) {
  Audit audit = audit_store(*storage.clone_after(commits.value_or(storage.batch_count())));
  EXPECT_EQ(audit.problems, std::vector<std::string>());
  return audit;
}

}  // namespace orrery::testing
