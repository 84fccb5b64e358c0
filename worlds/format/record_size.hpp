#pragma once

namespace orrery {

struct Snapshot;

/// Throws std::length_error, naming the record, if one might be too large to write. Such a snapshot must never join the
/// stream of commits, where it would block every world's saves for good.
void require_savable(const Snapshot& snapshot);

}  // namespace orrery
