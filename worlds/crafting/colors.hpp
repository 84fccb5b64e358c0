#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "worlds/model/item_stack.hpp"
#include "worlds/model/nbt.hpp"

// Dyes and banners.
namespace orrery {

struct DyeColor {
  std::string_view name;
  std::int32_t leather_rgb = 0;
  std::int32_t firework_rgb = 0;
};

/// In the order of the game's ids.
inline constexpr std::array<DyeColor, 16> dye_colors{{
    {"white", 0xf9fffe, 0xf0f0f0},
    {"orange", 0xf9801d, 0xeb8844},
    {"magenta", 0xc74ebd, 0xc354cd},
    {"light_blue", 0x3ab3da, 0x6689d3},
    {"yellow", 0xfed83d, 0xdecf2a},
    {"lime", 0x80c71f, 0x41cd34},
    {"pink", 0xf38baa, 0xd88198},
    {"gray", 0x474f52, 0x434343},
    {"light_gray", 0x9d9d97, 0xababab},
    {"cyan", 0x169c9c, 0x287697},
    {"purple", 0x8932b8, 0x7b2fbe},
    {"blue", 0x3c44aa, 0x253192},
    {"brown", 0x835432, 0x51301a},
    {"green", 0x5e7c16, 0x3b511a},
    {"red", 0xb02e26, 0xb3312c},
    {"black", 0x1d1d21, 0x1e1b1b},
}};

/// A loom adds no more, and a banner with more cannot be copied.
inline constexpr std::size_t max_banner_layers = 6;

/// Null for what is not a dye.
const DyeColor* dye_color(Item item);

/// The average of one or more colours, brightened to their average brightness.
std::int32_t blend(std::span<const std::int32_t> colors);

/// The name of the colour; none for what is not a banner.
std::optional<std::string_view> banner_color(Item item);
/// The patterns of a banner or a shield, from the lowest.
nbt::List banner_layers(const ItemStack& stack);

}  // namespace orrery
