#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "worlds/sharing/chunk_index.hpp"

namespace orrery {

/// The part of a store's audit that is about indexes. It is shown the records first, and asked afterwards.
class IndexAudit {
 public:
  using Complain = std::function<void(std::string_view key, std::string_view problem)>;

  /// False if the record is no index, node or count. Throws MalformedData.
  bool read(const std::string& key, ByteSpan bytes);
  /// For a chunk's record that only an index can lead to.
  void note_record(const std::string& key) { present_.insert(key); }
  bool has_index(WorldId world) const { return roots_.contains(world); }

  /// That all that is named exists, in its place, and has as many holders as its count says.
  void check(const Complain& complain) const;
  /// Visits the key of each record of contents, once for each world that has it.
  void for_each_contents(const std::function<void(WorldId, const std::string&)>& visit);

 private:
  const std::vector<std::string>& contents_under(const std::string& key, std::size_t level);

  /// Empty for an index that is damaged.
  std::map<WorldId, std::string> roots_;
  std::map<std::string, IndexNode> nodes_;
  std::map<std::string, std::uint64_t> counts_;
  std::set<std::string> present_;
  std::map<std::string, std::vector<std::string>> contents_;
};

}  // namespace orrery
