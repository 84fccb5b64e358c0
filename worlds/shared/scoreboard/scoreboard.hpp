#pragma once

#include <map>
#include <set>
#include <tuple>

#include "worlds/shared/scoreboard/entries.hpp"

namespace orrery {

/// Past these, a write is refused.
namespace scoreboard_limits {

/// Of all entries, counted about as they are sent. A client that joins may get them all, and must have room left for
/// its chunks. A score takes its two names and `entry_bytes`, so this is 160,000 or more scores of entities.
inline constexpr std::size_t total_bytes = std::size_t{10} * 1024 * 1024;
inline constexpr std::size_t entry_bytes = 12;
/// Each of objectives, teams and boss bars: a death looks at every objective, and a login at every bar.
inline constexpr std::size_t named_entries = 4096;
/// Names are part of the keys in the store.
inline constexpr std::size_t name_bytes = 128;
/// Of one title, prefix or the like. A message may repeat a team's for a hundred members.
inline constexpr std::size_t text_bytes = 4096;

}  // namespace scoreboard_limits

/// Why a text may not be kept, if it may not. One may quote another that is kept, and so grow with each command.
std::optional<Text> refusal_to_keep(const Text& text);
/// What a text takes in a packet.
std::size_t encoded_bytes(const Text& text);

/// The two differ, and at most one is absent.
template <class Entry>
struct EntryChange {
  std::optional<Entry> before;
  std::optional<Entry> after;

  const Entry& either() const { return after ? *after : before.value(); }
};

template <template <class> class Of>
using ForEachEntryKind =
    std::tuple<Of<Objective>, Of<Score>, Of<ShownObjective>, Of<Team>, Of<TeamMember>, Of<BossBar>>;

/// The net effect of any number of writes, each kind in the order of its keys.
struct ScoreboardChanges {
  template <class Entry>
  using List = std::vector<EntryChange<Entry>>;
  ForEachEntryKind<List> lists;

  template <class Entry>
  const List<Entry>& of() const {
    return std::get<List<Entry>>(lists);
  }
};

/// The server's objectives, scores, teams and boss bars. A write costs only what it touches, and is remembered until
/// `take_changes`. A pointer from here lasts until its entry is written.
class Scoreboard {
 public:
  struct ByKey {
    using is_transparent = void;
    static EntryKey key_of(const EntryKey& key) { return key; }
    static EntryKey key_of(const auto& entry) { return entry.key(); }
    bool operator()(const auto& left, const auto& right) const { return key_of(left) < key_of(right); }
  };
  template <class Entry>
  using Entries = std::set<Entry, ByKey>;

  template <class Entry>
  const Entries<Entry>& all() const {
    return std::get<Table<Entry>>(tables_).entries;
  }
  /// A score is found by its objective and its holder.
  template <class Entry>
  const Entry* find(std::string_view name, std::string_view holder = {}) const {
    const auto found = all<Entry>().find(EntryKey{name, holder});
    return found != all<Entry>().end() ? &*found : nullptr;
  }
  std::vector<const Score*> scores_in(std::string_view objective) const;
  /// The score, or else a new one of 0 that is not yet on the board.
  Score score_or_zero(const std::string& objective, const std::string& holder) const;
  const Team* team_of(std::string_view holder) const;
  std::vector<std::string> members_of(std::string_view team) const;

  /// Adds or replaces an entry, whose objective or team must exist. Past a limit it says why, and changes nothing.
  template <class Entry>
  std::optional<Text> put(Entry entry);
  /// An objective takes its scores and slots with it, and a team its members.
  template <class Entry>
  void erase(std::string_view name, std::string_view holder = {});
  void erase_scores_of(std::vector<std::string_view> holders);

  /// Adds an entry that was saved, which is no change.
  void restore(ScoreboardRecord record);
  /// False if an entry names an objective or a team that is not there.
  bool is_whole() const;

  bool has_changes() const { return has_changes_; }
  ScoreboardChanges take_changes();

 private:
  template <class Entry>
  struct Table {
    Entries<Entry> entries;
    /// What each key that was written held at the last `take_changes`.
    std::map<std::pair<std::string, std::string>, std::optional<Entry>> before;
  };

  /// Takes any entry with this key out, and remembers it.
  template <class Entry>
  void vacate(EntryKey key);
  template <class Entry>
  void vacate_if(auto&& matches);

  ForEachEntryKind<Table> tables_;
  std::size_t bytes_ = 0;
  bool has_changes_ = false;
};

}  // namespace orrery
