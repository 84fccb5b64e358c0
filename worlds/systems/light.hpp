#pragma once

namespace orrery {

class Tx;

// Rows past one of these limits wait for the next tick.

/// A fill of a million blocks fits.
inline constexpr int max_light_sections_per_tick = 512;
/// Counts a row's own blocks and the open air beneath them, which a thin roof shades from top to bottom.
inline constexpr int max_light_blocks_per_tick = 2 * 1024 * 1024;
/// Chunks whose rows wait for their neighbours. It bounds the chunks that light alone asks for at once.
inline constexpr int max_light_waiting_chunks = 256;

/// The systems phase's light step: relights around the StaleLight rows, in key order, and erases them. A row waits,
/// without holding up the others, until the 3 x 3 chunks around it are loaded.
void update_light(Tx& tx);

}  // namespace orrery
