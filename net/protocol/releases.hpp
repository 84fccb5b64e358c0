#pragma once

#include <array>
#include <string_view>

namespace orrery::net {

/// The releases of the game that speak this protocol. Each names its own data the pack minecraft:core of its version.
inline constexpr std::array<std::string_view, 3> releases{"26.1", "26.1.1", "26.1.2"};
inline constexpr std::string_view core_pack_namespace = "minecraft";
inline constexpr std::string_view core_pack_name = "core";

}  // namespace orrery::net
