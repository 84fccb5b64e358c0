#pragma once

#include <cstddef>
#include <functional>
#include <string>

namespace orrery::app::moving {

/// Takes a line such as "overworld: 40%".
using Progress = std::function<void(const std::string&)>;

/// Calls `work` for each number below `count`, on a thread for each core, and tells the progress once a second. The
/// first throw stops the rest, and is passed on.
void run_on_all_cores(std::size_t count, const std::function<void(std::size_t)>& work, const std::string& subject,
                      const Progress& progress);

}  // namespace orrery::app::moving
