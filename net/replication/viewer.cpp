#include "net/replication/viewer.hpp"

#include <utility>

#include "net/protocol/player_packets.hpp"
#include "net/protocol/terrain_packets.hpp"
#include "worlds/generation/generator.hpp"

namespace orrery::net {

void Viewer::doubt() {
  window_.doubt();
  abilities_due_ = true;
}

void Viewer::serve(Scene& scene, const Surroundings& surroundings) {
  const Avatar& avatar = *player_->avatar;
  Mail& mail = scene.mail;
  if (entered_) {
    mail.open(session_, std::nullopt);
    rides_.get_off(mail.own(), *player_);
    write_abilities_and_position(mail.own());
    mail.add(surroundings.news);
    write_shared(scene);
  } else {
    write_entry(mail, surroundings);
  }
  if (!scene.between_ticks && std::exchange(view_distance_, surroundings.view_distance) != surroundings.view_distance) {
    write_view_distance(mail.own(), view_distance_);
  }
  sight_.update(chunk_at(player_->body.position), view_radius(avatar.settings.view_distance, view_distance_), scene);
  rides_.update(scene, *player_, sight_.view());
  recipes_.update(mail.own(), avatar.recipe_book);
  if (player_->touched || window_.is_due(avatar.window, surroundings.containers)) {
    window_.update(mail.own(), avatar, surroundings.containers);
  }
  write_condition(mail.own(), scene.tick);
  bars_.update(mail.own(), surroundings.bars, player_->body.position);
  sidebar_.update(mail.own(), surroundings.sidebar, session_.visit);
  write_replies(mail.own());
  mail.close();
  entered_ = true;
}

void Viewer::see_off(Scene& scene) {
  scene.mail.open(session_, std::nullopt);
  write_shared(scene);
  window_.close(scene.mail.own());
  bars_.clear(scene.mail.own());
  sidebar_.update(scene.mail.own(), nullptr, session_.visit);
  write_replies(scene.mail.own());
  sight_.clear(scene);
  scene.mail.close_with_farewell();
}

ViewerNotes Viewer::notes() const {
  const auto [window, state_id] = window_.state();
  return {player_->id, player_->avatar->settings, view_distance_, sight_.notes(), window, state_id};
}

void Viewer::resume(const ViewerNotes& notes, Cells& cells, const Containers& containers) {
  require_notes_fit(!std::exchange(entered_, true));
  Avatar& avatar = *player_->avatar;
  avatar.settings = notes.settings;
  view_distance_ = notes.view_distance;
  sight_.resume(notes.sight, chunk_at(player_->body.position), cells);
  window_.resume({notes.window, notes.window_state_id}, avatar, containers);
  recipes_.resume(avatar.recipe_book);
}

void Viewer::write_entry(Mail& mail, const Surroundings& surroundings) {
  const Avatar& avatar = *player_->avatar;
  const WorldInfo& world = surroundings.world;
  mode_ = avatar.abilities.mode;
  teleport_id_ = avatar.teleport_id;
  mail.open(
      session_,
      Entrance{world.name, world.dimension_type, is_flat(world), mode_, {player_->identity.value().uuid, avatar.name}});
  write_abilities(mail.own(), avatar.abilities);
  mail.add(surroundings.welcome);
  write_teleport(mail.own(), teleport_id_, player_->body);
  write_chunks_follow(mail.own());
}

void Viewer::write_abilities_and_position(Bytes& out) {
  const Avatar& avatar = *player_->avatar;
  if (std::exchange(mode_, avatar.abilities.mode) != avatar.abilities.mode) {
    write_game_mode(out, mode_);
    abilities_due_ = true;
  }
  // Not when only `flying` changes: that is the client's own doing, and an echo could undo its next change.
  if (std::exchange(abilities_due_, false)) {
    write_abilities(out, avatar.abilities);
  }
  if (std::exchange(teleport_id_, avatar.teleport_id) != avatar.teleport_id) {
    write_teleport(out, teleport_id_, player_->body);
  }
}

void Viewer::write_shared(Scene& scene) {
  scene.prelude.deliver(player_->id, sight_.view(), scene.mail);
  scene.broadcast.deliver(player_->id, sight_.view(), scene.mail);
  scene.crossings.deliver(player_->id, sight_.view(), scene.tick, scene.mail);
  ByteWriter(scene.mail.own()).raw(std::exchange(corrections_, {}));
}

void Viewer::write_condition(Bytes& out, std::uint64_t tick) {
  if (player_->touched) {
    vitals_.update(out, session_.wire_id, *player_, tick);
  }
  if (!entered_) {
    player_->metadata.write_all(out, session_.wire_id);
  } else if (player_->own_metadata_due) {
    player_->metadata.write_changes(out, session_.wire_id);
  }
  if (death_message_ || (!entered_ && player_->health <= 0)) {
    write_death_screen(out, session_.wire_id, death_message_.value_or(Text()));
    death_message_.reset();
  }
}

void Viewer::write_replies(Bytes& out) {
  if (!asides_.empty()) {
    ByteWriter(out).raw(std::exchange(asides_, {}));
  }
  if (const auto sequence = std::exchange(sequence_, std::nullopt)) {
    write_sequence_handled(out, *sequence);
  }
}

}  // namespace orrery::net
