#include <filesystem>
#include <fstream>

#include <gtest/gtest.h>

#include "tests/faults/fuzz/harness/target.hpp"

// NOLINTBEGIN(readability-identifier-naming,readability-non-const-parameter): libFuzzer declares these.

/// If the last argument is a corpus folder, the seeds join it.
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
  // The doubles report through GoogleTest.
  GTEST_FLAG_SET(throw_on_failure, true);
  const std::filesystem::path corpus = (*arguments)[*count - 1];
  if (std::filesystem::is_directory(corpus)) {
    int number = 0;
    for (const orrery::Bytes& seed : orrery::fuzz::seeds()) {
      std::ofstream(corpus / ("seed-" + std::to_string(++number)), std::ios::binary) << orrery::text_of(seed);
    }
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  orrery::fuzz::run({bytes, size});
  return 0;
}

// NOLINTEND(readability-identifier-naming,readability-non-const-parameter)
