#pragma once

#include "worlds/commands/social/scores.hpp"

// The two halves of `scoreboard`.

namespace orrery::commands {

Node objectives_subcommand();
Node players_subcommand();

/// The line may end at `node`, or with a number format.
Node with_number_formats(Node node, Handler handler);
Job<std::optional<NumberFormat>> number_format_in(Context& context, const Arguments& arguments);

}  // namespace orrery::commands
