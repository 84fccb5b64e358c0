#include "worlds/shared/scoreboard/scoreboard.hpp"

#include <algorithm>

#include "worlds/format/nbt_codec.hpp"
#include "worlds/format/text_codec.hpp"

namespace orrery {
namespace {

namespace most = scoreboard_limits;

void for_each_text(const auto& value, auto&& visit) {
  using Value = std::remove_cvref_t<decltype(value)>;
  if constexpr (std::is_same_v<Value, Text>) {
    visit(value);
  } else if constexpr (HasFields<Value>) {
    value.with_fields([&](const auto&... members) { (for_each_text(members, visit), ...); });
  } else if constexpr (requires { *value; }) {
    if (value) {
      for_each_text(*value, visit);
    }
  }
}

template <class Entry>
std::size_t bytes_of_entry(const Entry& entry) {
  std::size_t bytes = most::entry_bytes + entry.key().first.size() + entry.key().second.size();
  for_each_text(entry, [&](const Text& text) { bytes += encoded_bytes(text); });
  if constexpr (std::is_same_v<Entry, BossBar>) {
    bytes += entry.players.size() * sizeof(Uuid);
  }
  return bytes;
}

}  // namespace

const std::vector<std::string>& display_slots() {
  static const auto slots = [] {
    std::vector<std::string> names{"list", "sidebar", "below_name"};
    for (const std::string_view color : names_of(TeamColor{})) {
      if (color != "reset") {
        names.push_back("sidebar.team." + std::string(color));
      }
    }
    return names;
  }();
  return slots;
}

std::size_t encoded_bytes(const Text& text) {
  Bytes bytes;
  ByteWriter out(bytes);
  nbt::write(out, to_nbt(text));
  return bytes.size();
}

std::optional<Text> refusal_to_keep(const Text& text) {
  if (nests_within(to_nbt(text), max_text_depth) && encoded_bytes(text) <= most::text_bytes) {
    return std::nullopt;
  }
  return literal("A text that is kept may be at most " + std::to_string(most::text_bytes) + " bytes long and " +
                 std::to_string(max_text_depth) + " deep");
}

std::vector<const Score*> Scoreboard::scores_in(std::string_view objective) const {
  std::vector<const Score*> scores;
  for (auto next = all<Score>().lower_bound(EntryKey{objective, {}});
       next != all<Score>().end() && next->objective == objective; ++next) {
    scores.push_back(&*next);
  }
  return scores;
}

Score Scoreboard::score_or_zero(const std::string& objective, const std::string& holder) const {
  const auto* score = find<Score>(objective, holder);
  return score != nullptr ? *score : Score{objective, holder};
}

const Team* Scoreboard::team_of(std::string_view holder) const {
  const auto* member = find<TeamMember>(holder);
  return member != nullptr ? find<Team>(member->team) : nullptr;
}

std::vector<std::string> Scoreboard::members_of(std::string_view team) const {
  std::vector<std::string> holders;
  for (const TeamMember& member : all<TeamMember>()) {
    if (member.team == team) {
      holders.push_back(member.holder);
    }
  }
  return holders;
}

template <class Entry>
void Scoreboard::vacate(EntryKey key) {
  auto& table = std::get<Table<Entry>>(tables_);
  const auto [before, is_first] = table.before.try_emplace({std::string(key.first), std::string(key.second)});
  has_changes_ = true;
  if (const auto found = table.entries.find(key); found != table.entries.end()) {
    bytes_ -= bytes_of_entry(*found);
    auto node = table.entries.extract(found);
    if (is_first) {
      before->second = std::move(node.value());
    }
  }
}

template <class Entry>
void Scoreboard::vacate_if(auto&& matches) {
  for (auto next = all<Entry>().begin(); next != all<Entry>().end();) {
    if (const Entry& entry = *next++; matches(entry)) {
      vacate<Entry>(entry.key());
    }
  }
}

template <class Entry>
std::optional<Text> Scoreboard::put(Entry entry) {
  const auto [name, holder] = entry.key();
  const auto* old = find<Entry>(name, holder);
  if (old != nullptr && *old == entry) {
    return std::nullopt;
  }
  if (std::max(name.size(), holder.size()) > most::name_bytes) {
    return literal("A name on the scoreboard may be at most " + std::to_string(most::name_bytes) + " bytes long");
  }
  if (requires { entry.title; } && old == nullptr && all<Entry>().size() >= most::named_entries) {
    return literal("There may be at most " + std::to_string(most::named_entries) + " of these");
  }
  std::optional<Text> refusal;
  for_each_text(entry, [&](const Text& text) { refusal = refusal ? refusal : refusal_to_keep(text); });
  if (refusal) {
    return refusal;
  }
  const std::size_t bytes = bytes_of_entry(entry);
  if (bytes_ + bytes > most::total_bytes + (old != nullptr ? bytes_of_entry(*old) : 0)) {
    return literal("The scoreboard is full: it holds at most " + std::to_string(most::total_bytes) + " bytes");
  }
  vacate<Entry>(entry.key());
  bytes_ += bytes;
  std::get<Table<Entry>>(tables_).entries.insert(std::move(entry));
  return std::nullopt;
}

template <class Entry>
void Scoreboard::erase(std::string_view name, std::string_view holder) {
  if (find<Entry>(name, holder) == nullptr) {
    return;
  }
  if constexpr (std::is_same_v<Entry, Objective>) {
    for (const Score* score : scores_in(name)) {
      vacate<Score>(score->key());
    }
    vacate_if<ShownObjective>([&](const ShownObjective& shown) { return shown.objective == name; });
  } else if constexpr (std::is_same_v<Entry, Team>) {
    vacate_if<TeamMember>([&](const TeamMember& member) { return member.team == name; });
  }
  vacate<Entry>({name, holder});
}

void Scoreboard::erase_scores_of(std::vector<std::string_view> holders) {
  if (holders.size() * all<Objective>().size() > all<Score>().size()) {
    std::sort(holders.begin(), holders.end());
    vacate_if<Score>(
        [&](const Score& score) { return std::binary_search(holders.begin(), holders.end(), score.holder); });
    return;
  }
  for (const Objective& objective : all<Objective>()) {
    for (const std::string_view holder : holders) {
      erase<Score>(objective.name, holder);
    }
  }
}

void Scoreboard::restore(ScoreboardRecord record) {
  std::visit(
      [this]<class Entry>(Entry& entry) {
        bytes_ += bytes_of_entry(entry);
        std::get<Table<Entry>>(tables_).entries.insert(std::move(entry));
      },
      record.entry);
}

bool Scoreboard::is_whole() const {
  const auto has_objective = [this](const auto& entry) { return find<Objective>(entry.objective) != nullptr; };
  const auto has_team = [this](const TeamMember& member) { return find<Team>(member.team) != nullptr; };
  const auto each = [](const auto& entries, auto holds) { return std::all_of(entries.begin(), entries.end(), holds); };
  return each(all<Score>(), has_objective) && each(all<ShownObjective>(), has_objective) &&
         each(all<TeamMember>(), has_team);
}

ScoreboardChanges Scoreboard::take_changes() {
  ScoreboardChanges changes;
  const auto take = [&]<class Entry>(Table<Entry>& table) {
    for (auto& [key, before] : std::exchange(table.before, {})) {
      const auto* now = find<Entry>(key.first, key.second);
      if (auto after = now != nullptr ? std::optional{*now} : std::nullopt; after != before) {
        std::get<ScoreboardChanges::List<Entry>>(changes.lists).push_back({std::move(before), std::move(after)});
      }
    }
  };
  std::apply([&](auto&... tables) { (take(tables), ...); }, tables_);
  has_changes_ = false;
  return changes;
}

#define ORRERY_ENTRY_KIND(Entry)                       \
  template std::optional<Text> Scoreboard::put(Entry); \
  template void Scoreboard::erase<Entry>(std::string_view, std::string_view);

ORRERY_ENTRY_KIND(BossBar)
ORRERY_ENTRY_KIND(Objective)
ORRERY_ENTRY_KIND(Score)
ORRERY_ENTRY_KIND(ShownObjective)
ORRERY_ENTRY_KIND(Team)
ORRERY_ENTRY_KIND(TeamMember)

#undef ORRERY_ENTRY_KIND

}  // namespace orrery
