#pragma once

#include <string_view>

#include "worlds/model/plugin_rows.hpp"
#include "worlds/store/view.hpp"

namespace orrery::scripts {

/// What an event's table calls each part of a Happening. Empty for a part that it lacks.
struct EventFacts {
  std::string_view about;
  std::string_view subject;
  std::string_view other;
  bool has_place = false;
  std::string_view text;
  std::string_view item;
  std::string_view number;
  std::string_view flag;
  /// What a guard can do. Empty if there are no guards.
  std::string_view guard;
};

const EventFacts& facts_of(Hook hook);

/// The table that a handler is given. Entities that have gone are left out.
PlainData event_table(const View& view, const Happening& happening);

}  // namespace orrery::scripts
