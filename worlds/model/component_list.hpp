#pragma once

#include "worlds/model/animals.hpp"
#include "worlds/model/cloud.hpp"
#include "worlds/model/decor.hpp"
#include "worlds/model/dragon.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/model/falling_block.hpp"
#include "worlds/model/inventory.hpp"
#include "worlds/model/labels.hpp"
#include "worlds/model/living.hpp"
#include "worlds/model/minds.hpp"
#include "worlds/model/missiles.hpp"
#include "worlds/model/monsters.hpp"
#include "worlds/model/player.hpp"
#include "worlds/model/plugin_rows.hpp"
#include "worlds/model/portals.hpp"
#include "worlds/model/raids.hpp"
#include "worlds/model/session.hpp"
#include "worlds/model/tackle.hpp"
#include "worlds/model/vehicles.hpp"
#include "worlds/model/villagers.hpp"
#include "worlds/model/wither.hpp"

/// Every component, Identity and Body first, as X(type, saved name). Listing one here gives it storage, undo, a digest
/// and a saved form.
// clang-format off
#define ORRERY_COMPONENTS(X)           \
  X(Identity, identity)                \
  X(Body, body)                        \
  X(Health, health)                    \
  X(Condition, condition)              \
  X(Effects, effects)                  \
  X(Hunger, hunger)                    \
  X(Experience, experience)            \
  X(ExperienceOrb, experience_orb)     \
  X(RespawnPoint, respawn_point)       \
  X(Sleeping, sleeping)                \
  X(UsingItem, using_item)             \
  X(Readiness, readiness)              \
  X(DroppedItem, dropped_item)         \
  X(ItemAge, item_age)                 \
  X(FallingBlock, falling_block)       \
  X(Fuse, fuse)                        \
  X(Projectile, projectile)            \
  X(Flight, flight)                    \
  X(Spent, spent)                      \
  X(Spinning, spinning)                \
  X(Updraft, updraft)                  \
  X(Airspeed, airspeed)                \
  X(Bobber, bobber)                    \
  X(Leash, leash)                      \
  X(Tether, tether)                    \
  X(Hanging, hanging)                  \
  X(Stand, stand)                      \
  X(Rattled, rattled)                  \
  X(Quirks, quirks)                    \
  X(Mind, mind)                        \
  X(Target, target)                    \
  X(Route, route)                      \
  X(DeadEnd, dead_end)                 \
  X(Doorway, doorway)                  \
  X(Exertion, exertion)                \
  X(Baby, baby)                        \
  X(Gear, gear)                        \
  X(CubeSize, cube_size)               \
  X(Metamorphosis, metamorphosis)      \
  X(CarriedBlock, carried_block)       \
  X(Admiring, admiring)                \
  X(GuardianBeam, guardian_beam)       \
  X(Raider, raider)                    \
  X(Portent, portent)                  \
  X(Patrol, patrol)                    \
  X(Cheering, cheering)                \
  X(Casting, casting)                  \
  X(Conjured, conjured)                \
  X(Stunned, stunned)                  \
  X(Swell, swell)                      \
  X(Dragon, dragon)                    \
  X(EndCrystal, end_crystal)           \
  X(Forming, forming)                  \
  X(Cloud, cloud)                      \
  X(Fleeting, fleeting)                \
  X(Fleece, fleece)                    \
  X(Variant, variant)                  \
  X(Breeding, breeding)                \
  X(Laying, laying)                    \
  X(Tame, tame)                        \
  X(Vocation, vocation)                \
  X(Wares, wares)                      \
  X(Customer, customer)                \
  X(Displeasure, displeasure)          \
  X(Gossip, gossip)                    \
  X(Haunts, haunts)                    \
  X(Shunned, shunned)                  \
  X(Routine, routine)                  \
  X(Pockets, pockets)                  \
  X(Alarm, alarm)                      \
  X(Curing, curing)                    \
  X(Golem, golem)                      \
  X(EntityTags, tags)                  \
  X(CustomName, custom_name)           \
  X(Mindless, mindless)                \
  X(Expired, expired)                  \
  X(Riding, riding)                    \
  X(Riders, riders)                    \
  X(Alighted, alighted)                \
  X(Steering, steering)                \
  X(Cargo, cargo)                      \
  X(Dent, dent)                        \
  X(Rowing, rowing)                    \
  X(Firebox, firebox)                  \
  X(HopperLock, hopper_lock)           \
  X(Horse, horse)                      \
  X(Dash, dash)                        \
  X(PortalContact, portal_contact)     \
  X(PortalOrigin, portal_origin)       \
  X(GatewayPassage, gateway_passage)   \
  X(SeenCredits, seen_credits)         \
  X(WatchingCredits, watching_credits) \
  X(Leaving, leaving)                  \
  X(Session, session)                  \
  X(Player, player)                    \
  X(Abilities, abilities)              \
  X(Stance, stance)                    \
  X(ClientSync, client_sync)           \
  X(Digging, digging)                  \
  X(MoveAllowance, move_allowance)     \
  X(Inventory, inventory)              \
  X(EnderChest, ender_chest)           \
  X(RecipeBook, recipe_book)           \
  X(Window, window)                    \
  X(Drag, drag)                        \
  X(KeptValues, kept_values)           \
  X(Recalled, recalled)                \
  X(OtherProfiles, other_profiles)
// clang-format on
