#pragma once

#include <map>

#include <boost/unordered/unordered_flat_map.hpp>

#include "runtime/tick/hasher.hpp"

namespace orrery {

/// Finds rows of a large ordered table without walking its tree. All of the table's writes go through it.
template <class Row>
class RowFinder {
 public:
  using Key = typename Row::Key;
  using Rows = std::map<Key, Row>;

  const Row* find(const Key& key) const {
    const auto found = places_.find(key);
    return found != places_.end() ? &found->second->second : nullptr;
  }

  void put(Rows& rows, const Key& key, const Row& row) {
    if (const auto [place, is_new] = places_.try_emplace(key); is_new) {
      place->second = rows.emplace(key, row).first;
    } else {
      place->second->second = row;
    }
  }

  void erase(Rows& rows, const Key& key) {
    const auto place = places_.find(key);
    rows.erase(place->second);
    places_.erase(place);
  }

 private:
  struct KeyHash {
    using is_avalanching = void;
    std::size_t operator()(const Key& key) const { return Hasher::of(key); }
  };

  boost::unordered_flat_map<Key, typename Rows::iterator, KeyHash> places_;
};

}  // namespace orrery
