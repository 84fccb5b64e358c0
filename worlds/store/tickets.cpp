#include "worlds/store/tickets.hpp"

#include <algorithm>

#include "worlds/model/reports.hpp"
#include "worlds/model/rows.hpp"
#include "worlds/tick/limits.hpp"

namespace orrery {

bool require_chunks(Tx& tx, ChunkPos min, ChunkPos max) {
  bool loaded = true;
  for (int x = min.x; x <= max.x; ++x) {
    for (int z = min.z; z <= max.z; ++z) {
      if (tx.row<DamagedChunk>({x, z}) != nullptr) {
        tx.report(reports::DamagedChunkWanted{{x, z}});
        return false;
      }
      // Renewing only when half has run out spares the log an entry on every tick.
      const auto* ticket = tx.row<Ticket>({x, z});
      if (ticket == nullptr || !ticket->ticks || ticket->last_tick < tx.ticks_run() + limits::ticket_ticks / 2) {
        tx.put_row({x, z}, Ticket{tx.ticks_run() + limits::ticket_ticks});
      }
      loaded = loaded && tx.column({x, z}) != nullptr;
    }
  }
  return loaded;
}

void hold_chunks_around(Tx& tx, ChunkPos at) {
  const auto hold = [&tx](ChunkPos chunk) {
    if (tx.row<Ticket>(chunk) == nullptr) {
      tx.put_row(chunk, Ticket{tx.ticks_run() + limits::ticket_ticks, false});
    }
  };
  hold(at);
  std::ranges::for_each(neighbours_of(at), hold);
}

bool require_surrounded_chunk(Tx& tx, ChunkPos at) {
  const auto is_settled = [&tx](ChunkPos beside) {
    return tx.column(beside) != nullptr || tx.row<DamagedChunk>(beside) != nullptr;
  };
  return require_chunk(tx, at) && std::ranges::all_of(neighbours_of(at), is_settled);
}

}  // namespace orrery
