#include "worlds/commands/parsing/simple_types.hpp"
#include "worlds/commands/parsing/text_types.hpp"
#include "worlds/commands/social/scores.hpp"
#include "worlds/commands/social/template_text.hpp"

namespace orrery::commands {
namespace {

std::string team_key(std::string_view rest) {
  return "commands.team." + std::string(rest);
}

Job<Team> named_team(Context& context, const Arguments& arguments) {
  return require_team(context, arguments.get<std::string>("team"));
}

Job<> list_teams(Context& context, const Arguments& /*arguments*/) {
  list_entries<Team>(context, team_key("list.teams.empty"), team_key("list.teams.success"));
  co_return Done{};
}

Job<> list_members(Context& context, const Arguments& arguments) {
  const Team team = co_await named_team(context, arguments);
  const std::vector<std::string> members = context.scoreboard().members_of(team.name);
  context.feedback().inform(members.empty()
                                ? translate(team_key("list.members.empty"), {label_of(team)})
                                : translate(team_key("list.members.success"),
                                            {label_of(team), number(std::ssize(members)), join_some(members)}),
                            std::ssize(members));
  co_return Done{};
}

Job<> add_team(Context& context, const Arguments& arguments) {
  Team team{arguments.get<std::string>("team")};
  team.title = co_await resolve(context, arguments.optional<Text>("displayName").value_or(literal(team.name)));
  if (context.scoreboard().find<Team>(team.name) != nullptr) {
    co_return failure(team_key("add.duplicate"));
  }
  co_await keep(context, team);
  context.feedback().announce(translate(team_key("add.success"), {label_of(team)}),
                              std::ssize(context.scoreboard().all<Team>()));
  co_return Done{};
}

Job<> remove_team(Context& context, const Arguments& arguments) {
  const Team team = co_await named_team(context, arguments);
  context.scoreboard().erase<Team>(team.name);
  context.feedback().announce(translate(team_key("remove.success"), {label_of(team)}),
                              std::ssize(context.scoreboard().all<Team>()));
  co_return Done{};
}

Job<> empty_team(Context& context, const Arguments& arguments) {
  const Team team = co_await named_team(context, arguments);
  const std::vector<std::string> members = context.scoreboard().members_of(team.name);
  if (members.empty()) {
    co_return failure(team_key("empty.unchanged"));
  }
  for (const std::string& member : members) {
    context.scoreboard().erase<TeamMember>(member);
  }
  context.feedback().announce(translate(team_key("empty.success"), {number(std::ssize(members)), label_of(team)}),
                              std::ssize(members));
  co_return Done{};
}

Job<> join_team(Context& context, const Arguments& arguments) {
  const auto* pattern = arguments.find<HolderPattern>("members");
  if (pattern == nullptr && !context.source.entity) {
    co_return failure("permissions.requires.entity");
  }
  const HolderPattern used = pattern != nullptr ? *pattern : self_selector();
  const auto members = co_await require_holders(context, used);
  const Team team = co_await named_team(context, arguments);
  for (const Holder& member : members) {
    co_await keep(context, TeamMember{member.id, team.name});
  }
  context.feedback().announce(about(team_key("join.success"), members, {}, {label_of(team)}), std::ssize(members));
  co_return Done{};
}

Job<> leave_team(Context& context, const Arguments& arguments) {
  const auto members = co_await require_holders(context, arguments.get<HolderPattern>("members"));
  for (const Holder& member : members) {
    context.scoreboard().erase<TeamMember>(member.id);
  }
  context.feedback().announce(about(team_key("leave.success"), members), std::ssize(members));
  co_return Done{};
}

/// What to say of a change to an option, and if it changed nothing.
struct OptionReply {
  Text changed;
  std::optional<std::string> unchanged_key;
};

OptionReply switch_option(const Team& team, bool& option, bool on, std::string_view name) {
  option = on;
  const std::string key = team_key("option.") + std::string(name);
  return {translate(key + (on ? ".enabled" : ".disabled"), {label_of(team)}),
          key + (on ? ".alreadyEnabled" : ".alreadyDisabled")};
}

template <class Enum>
OptionReply choose_option(const Team& team, Enum& option, const Arguments& arguments, std::string_view name) {
  option = word_among<Enum>(arguments).value();
  const std::string key = team_key("option.") + std::string(name);
  const std::string group = std::is_same_v<Enum, TeamCollision> ? "team.collision." : "team.visibility.";
  return {translate(key + ".success", {label_of(team), translate(group + word_for(option))}), key + ".unchanged"};
}

/// `text` is the line's, if it has one.
OptionReply set_option(Team& team, const Arguments& arguments, const Text& text) {
  if (arguments.has_word("displayName")) {
    team.title = text;
    return {translate(team_key("option.name.success"), {label_of(team)}), team_key("option.name.unchanged")};
  }
  if (const bool is_prefix = arguments.has_word("prefix"); is_prefix || arguments.has_word("suffix")) {
    (is_prefix ? team.prefix : team.suffix) = text;
    return {translate(team_key(is_prefix ? "option.prefix.success" : "option.suffix.success"), {text})};
  }
  if (arguments.has_word("color")) {
    team.color = arguments.get<TeamColor>("value");
    return {translate(team_key("option.color.success"), {label_of(team), literal(word_for(team.color))}),
            team_key("option.color.unchanged")};
  }
  if (arguments.has_word("friendlyFire")) {
    return switch_option(team, team.friendly_fire, arguments.get<bool>("allowed"), "friendlyfire");
  }
  if (arguments.has_word("seeFriendlyInvisibles")) {
    return switch_option(team, team.sees_invisible_friends, arguments.get<bool>("allowed"), "seeFriendlyInvisibles");
  }
  if (arguments.has_word("nametagVisibility")) {
    return choose_option(team, team.name_tags, arguments, "nametagVisibility");
  }
  if (arguments.has_word("deathMessageVisibility")) {
    return choose_option(team, team.death_messages, arguments, "deathMessageVisibility");
  }
  return choose_option(team, team.collision, arguments, "collisionRule");
}

Job<> modify_team(Context& context, const Arguments& arguments) {
  Text text;
  for (const std::string_view name : {"displayName", "prefix", "suffix"}) {
    if (const auto* written = arguments.find<Text>(name)) {
      text = co_await resolve(context, *written);
    }
  }
  const Team before = co_await named_team(context, arguments);
  Team after = before;
  const OptionReply reply = set_option(after, arguments, text);
  if (after == before && reply.unchanged_key) {
    co_return failure(*reply.unchanged_key);
  }
  co_await keep(context, after);
  context.feedback().announce(reply.changed, reply.unchanged_key ? 0 : 1);
  co_return Done{};
}

Node team_argument() {
  return argument("team", team_type());
}

Node team_options() {
  static constexpr auto colors = names_of(TeamColor{});
  const ArgumentType color{
      {"minecraft:color"},
      [](Reader& reader) { return static_cast<TeamColor>(read_choice(reader, colors, "argument.color.invalid")); },
      offering({colors.begin(), colors.end()})};
  const auto text = [](std::string_view name) {
    return word(name).then(argument(name, text_type()).runs(modify_team));
  };
  const Node allowed = argument("allowed", boolean_type()).runs(modify_team);
  return team_argument()
      .then(with_endings(word("collisionRule"), names_of(TeamCollision{}), modify_team))
      .then(word("color").then(argument("value", color).runs(modify_team)))
      .then(with_endings(word("deathMessageVisibility"), names_of(TeamVisibility{}), modify_team))
      .then(text("displayName"))
      .then(word("friendlyFire").then(allowed))
      .then(with_endings(word("nametagVisibility"), names_of(TeamVisibility{}), modify_team))
      .then(text("prefix"))
      .then(word("seeFriendlyInvisibles").then(allowed))
      .then(text("suffix"));
}

}  // namespace

Node team_command() {
  Node added = argument("team", word_type()).runs(add_team).then(argument("displayName", text_type()).runs(add_team));
  return word("team")
      .needs(levels::game_master)
      .then(word("add").then(std::move(added)))
      .then(word("empty").then(team_argument().runs(empty_team)))
      .then(
          word("join").then(team_argument().runs(join_team).then(argument("members", holders_type()).runs(join_team))))
      .then(word("leave").then(argument("members", holders_type()).runs(leave_team)))
      .then(word("list").runs(list_teams).then(team_argument().runs(list_members)))
      .then(word("modify").then(team_options()))
      .then(word("remove").then(team_argument().runs(remove_team)));
}

}  // namespace orrery::commands
