#pragma once

#include "runtime/base/result.hpp"
#include "worlds/commands/parsing/syntax.hpp"

namespace orrery::commands {

struct Stage {
  /// The last that the stage passed.
  const Node* node = nullptr;
  Arguments arguments;
};

struct ParsedLine {
  /// The subcommands of `execute`, in order.
  std::vector<Stage> modifiers;
  Stage last;
  bool pipelines = false;
};

/// What `level` does not permit is unknown. The children of `added` are commands too.
Result<ParsedLine, SyntaxError> parse_line(std::string_view line, int level, const Node* added = nullptr);

/// A place in a line at which any child of `parent` may start.
struct Opening {
  const Node* parent = nullptr;
  std::size_t position = 0;
};

/// Each that the parser reaches in a line, complete or not, in the order reached.
std::vector<Opening> openings_of(std::string_view line, int level, const Node* added = nullptr);

/// The game's second line of a syntax error, which shows the place.
Text point_at(std::string_view line, std::size_t position);

}  // namespace orrery::commands
