#pragma once

#include <string>
#include <string_view>

#include "runtime/base/result.hpp"

namespace orrery::app {

inline constexpr std::string_view icon_file_name = "server-icon.png";

/// A PNG file of 64 by 64 pixels, without what an image editor adds to it, so that it fits the status reply.
Result<std::string> read_icon(const std::string& path);

/// The data folder's icon as the status reply has it. Empty if there is none; a bad one is logged.
std::string icon_url(const std::string& data_folder);

}  // namespace orrery::app
