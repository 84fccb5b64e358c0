#include "net/replication/broadcast.hpp"

namespace orrery::net {

void Broadcast::seal(Mail& mail) {
  for (auto& [area, bucket] : buckets_) {
    const Bytes frames = std::move(bucket.frames);
    bucket.shared = mail.share([&](Bytes& out) { ByteWriter(out).raw(frames); });
  }
  std::ranges::sort(gaps_, {}, [](const Gap& gap) { return std::pair(gap.viewer, gap.start); });
}

void Broadcast::deliver(EntityId viewer, const ChunkView& view, Mail& mail) const {
  const auto gaps = std::ranges::equal_range(gaps_, viewer, {}, &Gap::viewer);
  for_each_seen(buckets_, view, [&](Area /*area*/, const Bucket& bucket) {
    const auto add = [&](std::size_t start, std::size_t end) {
      mail.add({bucket.shared.blob, static_cast<std::uint32_t>(bucket.shared.offset + start),
                static_cast<std::uint32_t>(end - start)});
    };
    std::size_t next = 0;
    for (const Gap& gap : gaps) {
      if (gap.bucket == &bucket) {
        add(next, gap.start);
        next = gap.end;
      }
    }
    add(next, bucket.shared.size);
  });
}

}  // namespace orrery::net
