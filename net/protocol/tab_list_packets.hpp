#pragma once

#include <cstdint>
#include <span>

#include "net/protocol/game_profile.hpp"
#include "runtime/base/bytes.hpp"
#include "worlds/model/game_mode.hpp"

namespace orrery::net {

struct TabEntry {
  GameProfile profile;
  GameMode mode{};
  std::int32_t latency_ms = 0;
  bool shows_hat = false;
  ORRERY_FIELDS(profile, mode, latency_ms, shows_hat)
};

void write_tab_additions(Bytes& out, std::span<const TabEntry* const> entries);
/// All but the profile, for entries that the client has.
void write_tab_updates(Bytes& out, std::span<const TabEntry* const> entries);
void write_tab_removal(Bytes& out, Uuid player);

}  // namespace orrery::net
