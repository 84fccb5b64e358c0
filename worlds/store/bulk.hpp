#pragma once

#include <cstddef>
#include <span>

// Books inside shulker boxes can weigh megabytes. These limits keep every record far below what can be saved: the write
// that would pass one throws, so its unit of work is undone and nothing is lost.
namespace orrery {

struct BlockEntity;
struct Cargo;
struct DroppedItem;
struct Gear;
struct Hanging;
struct ItemStack;
struct Projectile;

/// For the block entities of a chunk. A click that would pass it is refused.
inline constexpr std::size_t max_stored_bulk_bytes = std::size_t{64} * 1024 * 1024;
/// For what entities hold in a chunk: the spill of all its containers, and of some deaths.
inline constexpr std::size_t max_loose_bulk_bytes = std::size_t{160} * 1024 * 1024;
/// For an inventory, and for an ender chest. A player picks nothing up past half of it.
inline constexpr std::size_t max_carried_bulk_bytes = std::size_t{24} * 1024 * 1024;

/// The bytes of NBT in it, at most.
std::size_t bulk_of(const ItemStack& stack);
std::size_t bulk_of(std::span<const ItemStack> stacks);
std::size_t bulk_of(const BlockEntity& row);
std::size_t bulk_of(const Cargo& cargo);
std::size_t bulk_of(const DroppedItem& dropped);
std::size_t bulk_of(const Gear& gear);
std::size_t bulk_of(const Hanging& hanging);
std::size_t bulk_of(const Projectile& projectile);

}  // namespace orrery
