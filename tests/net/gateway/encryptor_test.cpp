#include "net/gateway/encryptor.hpp"

#include <algorithm>

#include <gtest/gtest.h>

#include "runtime/base/random.hpp"

namespace orrery::net::test {
namespace {

TEST(Encryptor, AnyMixOfStreamsAndLengthsGivesTheBytesOfOpenSsl) {
  constexpr int stream_count = 21;
  Random random(1);
  const auto any_byte = [&] { return static_cast<std::uint8_t>(random.next()); };
  std::vector<Encryptor> streams;
  std::vector<StreamCipher> references;
  for (int index = 0; index < stream_count; ++index) {
    SharedSecret secret;
    std::ranges::generate(secret, any_byte);
    streams.emplace_back(secret);
    references.emplace_back(secret, StreamCipher::Direction::encrypt);
  }
  for (int round = 0; round < 200; ++round) {
    std::vector<Bytes> texts(round % (stream_count + 1));
    std::vector<Bytes> expected;
    std::vector<Encryptor::Job> jobs;
    const int longest = 1 << random.below(9);
    for (Bytes& text : texts) {
      const std::size_t stream = (round + jobs.size()) % stream_count;
      text.resize(random.between(0, longest));
      std::ranges::generate(text, any_byte);
      references[stream].apply(expected.emplace_back(text));
      jobs.push_back({&streams[stream], text});
    }
    Encryptor::apply(jobs);
    ASSERT_EQ(texts, expected) << "in round " << round;
  }
}

}  // namespace
}  // namespace orrery::net::test
