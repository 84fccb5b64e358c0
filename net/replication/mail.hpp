#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "net/replication/delivery.hpp"

namespace orrery::net {

/// Builds one tick's Delivery, a recipient at a time.
class Mail {
 public:
  /// Writes frames that any number of recipients can be given.
  Slice share(auto&& write) {
    const std::size_t start = shared_.size();
    write(shared_);
    return slice_from(start, shared_, shared_blob);
  }

  void open(const Session& session, std::optional<Entrance> entrance);
  /// Where to append frames for the open recipient alone.
  Bytes& own() { return own_; }
  /// Gives the open recipient a part of what was shared.
  void add(Slice slice);
  void note_chunk_batch() { open_.chunk_batch = true; }
  /// The open recipient has been shown this vehicle or one of its riders, and has yet to be told who sits where.
  void note_vehicle(EntityId vehicle) { noted_vehicles_.push_back(vehicle); }
  std::vector<EntityId> take_noted_vehicles() { return std::exchange(noted_vehicles_, {}); }
  /// How much the open recipient has been given.
  std::size_t bytes_so_far() const { return added_bytes_ + own_.size() - own_added_; }
  /// A recipient who was given nothing is left out.
  void close();
  void close_with_farewell();

  Delivery finish() &&;

 private:
  static constexpr std::uint32_t shared_blob = 0;
  static constexpr std::uint32_t own_blob = 1;

  static Slice slice_from(std::size_t start, const Bytes& bytes, std::uint32_t blob) {
    return {blob, static_cast<std::uint32_t>(start), static_cast<std::uint32_t>(bytes.size() - start)};
  }
  void add_own();
  void append(Slice slice);

  Bytes shared_;
  Bytes own_;
  std::size_t own_added_ = 0;
  Recipient open_;
  /// The open recipient's; kept apart so that its room is reused.
  std::vector<Slice> slices_;
  std::size_t added_bytes_ = 0;
  std::vector<EntityId> noted_vehicles_;
  std::vector<Recipient> recipients_;
};

}  // namespace orrery::net
