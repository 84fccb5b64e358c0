#pragma once

#include "worlds/commands/parsing/syntax.hpp"

namespace orrery::commands {

/// Gives displays::Particles with only their kind and options set, from `dust{color:[1,0,0],scale:2}`.
ArgumentType particle_type();

}  // namespace orrery::commands
