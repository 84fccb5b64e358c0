#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

namespace orrery {

/// A keyed value before and after a write. No value means that the key was, or now is, absent.
template <class Key, class Value>
struct Change {
  Key key;
  std::optional<Value> before;
  std::optional<Value> after;
};

/// The writes and events of one tick. Each type of entry has a dense lane of its own, which readers take whole;
/// one byte for each entry remembers the order across lanes, for undo. A tick uses few of the lanes, so each is made
/// only with its first entry.
template <class... Entries>
class ChangeLog {
  static_assert(sizeof...(Entries) < 256);

 public:
  using Savepoint = std::size_t;

  ChangeLog() = default;
  ChangeLog(const ChangeLog& other) : places_(other.places_), order_(other.order_) {
    for (const auto& used : other.lanes_) {
      lanes_.push_back(used->copy());
    }
  }
  ChangeLog(ChangeLog&& other) noexcept { swap(other); }
  ChangeLog& operator=(ChangeLog other) noexcept {
    swap(other);
    return *this;
  }
  ~ChangeLog() = default;

  /// Ask again after a write: a lane that was empty may be another vector by then.
  template <class Entry>
  const std::vector<Entry>& lane() const {
    return places_[lane_number<Entry>] != unused ? entries<Entry>() : no_entries<Entry>;
  }

  template <class Entry>
  const Entry& append(Entry entry) {
    const Entry& appended = open_lane<Entry>().emplace_back(std::move(entry));
    order_.push_back(lane_number<Entry>);
    return appended;
  }

  template <class Entry>
  void append_all(const std::vector<Entry>& added) {
    std::vector<Entry>& all = open_lane<Entry>();
    all.insert(all.end(), added.begin(), added.end());
    order_.insert(order_.end(), added.size(), lane_number<Entry>);
  }

  Savepoint savepoint() const { return order_.size(); }

  /// Takes back the entries since `savepoint`, newest first, and hands each to `undo`.
  void roll_back(Savepoint savepoint, auto&& undo) {
    for (; order_.size() > savepoint; order_.pop_back()) {
      static_cast<void>((take_back_if_last<Entries>(undo) || ...));
    }
  }

  /// An empty log with room for as much as this one holds, since the next tick is usually much like the last.
  ChangeLog successor() const {
    ChangeLog next;
    next.order_.reserve(room_after(order_.size()));
    next.lanes_.reserve(lanes_.size());
    for (const auto& used : lanes_) {
      used->make_room_in(next);
    }
    return next;
  }

 private:
  struct AnyLane {
    virtual ~AnyLane() = default;
    virtual std::unique_ptr<AnyLane> copy() const = 0;
    virtual void make_room_in(ChangeLog& next) const = 0;
  };

  template <class Entry>
  struct Lane final : AnyLane {
    std::unique_ptr<AnyLane> copy() const override { return std::make_unique<Lane>(*this); }
    void make_room_in(ChangeLog& next) const override {
      if (!entries.empty()) {
        next.template open_lane<Entry>().reserve(room_after(entries.size()));
      }
    }

    std::vector<Entry> entries;
  };

  static constexpr std::uint8_t unused = 0;

  template <class Entry>
  static inline const std::vector<Entry> no_entries;

  template <class Entry>
  static constexpr std::uint8_t lane_number = [] {
    static_assert((std::is_same_v<Entry, Entries> || ...));
    std::uint8_t number = 0;
    static_cast<void>(((std::is_same_v<Entry, Entries> || (++number, false)) || ...));
    return number;
  }();

  static std::size_t room_after(std::size_t size) {
    constexpr std::size_t most_reserved = 1U << 16U;
    return size < most_reserved ? size + size / 8 : most_reserved;
  }

  /// Of a lane that is in use.
  template <class Entry>
  std::vector<Entry>& entries() const {
    return static_cast<Lane<Entry>&>(*lanes_[places_[lane_number<Entry>] - 1]).entries;
  }

  template <class Entry>
  std::vector<Entry>& open_lane() {
    if (places_[lane_number<Entry>] == unused) {
      lanes_.push_back(std::make_unique<Lane<Entry>>());
      places_[lane_number<Entry>] = static_cast<std::uint8_t>(lanes_.size());
    }
    return entries<Entry>();
  }

  template <class Entry>
  bool take_back_if_last(auto& undo) {
    if (order_.back() != lane_number<Entry>) {
      return false;
    }
    undo(entries<Entry>().back());
    entries<Entry>().pop_back();
    return true;
  }

  void swap(ChangeLog& other) noexcept {
    places_.swap(other.places_);
    lanes_.swap(other.lanes_);
    order_.swap(other.order_);
  }

  /// For each type of entry, its place in `lanes_`, counted from 1.
  std::array<std::uint8_t, sizeof...(Entries)> places_{};
  std::vector<std::unique_ptr<AnyLane>> lanes_;
  std::vector<std::uint8_t> order_;
};

}  // namespace orrery
