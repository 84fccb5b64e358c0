#pragma once

#include <cstdint>

namespace orrery {

// The numbers are those of the game version that the tables were generated for. Saved data holds names instead.
// The generated headers name each value: `blocks::stone`, `items::diamond`, `entity_kinds::pig`.

enum class Block : std::uint16_t {};
enum class BlockState : std::uint16_t { air };
enum class Item : std::uint16_t { air };
enum class EntityKind : std::uint16_t {};
enum class Biome : std::uint8_t {};
enum class BlockEntityKind : std::uint8_t {};

}  // namespace orrery
