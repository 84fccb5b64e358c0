#include "worlds/environment/environment.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "worlds/generation/generator.hpp"
#include "worlds/model/world_info.hpp"

namespace orrery {

const Environment& environment_of(const View& view) {
  static constexpr Environment usual;
  const auto* row = view.row<Environment>(OnlyRow::key);
  return row != nullptr ? *row : usual;
}

void set_environment(Tx& tx, const Environment& environment) {
  tx.put_row(OnlyRow::key, environment);
}

double local_difficulty(const View& view) {
  constexpr double easy_start_ticks = 72'000;
  constexpr double ageing_ticks = 1'440'000;
  constexpr double settling_ticks = 3'600'000;
  // The world's age stands in for the time that players have spent in a chunk, and the moon is left out.
  const double age = std::max(static_cast<double>(view.tick()) - easy_start_ticks, 0.0);
  const auto level = static_cast<std::size_t>(difficulty_of(view));
  constexpr std::array settled_share{0.0, 0.375, 0.75, 1.0};
  return static_cast<double>(level) * (0.75 + 0.25 * std::min(age / ageing_ticks, 1.0) +
                                       settled_share.at(level) * std::min(age / settling_ticks, 1.0));
}

BlockPos world_spawn(const View& view) {
  const auto& chosen = environment_of(view).spawn;
  return chosen ? block_at(chosen->position) : spawn_of(view.info());
}

bool is_nether(const View& view) {
  return view.info().dimension_type.ends_with("the_nether");
}

bool is_overworld(const View& view) {
  return view.info().dimension_type.ends_with("overworld");
}

double border_size(const Border& border, std::uint64_t tick) {
  if (tick >= border.to_tick || tick < border.from_tick) {
    return border.to_size;
  }
  const double share =
      static_cast<double>(tick - border.from_tick) / static_cast<double>(border.to_tick - border.from_tick);
  return border.from_size + (border.to_size - border.from_size) * share;
}

double distance_to_border(const View& view, Vec3 at) {
  const Border& border = environment_of(view).border;
  const double from_center = std::max(std::abs(at.x - border.center_x), std::abs(at.z - border.center_z));
  return border_size(border, view.tick()) / 2 - from_center;
}

}  // namespace orrery
