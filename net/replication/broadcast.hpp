#pragma once

#include <span>

#include "net/replication/area.hpp"
#include "net/replication/mail.hpp"

namespace orrery::net {

/// One tick's frames by area. Each is written once, and neighbouring areas lie side by side in the Delivery, so a
/// viewer gets a few slices however much happens around them.
class Broadcast {
 public:
  /// `write` appends frames for everyone in `area` but `except`.
  void add(Area area, EntityId except, auto&& write) {
    add(area, std::span(&except, except != EntityId::none ? 1 : 0), write);
  }

  void add(Area area, std::span<const EntityId> except, auto&& write) {
    Bucket& bucket = buckets_[area];
    const std::size_t start = bucket.frames.size();
    write(bucket.frames);
    if (bucket.frames.size() != start) {
      for (const EntityId viewer : except) {
        gaps_.push_back({viewer, &bucket, start, bucket.frames.size()});
      }
    }
  }

  /// Once, after the last `add`.
  void seal(Mail& mail);
  /// Gives the open recipient what `viewer` is meant to get.
  void deliver(EntityId viewer, const ChunkView& view, Mail& mail) const;

 private:
  struct Bucket {
    Bytes frames;
    Slice shared;
  };

  /// The bytes of a bucket that one viewer goes without.
  struct Gap {
    EntityId viewer;
    const Bucket* bucket;
    std::size_t start;
    std::size_t end;
  };

  std::map<Area, Bucket> buckets_;
  std::vector<Gap> gaps_;
};

}  // namespace orrery::net
