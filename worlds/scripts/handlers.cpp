#include "worlds/scripts/handlers.hpp"

#include <fmt/core.h>

#include "runtime/base/words.hpp"
#include "worlds/model/world_info.hpp"
#include "worlds/scripts/hooks.hpp"
#include "worlds/scripts/limits.hpp"
#include "worlds/scripts/stores.hpp"
#include "worlds/shared/shared_state.hpp"
#include "worlds/tick/limits.hpp"
#include "worlds/tick/units.hpp"

namespace orrery::scripts {
namespace {

bool is_on(const View& view, const Plugin& plugin) {
  const auto names_it = [&view](const std::string& pattern) { return name_matches(pattern, view.info().name); };
  return standing_of(view, plugin.name)
      .enabled.value_or(plugin.manifest.worlds.empty() || std::ranges::any_of(plugin.manifest.worlds, names_it));
}

const Subscription* subscription_of(const Plugin& plugin, const Invocation& invocation) {
  return invocation.target == Invocation::Target::subscription ? &plugin.manifest.subscriptions.at(invocation.place)
                                                               : nullptr;
}

/// It tells the handler apart from the plugin's others.
std::string label_of(const Plugin& plugin, const Invocation& invocation) {
  if (const Subscription* subscription = subscription_of(plugin, invocation)) {
    return fmt::format("{} {} of {}", subscription->guards ? "guard" : "handler", invocation.place + 1,
                       names_of(Hook{}).at(static_cast<std::size_t>(subscription->hook)));
  }
  constexpr std::array<std::string_view, 4> kinds{"", "command", "handler", "forwarded"};
  return fmt::format("{} {}", kinds.at(static_cast<std::size_t>(invocation.target)), invocation.name);
}

std::int32_t strikes_of(Tx& tx, const PluginKey& handler) {
  const auto* strikes = tx.row<PluginStrikes>(handler);
  return strikes != nullptr && strikes->edition == tx.scratch().plugins->set->edition ? strikes->count : 0;
}

void blame(Tx& tx, const Plugin& plugin, const Invocation& invocation) {
  const PluginKey handler{plugin.name, label_of(plugin, invocation)};
  // A forwarded write is its sender's mistake.
  const std::int32_t count = invocation.target == Invocation::Target::world_method ? 0 : strikes_of(tx, handler) + 1;
  tx.put_row(handler, PluginStrikes{count, tx.scratch().plugins->set->edition});
  tx.scratch().units->record_failure(fmt::format("plugin {} ({})", plugin.name, handler.name),
                                     count >= limits::strikes ? "switched off in this world" : "");
}

bool attempt_for(Tx& tx, const Plugin& plugin, auto&& work) {
  Units& units = *tx.scratch().units;
  units.probe().plugin_began();
  const bool succeeded = units.attempt("plugin", 0, work);
  units.probe().plugin_ended(plugin.name);
  return succeeded;
}

}  // namespace

bool name_matches(std::string_view pattern, std::string_view name) {
  const std::size_t last_star = pattern.rfind('*');
  if (last_star == std::string_view::npos) {
    return pattern == name;
  }
  const std::string_view tail = pattern.substr(last_star + 1);
  pattern = pattern.substr(0, last_star);
  const std::string_view head = take_word(pattern, '*');
  std::size_t at = name.starts_with(head) ? head.size() : std::string_view::npos;
  while (!pattern.empty() && at != std::string_view::npos) {
    const std::string_view part = take_word(pattern, '*');
    at = name.find(part, at);
    at += at != std::string_view::npos ? part.size() : 0;
  }
  return at != std::string_view::npos && name.substr(at).ends_with(tail);
}

void review_plugins(Tx& tx) {
  TickScratch& scratch = tx.scratch();
  if (!scratch.plugins) {
    scratch.plugins = std::make_shared<PluginWork>();
  }
  static const auto none = std::make_shared<const PluginSet>();
  PluginWork& work = *scratch.plugins;
  work.set = tx.shared().plugins ? tx.shared().plugins : none;
  work.stale = false;
  work.members.clear();
  scratch.guarded_hooks = scratch.heard_hooks = 0;
  for (const Plugin& plugin : work.set->plugins) {
    if (!is_on(tx, plugin)) {
      continue;
    }
    work.members.push_back({&plugin});
    for (const auto& [hook, guards, worlds] : plugin.manifest.subscriptions) {
      (guards ? scratch.guarded_hooks : scratch.heard_hooks) |= name_matches(worlds, tx.info().name) ? bit_of(hook) : 0;
    }
  }
}

Member* member_named(Tx& tx, std::string_view name) {
  const std::span<Member> members = tx.scratch().plugins ? tx.scratch().plugins->members : std::span<Member>();
  const auto found =
      std::ranges::find_if(members, [name](const Member& member) { return member.plugin->name == name; });
  return found != members.end() ? &*found : nullptr;
}

bool has_steps(const Member& member) {
  return member.steps < orrery::limits::plugin_steps_per_tick;
}

bool is_switched_off(Tx& tx, const Plugin& plugin, const Invocation& invocation) {
  return !tx.rows<PluginStrikes>().empty() &&
         strikes_of(tx, {plugin.name, label_of(plugin, invocation)}) >= limits::strikes;
}

Outcome run_handler(Tx& tx, Member& member, const Invocation& invocation, bool may_wait) {
  const Plugin& plugin = *member.plugin;
  if (is_switched_off(tx, plugin, invocation)) {
    member.steps += prices::api_call;
    return {"it kept failing, and is switched off in this world until the plugin is reloaded"};
  }
  PluginWork& work = *tx.scratch().plugins;
  Outcome outcome;
  work.in_handler = true;
  const bool succeeded = attempt_for(tx, plugin, [&](Tx& /*same*/) {
    outcome = invoke(tx, plugin, invocation, work.calls++);
    if (outcome.error) {
      throw std::runtime_error(*outcome.error);
    }
  });
  work.in_handler = false;
  const Subscription* subscription = subscription_of(plugin, invocation);
  std::size_t& spent = subscription != nullptr && subscription->guards ? member.guard_steps : member.steps;
  spent += outcome.steps + (succeeded ? 0 : prices::request);
  tx.scratch().units->probe().note(Limit::plugin_steps, spent);
  if (succeeded && !tx.rows<PluginStrikes>().empty()) {
    tx.erase_row<PluginStrikes>({plugin.name, label_of(plugin, invocation)});
  } else if (!succeeded) {
    outcome.error = tx.scratch().units->last_error();
    if (!may_wait || !outcome.unloaded_chunk) {
      blame(tx, plugin, invocation);
    }
  }
  return outcome;
}

void report_overrun(Tx& tx, Member& member, std::string_view what) {
  if (!std::exchange(member.overrun, true)) {
    attempt_for(tx, *member.plugin, [what](Tx& /*same*/) { throw std::runtime_error(std::string(what)); });
    tx.scratch().units->record_failure("plugin " + member.plugin->name);
  }
}

}  // namespace orrery::scripts
