#pragma once

#include <cstddef>
#include <string>

#include "runtime/base/result.hpp"

namespace orrery::app {

/// A file from an editor, as UTF-8 without a byte order mark. It may be UTF-8, UTF-16 with a mark, or Latin-1 as Java
/// once wrote.
Result<std::string> read_typed_file(const std::string& path, std::size_t largest_bytes);

}  // namespace orrery::app
