#pragma once

#include "runtime/base/bytes.hpp"
#include "worlds/model/plugin_rows.hpp"
#include "worlds/shared/scoreboard/scoreboard.hpp"

// Objectives, scores and teams, which are the same for every client. As in the game, clients know only the objectives
// that some slot shows. Each function appends whole frames.

namespace orrery::net {

/// For a client that has nothing.
void write_scoreboard(Bytes& out, const Scoreboard& board);
/// For a client that has the board as it was before `changes`, which are its latest.
void write_scoreboard_news(Bytes& out, const Scoreboard& board, const ScoreboardChanges& changes);
/// A world's own sidebar, as an objective of this name. Either may be null.
void write_sidebar_news(Bytes& out, const std::string& name, const Sidebar* before, const Sidebar* after);

}  // namespace orrery::net
