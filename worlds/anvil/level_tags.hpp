#pragma once

#include "worlds/anvil/passage.hpp"
#include "worlds/anvil/remarks.hpp"
#include "worlds/model/nbt.hpp"
#include "worlds/model/records.hpp"

// Between a world's record and `files`: the `Data` of a 26.1 level.dat as "level", and the `data` of each other file
// that concerns the dimension under its name, such as "weather".
namespace orrery::anvil {

/// The names of the files that a whole level shares, and of those that each dimension has.
inline constexpr std::array level_file_names{"game_rules", "weather", "world_clocks", "world_gen_settings"};
inline constexpr std::array dimension_file_names{"world_border", "ender_dragon_fight", "chunk_tickets"};

struct Edge {
  /// The one of Orrery's that is most like the dimension's own.
  std::string generator;
  std::int64_t seed = 0;
  /// Whether it makes the same ground.
  bool is_seamless = false;
};
Edge edge_of(const nbt::Compound& files, std::string_view dimension);

std::uint64_t game_time_of(const nbt::Compound& files);
std::int64_t day_time_of(const nbt::Compound& files);
WorldRecord read_level(nbt::Compound files, const Passage& passage, Remarks& remarks);

/// Writes over what was kept of the world, if anything was. The passage's dimensions are all the level's.
void write_level(nbt::Compound& files, const WorldRecord& record, const Passage& passage, std::int64_t day_time);
/// Tells the game how to go on generating the world, unless the level's files do already.
void write_generator(nbt::Compound& files, const WorldInfo& world, std::string_view dimension);
Placement spawn_in(const WorldRecord& record, const WorldInfo& world);

}  // namespace orrery::anvil
