#pragma once

#include <cstdint>

namespace orrery {

class Tx;

/// Reports every player that the world holds, sends its outbox again, and repeats to clients what they may have
/// answered in vain.
void answer_roll_call(Tx& tx, std::uint64_t number);

}  // namespace orrery
