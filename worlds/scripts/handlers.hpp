#pragma once

#include <memory>
#include <string>
#include <vector>

#include "worlds/model/plugin_rows.hpp"
#include "worlds/model/world_info.hpp"
#include "worlds/scripts/call.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

/// What a world has worked out about plugins, and has spent on them in this tick. It is no part of its state.
struct PluginWork {
  struct Member {
    const Plugin* plugin = nullptr;
    std::size_t steps = 0;
    std::size_t guard_steps = 0;
    /// It has been reported in this tick that it lost a notice or had no steps for a guard.
    bool overrun = false;
    bool had_order = false;
  };

  std::shared_ptr<const PluginSet> set;
  /// The plugins that are on in this world.
  std::vector<Member> members;
  bool stale = false;
  bool in_handler = false;
  /// Then it takes no message and keeps no notice for the next tick: handlers that set each other off would never let
  /// the world come to rest.
  bool winds_down = false;
  std::uint64_t calls = 0;
  /// How far the log of moves has been searched for areas.
  std::size_t bodies_seen = 0;
};

}  // namespace orrery

namespace orrery::scripts {

using Member = PluginWork::Member;

/// `*` stands for anything.
bool name_matches(std::string_view pattern, std::string_view name);

/// Works out which plugins are on here, and which hooks they handle. Their budgets start afresh.
void review_plugins(Tx& tx);

/// Gives `visit` the place of each of the plugin's guards, or each of its other handlers, of this hook in this world.
void for_each_subscriber(const View& view, const Member& member, Hook hook, bool guards, auto&& visit) {
  const auto& all = member.plugin->manifest.subscriptions;
  for (std::uint32_t place = 0; place < all.size(); ++place) {
    if (all[place].hook == hook && all[place].guards == guards && name_matches(all[place].worlds, view.info().name)) {
      visit(place);
    }
  }
}

void queue_notice(Tx& tx, Member& member, const Happening& happening);

/// Null unless that plugin is on here.
Member* member_named(Tx& tx, std::string_view name);
bool has_steps(const Member& member);
bool is_switched_off(Tx& tx, const Plugin& plugin, const Invocation& invocation);

/// Runs a handler as a unit of work. If it fails, it is undone and reported, and the outcome has the error. One that
/// `may_wait` and that needed an unloaded chunk is only undone.
Outcome run_handler(Tx& tx, Member& member, const Invocation& invocation, bool may_wait = false);

/// At most once in a tick.
void report_overrun(Tx& tx, Member& member, std::string_view what);

}  // namespace orrery::scripts
