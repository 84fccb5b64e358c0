#pragma once

#include "worlds/commands/parsing/reader.hpp"
#include "worlds/model/nbt.hpp"

namespace orrery::commands {

/// NBT as commands write it: `{Motion: [0.0, 1.0, 0.0], NoAI: true}`.
nbt::Tag read_snbt(Reader& reader);

}  // namespace orrery::commands
