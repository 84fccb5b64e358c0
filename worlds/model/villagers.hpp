#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "worlds/model/entity.hpp"
#include "worlds/model/text.hpp"

// The components of villagers and golems. worlds/villages/ has their rules.
namespace orrery {

// Both are in the order of the game's ids.
// clang-format off
enum class VillagerType : std::uint8_t { desert, jungle, plains, savanna, snow, swamp, taiga };
enum class Profession : std::uint8_t {
  none, armorer, butcher, cartographer, cleric, farmer, fisherman, fletcher, leatherworker, librarian, mason, nitwit,
  shepherd, toolsmith, weaponsmith
};

constexpr std::array<std::string_view, 7> names_of(VillagerType /*any*/) {
  return {"desert", "jungle", "plains", "savanna", "snow", "swamp", "taiga"};
}

constexpr std::array<std::string_view, 15> names_of(Profession /*any*/) {
  return {"none", "armorer", "butcher", "cartographer", "cleric", "farmer", "fisherman", "fletcher", "leatherworker",
          "librarian", "mason", "nitwit", "shepherd", "toolsmith", "weaponsmith"};
}
// clang-format on

/// What a villager or a zombie villager is seen to be. A bare one gets it within a second.
struct Vocation {
  static constexpr std::int32_t master_level = 5;

  VillagerType type = VillagerType::plains;
  Profession profession = Profession::none;
  std::int32_t level = 1;

  ORRERY_FIELDS(type, profession, level)
  bool operator==(const Vocation&) const = default;
};

struct Trade {
  /// Bounds uses and demand, so that no price overflows.
  static constexpr std::int32_t largest_figure = 10'000;

  /// Before demand and discounts. A payment must have the components that these have.
  ItemStack cost;
  ItemStack second_cost;
  ItemStack result;
  std::int32_t uses = 0;
  std::int32_t max_uses = 0;
  /// What the merchant learns by it.
  std::int32_t experience = 0;
  /// How much demand and reputation count.
  float price_multiplier = 0;
  std::int32_t demand = 0;
  /// Added to the first cost for one customer, so it is 0 outside a MarketStall.
  std::int32_t surcharge = 0;

  ORRERY_FIELDS(cost, second_cost, result, uses, max_uses, experience, price_multiplier, demand, surcharge)
  bool operator==(const Trade&) const = default;
};

/// What a merchant deals in. It is drawn for the first customer.
struct Wares {
  static constexpr std::int32_t most_trades = 32;
  static constexpr std::int32_t most_experience = 1'000'000;

  std::vector<Trade> trades;
  std::int32_t experience = 0;

  ORRERY_FIELDS(trades, experience)
  bool operator==(const Wares&) const = default;
};

/// A merchant's wares as one customer's window has them. Nothing else changes them while it is open.
struct MarketStall {
  EntityId merchant{};
  Text title;
  Wares wares;
  /// 0 for a merchant who neither learns nor restocks.
  std::int32_t level = 0;

  ORRERY_FIELDS(merchant, title, wares, level)
  bool operator==(const MarketStall&) const = default;
};

/// The last player to whom a merchant opened its stall. Ask `customer_of` whether they are still there.
struct Customer {
  static constexpr bool transient = true;

  EntityId player{};

  ORRERY_FIELDS(player)
  bool operator==(const Customer&) const = default;
};

/// Present while a villager shakes its head.
struct Displeasure {
  static constexpr bool transient = true;
  static constexpr std::int32_t lasting_ticks = 40;

  std::uint64_t end_tick = 0;

  ORRERY_FIELDS(end_tick)
  bool operator==(const Displeasure&) const = default;
};

/// How strongly a villager remembers each kind of thing that one player has done.
struct Opinion {
  Uuid player;
  std::uint8_t trading = 0;
  std::uint8_t gratitude = 0;
  std::uint8_t lasting_gratitude = 0;
  std::uint8_t injury = 0;
  std::uint8_t murder = 0;

  ORRERY_FIELDS(player, trading, gratitude, lasting_gratitude, injury, murder)
  bool operator==(const Opinion&) const = default;
};

struct Gossip {
  std::vector<Opinion> opinions;

  ORRERY_FIELDS(opinions)
  bool operator==(const Gossip&) const = default;
};

/// The blocks that a villager has claimed. No other record of a claim is kept, so none outlives its holder.
struct Haunts {
  WorldId world{};
  /// Its head.
  std::optional<BlockPos> bed;
  std::optional<BlockPos> job_site;
  std::optional<BlockPos> bell;

  ORRERY_FIELDS(world, bed, job_site, bell)
  bool operator==(const Haunts&) const = default;
};

/// Blocks that a villager could not reach, and for a while does not claim again.
struct Shunned {
  static constexpr bool transient = true;

  std::vector<BlockPos> sites;
  std::uint64_t end_tick = 0;

  ORRERY_FIELDS(sites, end_tick)
  bool operator==(const Shunned&) const = default;
};

/// A villager's slow timers, counted five seconds at a time.
struct Routine {
  /// Counts up through a day of its own.
  std::uint16_t day_ticks = 0;
  /// These count down from its last sleep, its last sight of a golem and its last restocking.
  std::uint16_t rested_ticks = 0;
  std::uint16_t guarded_ticks = 0;
  std::uint16_t stocked_ticks = 0;
  std::uint8_t restocks_today = 0;

  ORRERY_FIELDS(day_ticks, rested_ticks, guarded_ticks, stocked_ticks, restocks_today)
  bool operator==(const Routine&) const = default;
};

/// The food and seeds that a villager carries.
struct Pockets {
  static constexpr int slot_count = 8;

  std::vector<ItemStack> stacks = std::vector<ItemStack>(slot_count);

  ORRERY_FIELDS(stacks)
  bool operator==(const Pockets&) const = default;
};

/// A villager has heard the bell, and hides until then.
struct Alarm {
  static constexpr bool transient = true;

  std::uint64_t end_tick = 0;

  ORRERY_FIELDS(end_tick)
  bool operator==(const Alarm&) const = default;
};

/// Present while a zombie villager is turning back.
struct Curing {
  std::uint16_t ticks_left = 0;
  Uuid healer;

  ORRERY_FIELDS(ticks_left, healer)
  bool operator==(const Curing&) const = default;
};

/// Present on an iron golem that was built, which never turns on a player, and on a snow golem without its pumpkin.
struct Golem {
  bool built = false;
  bool sheared = false;

  ORRERY_FIELDS(built, sheared)
  bool operator==(const Golem&) const = default;
};

}  // namespace orrery
