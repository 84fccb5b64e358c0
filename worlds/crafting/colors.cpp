#include "worlds/crafting/colors.hpp"

#include <algorithm>

#include "worlds/data/item_defaults.hpp"
#include "worlds/data/items.hpp"
#include "worlds/model/item_data.hpp"

namespace orrery {

const DyeColor* dye_color(Item item) {
  const auto id = data::defaults_of(item).dye;
  return id ? &dye_colors.at(*id) : nullptr;
}

std::int32_t blend(std::span<const std::int32_t> colors) {
  std::array<int, 3> channels{};
  int brightness = 0;
  for (const std::int32_t color : colors) {
    const std::array own{color >> 16 & 0xff, color >> 8 & 0xff, color & 0xff};
    brightness += std::max({own[0], own[1], own[2]});
    std::transform(own.begin(), own.end(), channels.begin(), channels.begin(), [](int a, int b) { return a + b; });
  }
  const auto count = static_cast<int>(colors.size());
  const int brightest = std::max(1, std::max({channels[0], channels[1], channels[2]}) / count);
  // In single precision, as the game rounds it.
  const float wanted = static_cast<float>(brightness) / static_cast<float>(count);
  std::int32_t blended = 0;
  for (const int sum : channels) {
    const int average = sum / count;
    blended = blended << 8 | static_cast<int>(static_cast<float>(average) * wanted / static_cast<float>(brightest));
  }
  return blended;
}

std::optional<std::string_view> banner_color(Item item) {
  constexpr std::string_view suffix = "_banner";
  const std::string_view name = data::name_of(item);
  return name.ends_with(suffix) ? std::optional(name.substr(0, name.size() - suffix.size())) : std::nullopt;
}

nbt::List banner_layers(const ItemStack& stack) {
  const nbt::Tag* layers = component(stack, "banner_patterns");
  return layers != nullptr && layers->as<nbt::List>() != nullptr ? *layers->as<nbt::List>() : nbt::List();
}

}  // namespace orrery
