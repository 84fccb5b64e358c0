#include "worlds/commands/select.hpp"
#include "worlds/format/text_codec.hpp"
#include "worlds/shared/shared_state.hpp"

namespace orrery::commands {
namespace {

using List = writes::Remove::List;

Job<std::vector<ListedPlayer>> require_profiles(Context& context, const Selector& selector) {
  if (selector.player_name && !find_player(context.host(), *selector.player_name)) {
    co_return std::vector<ListedPlayer>{{*selector.player_name}};
  }
  std::vector<ListedPlayer> players;
  for (const Target& target : co_await require_players(context, &selector)) {
    players.push_back({target.name.content, target.identity.uuid});
  }
  co_return players;
}

/// Applies `write` to each target, and answers with `key`.success for each that it changed, or with `key`.failed.
template <class Write>
Job<> edit_list(Context& context, const Arguments& arguments, std::string key, Write write,
                std::optional<Text> detail = {}) {
  bool changed = false;
  for (const ListedPlayer& player : co_await require_profiles(context, arguments.get<Selector>("targets"))) {
    write.player = player;
    if (co_await context.write({write})) {
      changed = true;
      Text message = translate(key + ".success", {literal(player.name)});
      if (detail) {
        message.arguments.push_back(*detail);
      }
      context.feedback().announce(std::move(message));
    }
  }
  if (!changed) {
    co_return failure(key + ".failed");
  }
  co_return Done{};
}

Job<> op(Context& context, const Arguments& arguments) {
  // Nobody grants more than they have.
  return edit_list(context, arguments, "commands.op", writes::AddOperator{.level = context.level()});
}

Job<> deop(Context& context, const Arguments& arguments) {
  return edit_list(context, arguments, "commands.deop", writes::Remove{.list = List::operators});
}

Job<> ban(Context& context, const Arguments& arguments) {
  writes::AddBan write{.source = context.feedback().sender().name};
  if (const auto* reason = arguments.find<Message>("reason")) {
    write.reason = plain_text(co_await resolve(context, *reason));
  }
  co_return co_await edit_list(context, arguments, "commands.ban", write, reason_of({.reason = write.reason}));
}

Job<> pardon(Context& context, const Arguments& arguments) {
  return edit_list(context, arguments, "commands.pardon", writes::Remove{.list = List::bans});
}

Job<> list_bans(Context& context, const Arguments& /*arguments*/) {
  const std::vector<Ban>& bans = context.host().shared().bans;
  context.feedback().inform(bans.empty() ? translate("commands.banlist.none")
                                         : translate("commands.banlist.list", {number(std::ssize(bans))}),
                            0);
  for (const Ban& entry : bans) {
    context.feedback().inform(
        translate("commands.banlist.entry", {literal(entry.player.name), literal(entry.source), reason_of(entry)}));
  }
  co_return Done{};
}

Job<> switch_whitelist(Context& context, const Arguments& arguments) {
  const bool on = arguments.has_word("on");
  if (!co_await context.write({writes::SwitchWhitelist{on}})) {
    co_return failure(on ? "commands.whitelist.alreadyOn" : "commands.whitelist.alreadyOff");
  }
  context.feedback().announce(translate(on ? "commands.whitelist.enabled" : "commands.whitelist.disabled"));
  co_return Done{};
}

Job<> list_whitelist(Context& context, const Arguments& /*arguments*/) {
  std::vector<Text> names;
  for (const ListedPlayer& player : context.host().shared().whitelist) {
    names.push_back(literal(player.name));
  }
  context.feedback().inform(names.empty()
                                ? translate("commands.whitelist.none")
                                : translate("commands.whitelist.list", {number(std::ssize(names)), join(names)}),
                            std::ssize(names));
  co_return Done{};
}

Job<> add_to_whitelist(Context& context, const Arguments& arguments) {
  return edit_list(context, arguments, "commands.whitelist.add", writes::AddToWhitelist{});
}

Job<> remove_from_whitelist(Context& context, const Arguments& arguments) {
  return edit_list(context, arguments, "commands.whitelist.remove", writes::Remove{.list = List::whitelist});
}

Node targets(Handler handler) {
  return argument("targets", profiles_type()).runs(handler);
}

}  // namespace

Node op_command() {
  return word("op").needs(levels::admin).then(targets(op));
}

Node deop_command() {
  return word("deop").needs(levels::admin).then(targets(deop));
}

Node ban_command() {
  return word("ban").needs(levels::admin).then(targets(ban).then(argument("reason", message_type()).runs(ban)));
}

Node pardon_command() {
  return word("pardon").needs(levels::admin).then(targets(pardon));
}

Node banlist_command() {
  return word("banlist").needs(levels::admin).runs(list_bans).then(word("players").runs(list_bans));
}

Node whitelist_command() {
  return word("whitelist")
      .needs(levels::admin)
      .then(word("on").runs(switch_whitelist))
      .then(word("off").runs(switch_whitelist))
      .then(word("list").runs(list_whitelist))
      .then(word("add").then(targets(add_to_whitelist)))
      .then(word("remove").then(targets(remove_from_whitelist)));
}

}  // namespace orrery::commands
