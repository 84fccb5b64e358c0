#include "actors/cluster/links/frames.hpp"

#include <algorithm>

#include <gtest/gtest.h>

#include "actors/cluster/links/greeting.hpp"
#include "runtime/base/random.hpp"

namespace orrery::actors {
namespace {

std::vector<Bytes> bodies_in(ByteSpan stream, Random& random, bool& refused) {
  std::vector<Bytes> bodies;
  FrameSplitter splitter;
  try {
    while (!stream.empty()) {
      const std::size_t size = random.between(1, static_cast<int>(stream.size()));
      splitter.feed(stream.first(size));
      stream = stream.subspan(size);
      while (const auto frame = splitter.next()) {
        bodies.emplace_back(frame->body.begin(), frame->body.end());
      }
    }
  } catch (const MalformedData&) {
    refused = true;
  }
  return bodies;
}

TEST(Frames, NoFlippedBitGetsThroughHoweverTheStreamIsCut) {
  Random random(1);
  const std::vector<Bytes> sent{{1, 2, 3}, {}, Bytes(40, 7), Bytes(frame_body_limit_bytes, 9)};
  Bytes stream;
  for (const Bytes& body : sent) {
    append_frame(stream, {FrameKind::last_piece, 1, body});
  }
  bool refused = false;
  EXPECT_EQ(bodies_in(stream, random, refused), sent);
  EXPECT_FALSE(refused);
  // The last frame gives a damaged length enough to read on into.
  for (std::size_t bit = 0; bit < 8 * (stream.size() - frame_body_limit_bytes - 14); ++bit) {
    Bytes damaged = stream;
    damaged[bit / 8] ^= 1U << (bit % 8);
    refused = false;
    const auto bodies = bodies_in(damaged, random, refused);
    ASSERT_TRUE(refused && bodies.size() < 3 && std::ranges::equal(bodies, std::span(sent).first(bodies.size())))
        << bit;
  }
}

TEST(Frames, AMutatedGreetingIsRefusedOrReadsAsWhatItSays) {
  const Bytes sound = encode_greeting({"1.0", {NodeId(2), "beta"}, {NodeId(1), "alpha"}});
  Random random(2);
  int refused = 0;
  for (int round = 0; round < 2000; ++round) {
    Bytes mutated = sound;
    mutated[random.below(static_cast<int>(mutated.size()))] = random.next();
    try {
      const Bytes again = encode_greeting(decode_greeting(mutated));
      ASSERT_TRUE(text_of(mutated).starts_with(text_of(again)));
    } catch (const MalformedData&) {
      ++refused;
    }
  }
  EXPECT_GT(refused, 0);
}

}  // namespace
}  // namespace orrery::actors
