#pragma once

#include "runtime/base/bytes.hpp"

// Configuration is the same for every client, so its frames are encoded on first use and kept. Any thread may call.

namespace orrery::net {

/// The brand, and the packs that the client may already have.
ByteSpan configuration_opening();

/// What follows the client's answer: feature flags, registries, tags and the end of configuration.
ByteSpan configuration_data(bool client_has_core_pack);

}  // namespace orrery::net
