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

void SharedStateActor::resume(std::shared_ptr<const SharedState> saved, const std::optional<Lease>& seat) {
  const bool had_seat = kept_.state != nullptr;
  kept_ = {.state = std::move(saved), .seat = seat};
  // It replaces any replica of the earlier seat that is still on its way.
  if (had_seat) {
    staff_.directory.send(&Directory::shared_changed, kept_.state);
  }
}

void SharedStateActor::write(RequestId request, SharedWrite change, std::uint64_t cycle) {
  if (ListedPlayer* player = unresolved_player(change)) {
    player->uuid = last_holder_of(player->name);
  }
  auto next = std::make_shared<SharedState>(*kept_.state);
  const bool changed = apply(*next, change);
  if (changed) {
    kept_.state = std::move(next);
    staff_.directory.send(&Directory::shared_changed, kept_.state);
  }
  staff_.autosave.send(&Autosave::save, changed ? under(kept_.seat, changes_to_save(kept_.state, cycle)) : Changes{},
                       SaveStream::Durable([directory = staff_.directory, request, changed] {
                         directory.send(&Directory::request_saved, request, changed);
                       }));
}

void SharedStateActor::write_scoreboard(const std::shared_ptr<const ScoreboardChanges>& changes) {
  if (kept_.unsaved_scores.empty()) {
    staff_.clock.send_at(staff_.clock.now() + limits::scoreboard_save_delay, staff_.shared_state,
                         &SharedStateActor::save_scoreboard, SaveStream::Durable());
  }
  // With a gap, the save could hold a score without its objective.
  or_end_the_process([&] { kept_.unsaved_scores.absorb(changes_to_save(*changes)); });
}

void SharedStateActor::save_scoreboard(std::function<void()> durable) {
  staff_.autosave.send(&Autosave::save, under(kept_.seat, std::exchange(kept_.unsaved_scores, {})), std::move(durable));
}

void SharedStateActor::player_seen(Uuid player, const std::string& name, std::uint64_t cycle) {
  if (last_holder_of(name) != player) {
    staff_.autosave.send(&Autosave::save, under(kept_.seat, changes_to_remember(name, player)), SaveStream::Durable());
  }
  if (const auto listed = operator_namesake(*kept_.state, player, name)) {
    log::warning(
        "{} is no operator: the operator of that name has the UUID {}, and this player {}. The UUID of a name "
        "changes with server.check-accounts",
        name, to_string(*listed), to_string(player));
  }
  if (needs_pinning(*kept_.state, player, name)) {
    write(RequestId::none, {writes::Seen{player, name}}, cycle);
  }
}

}  // namespace orrery::actors
