#include "worlds/cues/cues.hpp"

#include "worlds/data/blocks.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/model/events.hpp"

namespace orrery {

void play_sound(Tx& tx, std::string_view name, Vec3 at, SoundStyle style) {
  const auto pitch =
      static_cast<float>(style.pitch + random_at(tx, name, block_at(at)).fraction() * style.pitch_spread);
  tx.emit(events::Sound{std::string(name), style.source, at, style.volume, pitch, style.unheard_by});
}

void show_spectacle(Tx& tx, Spectacle kind, BlockPos at, std::int32_t detail, EntityId unseen_by) {
  tx.emit(events::SpectacleShown{kind, at, detail, unseen_by});
}

void show_block_action(Tx& tx, BlockPos at, int action, int detail) {
  tx.emit(events::BlockActed{at, data::block_of(tx.block(at).value()), static_cast<std::uint8_t>(action),
                             static_cast<std::uint8_t>(detail)});
}

void show_status(Tx& tx, EntityId entity, EntityStatus status) {
  tx.emit(events::StatusShown{entity, status});
}

void show_particles(Tx& tx, std::string_view name, Vec3 at, int count, Vec3 spread, float speed) {
  tx.emit(events::ParticlesShown{std::string(name), at, spread, speed, count});
}

}  // namespace orrery
