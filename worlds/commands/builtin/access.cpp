#include "runtime/base/ip_address.hpp"
#include "worlds/commands/parsing/simple_types.hpp"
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

/// A ban that has run out no longer counts, and goes when a command next looks at the lists.
Job<> drop_expired_bans(Context& context) {
  if (const UnixTime now = context.host().unix_time_s(); has_expired_bans(context.host().shared(), now)) {
    co_await context.write({writes::DropExpiredBans{now}});
  }
  co_return Done{};
}

Job<std::string> reason_given(Context& context, const Arguments& arguments) {
  const auto* reason = arguments.find<Message>("reason");
  if (reason == nullptr) {
    co_return std::string();
  }
  co_return plain_text(co_await resolve(context, *reason));
}

Job<> ban(Context& context, const Arguments& arguments) {
  co_await drop_expired_bans(context);
  const std::string reason = co_await reason_given(context, arguments);
  const writes::AddBan write{.reason = reason, .source = context.feedback().sender().name};
  co_return co_await edit_list(context, arguments, "commands.ban", write, ban_reason(reason));
}

Job<> pardon(Context& context, const Arguments& arguments) {
  co_await drop_expired_bans(context);
  co_return co_await edit_list(context, arguments, "commands.pardon", writes::Remove{.list = List::bans});
}

Job<> ban_address(Context& context, const Arguments& arguments) {
  co_await drop_expired_bans(context);
  const auto& target = arguments.get<std::string>("target");
  const auto address =
      canonical_address(find_player(context.host(), target).value_or(OnlinePlayer{.address = target}).address);
  if (!address) {
    co_return failure("commands.banip.invalid");
  }
  std::vector<Text> affected;
  for (const OnlinePlayer& player : context.host().players()) {
    if (player.address == *address) {
      affected.push_back(literal(player.name));
    }
  }
  const std::string reason = co_await reason_given(context, arguments);
  const writes::BanAddress write{{*address, reason, context.feedback().sender().name}};
  if (!co_await context.write({write})) {
    co_return failure("commands.banip.failed");
  }
  context.feedback().announce(translate("commands.banip.success", {literal(*address), ban_reason(reason)}));
  if (!affected.empty()) {
    context.feedback().announce(translate("commands.banip.info", {number(std::ssize(affected)), join(affected)}));
  }
  co_return Done{};
}

Job<> pardon_address(Context& context, const Arguments& arguments) {
  co_await drop_expired_bans(context);
  const auto address = canonical_address(arguments.get<std::string>("target"));
  if (!address) {
    co_return failure("commands.pardonip.invalid");
  }
  if (!co_await context.write({writes::PardonAddress{*address}})) {
    co_return failure("commands.pardonip.failed");
  }
  context.feedback().announce(translate("commands.pardonip.success", {literal(*address)}));
  co_return Done{};
}

Text ban_line(const std::string& who, const auto& entry) {
  Text line = translate("commands.banlist.entry", {literal(who), literal(entry.source), ban_reason(entry.reason)});
  if (entry.expires) {
    line.children.push_back(literal(" (until " + utc_text(*entry.expires) + ")"));
  }
  return line;
}

Job<> list_bans(Context& context, const Arguments& arguments) {
  co_await drop_expired_bans(context);
  std::vector<Text> lines;
  if (!arguments.has_word("ips")) {
    for (const Ban& entry : context.host().shared().bans) {
      lines.push_back(ban_line(entry.player.name, entry));
    }
  }
  if (!arguments.has_word("players")) {
    for (const AddressBan& entry : context.host().shared().address_bans) {
      lines.push_back(ban_line(entry.address, entry));
    }
  }
  context.feedback().inform(lines.empty() ? translate("commands.banlist.none")
                                          : translate("commands.banlist.list", {number(std::ssize(lines))}),
                            0);
  for (Text& line : lines) {
    context.feedback().inform(std::move(line));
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

/// The game's type is a word, which an IPv6 address is not.
Node address_target(Handler handler) {
  ArgumentType type = word_type();
  type.read = [](Reader& reader) { return std::string(reader.token()); };
  return argument("target", std::move(type)).runs(handler);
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

Node ban_ip_command() {
  return word("ban-ip")
      .needs(levels::admin)
      .then(address_target(ban_address).then(argument("reason", message_type()).runs(ban_address)));
}

Node pardon_ip_command() {
  return word("pardon-ip").needs(levels::admin).then(address_target(pardon_address));
}

Node banlist_command() {
  return word("banlist")
      .needs(levels::admin)
      .runs(list_bans)
      .then(word("ips").runs(list_bans))
      .then(word("players").runs(list_bans));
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
