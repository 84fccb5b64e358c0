#pragma once

#include "worlds/mobs/species.hpp"

// Whom a mob is after, and hurting them.
namespace orrery {

/// Alive, here, and not a player in creative or spectator mode.
bool is_fair_game(const View& view, EntityId entity);

/// None unless it has one who is still fair game.
EntityId target_of(const Mob& mob);
/// As of its last turn.
bool sees_target(const Mob& mob);

/// Sets it on one who has wronged it, whom it remembers for longer than mere prey.
void provoke(Tx& tx, EntityId mob, EntityId enemy);

/// Turns on an attacker and drops a target that is gone. Only on its `own_turn` does it use its eyes.
void review_target(const Mob& mob, bool own_turn);

/// Within its follow range, which sneaking and invisibility shorten. For a species' `choose_target`.
EntityId nearest_visible_player(const Mob& mob);
/// The same player, unless they are further above or below it than this.
EntityId nearest_visible_on_level(const Mob& mob, double height_blocks);
/// With `is_wanted`, only among those for whom it holds.
EntityId nearest_visible(const Mob& mob, EntityKind kind, double range_blocks,
                         bool (*is_wanted)(const View&, EntityId) = nullptr);

/// Whether they are of one faction. Either may be gone.
bool are_allies(const View& view, EntityId first, EntityId second);

/// Whether the wait since its last attack is over. It must have a target, for these two.
bool is_ready_to_attack(const Mob& mob);
void delay_attack(const Mob& mob, std::int32_t ticks);

/// Swings at its target, which it must have, if that is within reach and the last blow was a second ago.
void strike_if_in_reach(const Mob& mob);
/// Hurts by its attack damage and knockback, however far off the victim is. Returns whether that counted.
bool strike(const Mob& mob, EntityId victim);

}  // namespace orrery
