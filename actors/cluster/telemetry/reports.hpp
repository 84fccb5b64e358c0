#pragma once

#include "actors/cluster/telemetry/messages.hpp"
#include "actors/cluster/telemetry/standing.hpp"

namespace orrery::actors {
class Board;
}

namespace orrery::actors::telemetry {

NodeFigures own_figures(const Board& board, const Standing& standing);
Report report_on(const Ask& ask, const Board& board, const Standing& standing, Nanoseconds now);

}  // namespace orrery::actors::telemetry
