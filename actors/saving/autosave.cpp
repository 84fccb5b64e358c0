#include "actors/saving/autosave.hpp"

#include <algorithm>

#include "actors/directory/directory.hpp"
#include "actors/limits.hpp"
#include "actors/world/world_actor.hpp"
#include "runtime/base/log.hpp"
#include "worlds/sharing/batching.hpp"

namespace orrery::actors {

void Autosave::save_snapshot(const std::shared_ptr<const Snapshot>& snapshot, const std::optional<Lease>& lease,
                             Ref<WorldActor> world) {
  or_end_the_process([&] {
    Changes changes = changes_to_save(snapshot);
    if (lease) {
      // The seat saves the cycle. Every node's commits would otherwise queue on that one record.
      changes.writes.erase(std::string(keys::server));
    }
    save(under(lease, std::move(changes)), [world = std::move(world), number = snapshot->number] {
      world.send(&WorldActor::take_result, IoResult(results::SaveCommitted{number}));
    });
  });
}

void Autosave::save(Changes changes, SaveStream::Durable durable) {
  if (std::ranges::any_of(changes.leases, [this](const Lease& lease) { return lease.holder <= kept_.ended; })) {
    changes = {};
  }
  // With a gap in the stream, a later commit could hold an arrival without its departure.
  or_end_the_process([&] { kept_.stream.queue(std::move(changes), std::move(durable)); });
  commit_next();
}

void Autosave::commit_next() {
  std::shared_ptr<const Changes> changes;
  if (!kept_.waiting_to_retry) {
    or_end_the_process([&] { changes = kept_.stream.begin_commit(); });
  }
  if (changes) {
    staff_.save_writer.send(&SaveWriter::write, ++kept_.commit, std::move(changes));
    staff_.clock.send_at(staff_.clock.now() + limits::hang, staff_.autosave, &Autosave::check_on, kept_.commit);
  }
}

void Autosave::check_on(std::uint64_t commit) {
  if (commit == kept_.commit && kept_.stream.committing()) {
    note_failure(fmt::format("the disk has not finished a commit in {} s", limits::hang / second));
    staff_.clock.send_at(staff_.clock.now() + limits::longest_save_retry, staff_.autosave, &Autosave::check_on, commit);
  }
}

void Autosave::note_failure(const std::string& error) {
  staff_.directory.send(&Directory::saving_changed, std::optional(error));
  if (kept_.retry_wait == 0) {
    log::error("Saving failed: {}. All changes are kept in memory, and saving is tried again until it works", error);
  }
  kept_.retry_wait = std::clamp(2 * kept_.retry_wait, limits::first_retry, limits::longest_save_retry);
}

void Autosave::commit_ended(std::uint64_t commit, const std::optional<std::string>& error) {
  if (commit != kept_.commit) {
    return;
  }
  if (!error) {
    if (std::exchange(kept_.retry_wait, 0) > 0) {
      log::info("Saving works again, and nothing was lost");
      staff_.directory.send(&Directory::saving_changed, error);
    }
    kept_.stream.commit_succeeded();
    commit_next();
    return;
  }
  note_failure(*error);
  or_end_the_process([this] { kept_.stream.commit_failed(); });
  kept_.waiting_to_retry = true;
  staff_.clock.send_at(staff_.clock.now() + kept_.retry_wait, staff_.autosave, &Autosave::retry);
}

void Autosave::retry() {
  kept_.waiting_to_retry = false;
  commit_next();
}

void Autosave::end_tenure(Tenure tenure) {
  kept_.ended = tenure;
  ++kept_.commit;
  kept_.stream.discard();
  if (std::exchange(kept_.retry_wait, 0) > 0) {
    staff_.directory.send(&Directory::saving_changed, std::optional<std::string>());
  }
}

void Autosave::replaced(const std::string& /*reason*/) {
  // The lost letter may have been the writer's answer. The writer works in order, so writing again is harmless.
  kept_.stream.commit_failed();
  retry();
}

void SaveWriter::write(std::uint64_t commit, const std::shared_ptr<const Changes>& changes) {
  std::optional<std::string> error;
  try {
    if (const auto dropped = commit_changes(*changes, staff_.storage); !dropped.empty()) {
      log::error("A damaged index kept {} of the changed records from being saved. The first is {}", dropped.size(),
                 dropped.front());
    }
  } catch (const LeaseLost& failure) {
    error = failure.what();
    staff_.directory.send(&Directory::lease_lost, changes->leases.begin()->holder);
  } catch (const std::exception& failure) {
    error = failure.what();
  }
  staff_.autosave.send(&Autosave::commit_ended, commit, std::move(error));
}

}  // namespace orrery::actors
