#include "actors/saving/autosave.hpp"

#include <algorithm>

#include "actors/directory/directory.hpp"
#include "actors/limits.hpp"
#include "actors/world/world_actor.hpp"
#include "runtime/base/log.hpp"

namespace orrery::actors {

void Autosave::save_snapshot(const std::shared_ptr<const Snapshot>& snapshot, Ref<WorldActor> world) {
  save(changes_to_save(snapshot), [world = std::move(world), number = snapshot->number] {
    world.send(&WorldActor::take_result, IoResult(results::SaveCommitted{number}));
  });
}

void Autosave::save(Changes changes, SaveStream::Durable durable) {
  kept_.stream.queue(std::move(changes), std::move(durable));
  commit_next();
}

void Autosave::commit_next() {
  if (kept_.waiting_to_retry) {
    return;
  }
  if (auto changes = kept_.stream.begin_commit()) {
    staff_.save_writer.send(&SaveWriter::write, ++kept_.commit, std::move(changes));
  }
}

void Autosave::commit_ended(std::uint64_t commit, const std::optional<std::string>& error) {
  if (commit != kept_.commit) {
    return;
  }
  const bool was_failing = kept_.retry_wait > 0;
  if (error || was_failing) {
    staff_.directory.send(&Directory::saving_changed, error);
  }
  if (!error) {
    if (was_failing) {
      log::info("Saving works again, and nothing was lost");
    }
    kept_.retry_wait = 0;
    kept_.stream.commit_succeeded();
    commit_next();
    return;
  }
  if (!was_failing) {
    log::error("Saving failed: {}. All changes are kept in memory, and saving is tried again until it works", *error);
  }
  kept_.stream.commit_failed();
  kept_.retry_wait = std::clamp(2 * kept_.retry_wait, limits::first_retry, limits::longest_save_retry);
  kept_.waiting_to_retry = true;
  staff_.clock.send_at(staff_.clock.now() + kept_.retry_wait, staff_.autosave, &Autosave::retry);
}

void Autosave::retry() {
  kept_.waiting_to_retry = false;
  commit_next();
}

void Autosave::replaced(const std::string& /*reason*/) {
  // The lost letter may have been the writer's answer. The writer works in order, so writing again is harmless.
  kept_.stream.commit_failed();
  retry();
}

void SaveWriter::write(std::uint64_t commit, const std::shared_ptr<const Changes>& changes) {
  std::optional<std::string> error;
  try {
    staff_.storage.commit(changes->encoded());
  } catch (const std::exception& failure) {
    error = failure.what();
  }
  staff_.autosave.send(&Autosave::commit_ended, commit, std::move(error));
}

}  // namespace orrery::actors
