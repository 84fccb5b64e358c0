#include "worlds/redstone/click.hpp"

#include <fmt/core.h>

#include "worlds/cues/cues.hpp"
#include "worlds/data/blocks.hpp"

namespace orrery {
namespace {

std::string_view click_material(std::string_view block_name) {
  constexpr std::array<std::array<std::string_view, 2>, 6> materials{{{"stone", "stone"},
                                                                      {"weighted", "metal"},
                                                                      {"cherry", "cherry_wood"},
                                                                      {"bamboo", "bamboo_wood"},
                                                                      {"crimson", "nether_wood"},
                                                                      {"warped", "nether_wood"}}};
  for (const auto& [word, material] : materials) {
    if (block_name.find(word) != std::string_view::npos) {
      return material;
    }
  }
  return "wooden";
}

}  // namespace

void play_click(Tx& tx, PlacedBlock block, bool on, EntityId unheard_by) {
  const std::string_view name = data::name_of(data::block_of(block.state));
  const std::string sound = fmt::format("block.{}_{}.click_{}", click_material(name),
                                        name.ends_with("button") ? "button" : "pressure_plate", on ? "on" : "off");
  play_sound(tx, sound, block.at.center(), {.unheard_by = unheard_by});
}

}  // namespace orrery
