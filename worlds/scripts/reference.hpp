#pragma once

#include <string>

// Both are made from the tables that the API itself is built from.

namespace orrery::scripts {

/// For the Lua language server.
std::string type_definitions();
/// In Markdown.
std::string api_reference();

}  // namespace orrery::scripts
