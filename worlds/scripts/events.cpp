#include "worlds/scripts/events.hpp"

#include <cmath>

#include "worlds/scripts/engine/plain_data.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery::scripts {

const EventFacts& facts_of(Hook hook) {
  constexpr std::string_view vetoes = "`false` vetoes it";
  // In the order of Hook.
  static constexpr std::array<EventFacts, names_of(Hook{}).size()> all{{
      {.about = "A player has logged in, and is in this world", .subject = "player"},
      {.about = "A player has entered this world, from another or after `player_join`", .subject = "player"},
      {.about = "A player is about to leave this world; `quit` if they are logging out",
       .subject = "player",
       .flag = "quit"},
      {.about = "A player chats",
       .subject = "player",
       .text = "message",
       .guard = "`false` vetoes it; a string replaces the message"},
      {.about = "A player has come into one of this plugin's areas", .subject = "player", .text = "area"},
      {.about = "A player has moved out of one of this plugin's areas", .subject = "player", .text = "area"},
      {.about = "A player breaks a block", .subject = "player", .has_place = true, .text = "block", .guard = vetoes},
      {.about = "A player places a block", .subject = "player", .has_place = true, .text = "block", .guard = vetoes},
      {.about = "A player right-clicks a block, an entity or the air. Placing, buckets and fire start with this",
       .subject = "player",
       .other = "target",
       .has_place = true,
       .text = "block",
       .item = "item",
       .guard = vetoes},
      {.about = "A player clicks in a window that is no plugin's menu",
       .subject = "player",
       .number = "slot",
       .guard = vetoes},
      {.about = "A player presses the drop key", .subject = "player", .item = "item", .guard = vetoes},
      {.about = "An entity is hurt. `amount` is in half hearts, before armour",
       .subject = "entity",
       .other = "attacker",
       .text = "cause",
       .number = "amount",
       .guard = "`false` vetoes it; a number replaces the amount"},
      {.about = "An entity has died", .subject = "entity", .other = "killer", .text = "cause"},
      {.about = "An entity that is no player is made, or comes from another world",
       .subject = "entity",
       .has_place = true,
       .text = "kind",
       .guard = "`false` vetoes it. Guards see only natural spawning, and get no `entity`"},
      {.about = "Each tick while players, timers or held chunks keep the world awake. It does not do so itself"},
  }};
  return all.at(static_cast<std::size_t>(hook));
}

PlainData event_table(const View& view, const Happening& happening) {
  const EventFacts& facts = facts_of(happening.hook);
  PlainData entries;
  const auto add = [&entries](std::string_view key, const PlainData& value) { entries += plain::text(key) + value; };
  for (const auto& [key, uuid] : {std::pair{facts.subject, happening.subject}, {facts.other, happening.other}}) {
    if (const EntityId entity = view.entity_with(uuid); entity != EntityId::none) {
      add(key, plain::entity(uuid, is_player(view, entity)));
    }
  }
  if (const auto at = happening.at) {
    add("x", plain::integer(at->x));
    add("y", plain::integer(at->y));
    add("z", plain::integer(at->z));
  }
  if (!happening.text.empty()) {
    add(facts.text, plain::text(happening.text));
  }
  if (!happening.item.empty()) {
    add(facts.item, plain::text(happening.item));
  }
  if (const auto number = happening.number) {
    add(facts.number, happening.hook == Hook::click ? plain::integer(std::llround(*number)) : plain::number(*number));
  }
  if (!facts.flag.empty()) {
    add(facts.flag, plain::boolean(happening.flag));
  }
  return plain::table(entries);
}

}  // namespace orrery::scripts
