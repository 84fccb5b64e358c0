#pragma once

namespace orrery {

class Tx;

/// Sections relit in one tick; the rest keep their StaleLight rows and wait. A fill of a million blocks fits.
inline constexpr int max_light_sections_per_tick = 512;

/// The systems phase's light step: relights around the StaleLight rows, in key order, and erases them. A row waits,
/// without holding up the others, until the 3 x 3 chunks around it are loaded.
void update_light(Tx& tx);

}  // namespace orrery
