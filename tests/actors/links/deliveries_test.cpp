#include "actors/cluster/deliveries.hpp"

#include <gtest/gtest.h>

#include "runtime/base/random.hpp"

namespace orrery::actors {
namespace {

net::Delivery any_delivery(Random& random) {
  net::Delivery delivery;
  for (int left = random.between(1, 4); left > 0; --left) {
    Bytes blob(random.below(40));
    std::ranges::generate(blob, [&] { return random.below(256); });
    delivery.blobs.push_back(std::make_shared<const Bytes>(std::move(blob)));
  }
  delivery.recipients.resize(random.below(5));
  for (net::Recipient& recipient : delivery.recipients) {
    recipient = {.connection = ConnectionId{random.next()},
                 .visit = static_cast<std::uint32_t>(random.next()),
                 .farewell = random.below(2) == 0,
                 .chunk_batch = random.below(2) == 0,
                 .number = static_cast<std::uint32_t>(random.next())};
    if (random.below(2) == 0) {
      recipient.entrance = {std::string(random.below(200), 'w'), "the_end", random.below(2) == 0, GameMode::spectator};
    }
    recipient.slices.resize(random.below(6));
    for (net::Slice& slice : recipient.slices) {
      slice.blob = random.below(static_cast<int>(delivery.blobs.size()));
      const int size = static_cast<int>(delivery.blobs[slice.blob]->size());
      slice.offset = random.between(0, size);
      slice.size = random.between(0, size - static_cast<int>(slice.offset));
    }
  }
  return delivery;
}

auto as_received(const net::Delivery& delivery, const net::Recipient& recipient) {
  std::vector<Bytes> pieces;
  for (const net::Slice& slice : recipient.slices) {
    const ByteSpan piece = ByteSpan(*delivery.blobs.at(slice.blob)).subspan(slice.offset, slice.size);
    pieces.emplace_back(piece.begin(), piece.end());
  }
  const net::Entrance entrance = recipient.entrance.value_or(net::Entrance{"none"});
  return std::tuple(recipient.connection, recipient.visit, recipient.number, recipient.farewell, recipient.chunk_batch,
                    entrance.world, entrance.dimension_type, entrance.flat, entrance.mode, pieces);
}

TEST(Deliveries, EachRecipientGetsTheSameAcrossALink) {
  for (std::uint64_t seed = 1; seed <= 500; ++seed) {
    Random random(seed);
    const net::Delivery sent = any_delivery(random);
    const net::Delivery came = decode_delivery(encode_delivery(sent));
    ASSERT_EQ(came.recipients.size(), sent.recipients.size()) << "seed " << seed;
    for (std::size_t index = 0; index < sent.recipients.size(); ++index) {
      ASSERT_TRUE(as_received(came, came.recipients[index]) == as_received(sent, sent.recipients[index]))
          << "seed " << seed;
    }
  }
}

TEST(Deliveries, TheCastCrossesWithoutAnyRecipient) {
  const net::Delivery came = decode_delivery(encode_delivery({.cast = {{ConnectionId{7}, {{1, 2}, "Alex"}}}}));
  ASSERT_EQ(came.cast.size(), 1U);
  EXPECT_EQ(came.cast[0].first, ConnectionId{7});
  EXPECT_EQ(came.cast[0].second.uuid, (Uuid{1, 2}));
  EXPECT_EQ(came.cast[0].second.name, "Alex");
}

TEST(Deliveries, SharedBytesCrossOnceAndUnusedOnesNever) {
  const net::Delivery sent{{std::make_shared<const Bytes>(1000)},
                           {{.slices = {{0, 100, 50}}}, {.slices = {{0, 120, 50}, {0, 100, 10}}}}};
  EXPECT_EQ(decode_delivery(encode_delivery(sent)).blobs.at(0)->size(), 70U);
}

TEST(Deliveries, ASliceOutsideItsBytesOrAnUnknownGameModeIsRefused) {
  net::Delivery sent{{std::make_shared<const Bytes>(10)}, {{.slices = {{0, 0, 10}}}}};
  Bytes bytes = encode_delivery(sent);
  ++bytes.back();
  EXPECT_THROW(decode_delivery(bytes), MalformedData);
  sent.recipients[0].entrance = {.mode = GameMode{4}};
  EXPECT_THROW(decode_delivery(encode_delivery(sent)), MalformedData);
}

}  // namespace
}  // namespace orrery::actors
