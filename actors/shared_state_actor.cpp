#include "actors/shared_state_actor.hpp"

#include "actors/directory/directory.hpp"
#include "actors/limits.hpp"
#include "actors/saving/autosave.hpp"
#include "runtime/base/log.hpp"
#include "worlds/format/save_reader.hpp"

namespace orrery::actors {

std::optional<Uuid> SharedStateActor::last_holder_of(const std::string& name) {
  try {
    return read_name(staff_.storage, name);
  } catch (const std::runtime_error& error) {
    log::warning("A player is listed by name until their next login: {}", error.what());
    return std::nullopt;
  }
}

void SharedStateActor::write(RequestId request, SharedWrite change, std::uint64_t cycle) {
  if (ListedPlayer* player = unresolved_player(change)) {
    player->uuid = last_holder_of(player->name);
  }
  auto next = std::make_shared<SharedState>(*state_);
  const bool changed = apply(*next, change);
  if (changed) {
    state_ = std::move(next);
    staff_.directory.send(&Directory::shared_changed, state_);
  }
  staff_.autosave.send(&Autosave::save, changed ? changes_to_save(state_, cycle) : Changes{},
                       SaveStream::Durable([directory = staff_.directory, request, changed] {
                         directory.send(&Directory::request_saved, request, changed);
                       }));
}

void SharedStateActor::write_scoreboard(const std::shared_ptr<const ScoreboardChanges>& changes) {
  if (unsaved_scores_.empty()) {
    staff_.clock.send_at(staff_.clock.now() + limits::scoreboard_save_delay, staff_.shared_state,
                         &SharedStateActor::save_scoreboard, SaveStream::Durable());
  }
  // With a gap, the save could hold a score without its objective.
  or_end_the_process([&] { unsaved_scores_.absorb(changes_to_save(*changes)); });
}

void SharedStateActor::save_scoreboard(std::function<void()> durable) {
  staff_.autosave.send(&Autosave::save, std::exchange(unsaved_scores_, {}), std::move(durable));
}

void SharedStateActor::player_seen(Uuid player, const std::string& name, std::uint64_t cycle) {
  if (last_holder_of(name) != player) {
    staff_.autosave.send(&Autosave::save, changes_to_remember(name, player), SaveStream::Durable());
  }
  if (const auto listed = operator_namesake(*state_, player, name)) {
    log::warning(
        "{} is no operator: the operator of that name has the UUID {}, and this player {}. The UUID of a name "
        "changes with server.check-accounts",
        name, to_string(*listed), to_string(player));
  }
  if (needs_pinning(*state_, player, name)) {
    write(RequestId::none, {writes::Seen{player, name}}, cycle);
  }
}

}  // namespace orrery::actors
