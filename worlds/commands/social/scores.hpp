#pragma once

#include "worlds/commands/select.hpp"
#include "worlds/shared/scoreboard/rules.hpp"

// What the commands that use the scoreboard have in common.

namespace orrery::commands {

struct Holder {
  std::string id;
  Text name;
  /// Its name is an entity's, and not just its id.
  bool is_entity = false;
};

/// A selector, any word, or `*` for all that have a score.
using HolderPattern = std::variant<std::string, Selector>;

// These give a HolderPattern.
ArgumentType holders_type();
ArgumentType holder_type();
// These give a std::string.
ArgumentType objective_type();
ArgumentType team_type();
ArgumentType boss_bar_type();

/// Never empty.
Job<std::vector<Holder>> require_holders(Context& context, const HolderPattern& pattern);
/// The same, but `*` stands for nobody.
Job<Holder> require_holder(Context& context, const HolderPattern& pattern);
Holder holder_for(const Target& target);
/// All that have a score, ascending.
std::vector<std::string> tracked_holders(const Scoreboard& board);

// These give copies, which are out of date after the next wait for a world. So select first.
Job<Objective> require_objective(Context& context, std::string name);
Job<Objective> require_writable_objective(Context& context, std::string name);
Job<Team> require_team(Context& context, std::string name);
Job<BossBar> require_boss_bar(Context& context, std::string name);

/// Fails if the scoreboard refuses it.
template <class Entry>
Job<> keep(Context& context, Entry entry) {
  if (auto refusal = context.scoreboard().put(std::move(entry))) {
    co_return Failure{std::move(*refusal)};
  }
  co_return Done{};
}

/// The holder's score, or a new one, with this value. It is not yet on the board.
Score score_with(const Scoreboard& board, const Objective& objective, const Holder& holder, std::int64_t value);

// As replies name them.
Text label_of(const Objective& objective);
Text label_of(const Team& team);
Text label_of(const BossBar& bar);

/// Separated by commas, and cut short if there are many.
Text join_some(std::vector<Text> items);
Text join_some(const std::vector<std::string>& words);

/// Replies with `none_key`, or with `some_key`, the number of entries of this kind and their labels.
template <class Entry>
void list_entries(Context& context, const std::string& none_key, const std::string& some_key) {
  std::vector<Text> labels;
  for (const Entry& entry : context.scoreboard().all<Entry>()) {
    labels.push_back(label_of(entry));
  }
  const std::int64_t count = std::ssize(labels);
  context.feedback().inform(
      count == 0 ? translate(none_key) : translate(some_key, {number(count), join_some(std::move(labels))}), count);
}

/// Like the one for targets.
Text about(const std::string& key, const std::vector<Holder>& holders, std::vector<Text> before = {},
           const std::vector<Text>& after = {});

}  // namespace orrery::commands
