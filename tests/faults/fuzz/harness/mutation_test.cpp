#include <array>

#include <gtest/gtest.h>

#include "runtime/base/random.hpp"
#include "tests/faults/fuzz/harness/target.hpp"

namespace orrery::fuzz {
namespace {

constexpr int mutations = 400;

void mutate(Bytes& input, Random& random) {
  constexpr std::array<std::uint8_t, 5> edges{0x00, 0x01, 0x7f, 0x80, 0xff};
  const auto place = input.begin() + random.below(static_cast<int>(input.size()));
  const auto any_byte = static_cast<std::uint8_t>(random.next());
  switch (random.below(6)) {
    case 0:
      input.insert(place, any_byte);
      break;
    case 1:
      input.erase(place);
      break;
    case 2:
      input.erase(place, input.end());
      break;
    case 3:
      *place = any_byte;
      break;
    default:
      *place = edges[any_byte % edges.size()];
  }
}

TEST(Fuzz, TakesEverySeed) {
  const std::vector<Bytes> inputs = seeds();
  ASSERT_FALSE(inputs.empty());
  for (const Bytes& input : inputs) {
    EXPECT_TRUE(run(input)) << ::testing::PrintToString(text_of(input));
  }
}

TEST(Fuzz, SurvivesMutatedSeeds) {
  const std::vector<Bytes> inputs = seeds();
  for (int number = 0; number < mutations; ++number) {
    Random random(number);
    Bytes input = inputs[number % inputs.size()];
    for (int left = random.between(1, 2); left > 0 && !input.empty(); --left) {
      mutate(input, random);
    }
    SCOPED_TRACE(number);
    EXPECT_NO_THROW(run(input));
  }
}

}  // namespace
}  // namespace orrery::fuzz
