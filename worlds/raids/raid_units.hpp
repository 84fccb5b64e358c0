#pragma once

namespace orrery {

class Units;

/// Advances each raid in a unit of its own, if a step is due. One that throws is called off.
void run_raids(Units& units);

}  // namespace orrery
