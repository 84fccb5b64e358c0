#pragma once

#include "worlds/commands/context.hpp"
#include "worlds/commands/parsing/selector.hpp"

namespace orrery::commands {

/// With `identity`, a target's placement may be unset, which often saves asking a world.
enum class Detail : std::uint8_t { identity, placement };

/// What the selector finds from each source, perhaps nothing. All the worlds are asked at once.
Job<std::vector<std::vector<Target>>> select_for_each(Context& context, const std::vector<Source>& sources,
                                                      const Selector& selector, Detail detail);
Job<std::vector<Target>> select(Context& context, Selector selector, Detail detail = Detail::identity);

/// The argument's targets; it fails if there are none. If the line has no such argument, the source is the target.
Job<std::vector<Target>> require_entities(Context& context, const Selector* selector, Detail detail = Detail::identity);
Job<std::vector<Target>> require_players(Context& context, const Selector* selector, Detail detail = Detail::identity);

/// With each selector replaced by the names that it finds.
Job<Text> resolve(Context& context, const Message& message);

std::optional<OnlinePlayer> find_player(const CommandHost& host, Uuid uuid);
std::optional<OnlinePlayer> find_player(const CommandHost& host, std::string_view name);
Target target_of(const OnlinePlayer& player);
std::vector<Uuid> uuids_of(const std::vector<Target>& targets);
/// Its name on the scoreboard.
std::string holder_of(const Target& target);
/// With the prefix, suffix and colour of its team around its name, as selectors find it.
Target in_team_looks(const Scoreboard& board, Target target);

/// The game has two messages for most commands: `key`.single, which names the target, and `key`.multiple, which
/// counts them. The name or count goes between the other arguments.
Text about(const std::string& key, const std::vector<Target>& targets, std::vector<Text> before = {},
           const std::vector<Text>& after = {});
/// The same, for `count` of anything, the first of which has this name.
Text about(const std::string& key, std::size_t count, const Text& first, std::vector<Text> before,
           const std::vector<Text>& after);

}  // namespace orrery::commands
