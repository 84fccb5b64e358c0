#pragma once

#include <cstdint>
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
/// one byte for each entry remembers the order across lanes, for undo.
template <class... Entries>
class ChangeLog {
  static_assert(sizeof...(Entries) <= 256);

 public:
  using Savepoint = std::size_t;

  template <class Entry>
  const std::vector<Entry>& lane() const {
    return static_cast<const Lane<Entry>&>(lanes_).entries;
  }

  template <class Entry>
  const Entry& append(Entry entry) {
    const Entry& appended = entries<Entry>().emplace_back(std::move(entry));
    order_.push_back(lane_number<Entry>);
    return appended;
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
    constexpr std::size_t most_reserved = 1U << 16U;
    const auto room = [](std::size_t size) { return size < most_reserved ? size + size / 8 : most_reserved; };
    ChangeLog next;
    next.order_.reserve(room(order_.size()));
    (next.template entries<Entries>().reserve(room(lane<Entries>().size())), ...);
    return next;
  }

 private:
  template <class Entry>
  struct Lane {
    std::vector<Entry> entries;
  };
  struct Lanes : Lane<Entries>... {};

  template <class Entry>
  static constexpr std::uint8_t lane_number = [] {
    std::uint8_t number = 0;
    static_cast<void>(((std::is_same_v<Entry, Entries> || (++number, false)) || ...));
    return number;
  }();

  template <class Entry>
  std::vector<Entry>& entries() {
    return static_cast<Lane<Entry>&>(lanes_).entries;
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

  Lanes lanes_;
  std::vector<std::uint8_t> order_;
};

}  // namespace orrery
