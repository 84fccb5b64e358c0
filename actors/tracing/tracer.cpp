#include "actors/tracing/tracer.hpp"

#include <filesystem>

#include "actors/tracing/failed_tick.hpp"
#include "actors/tracing/limits.hpp"
#include "actors/tracing/trace_file.hpp"
#include "actors/tracing/trace_queues.hpp"
#include "runtime/base/log.hpp"
#include "worlds/format/text_codec.hpp"

namespace orrery::actors {
namespace {

/// What it threw, if anything.
std::optional<std::string> error_of(const std::function<void()>& work) {
  try {
    work();
    return std::nullopt;
  } catch (const std::exception& error) {
    return error.what();
  }
}

void write_trace_of(const FailedTick& failed, const TraceSettings& settings) {
  std::filesystem::create_directories(settings.failures_folder());
  // A world that crashed may fail in the same tick and state again.
  std::filesystem::remove(failed.path);
  TraceFile file(failed.path, settings.failures_bytes / 2);
  file.write(
      {std::make_shared<const WorldImage>(replay::rewind(failed.after, *failed.sealed, failed.before)), failed.tick});
  file.end("it holds only the tick that failed");
}

}  // namespace

Tracer::Tracer(Staff& staff) : settings_(staff.settings.traces), queues_(staff.trace_queues) {}

Tracer::~Tracer() {
  or_end_the_process([this] { finish_all("the tracer was replaced"); });
}

void Tracer::start(const WorldInfo& world, const std::string& file, const Done& done) {
  const std::string path = std::filesystem::path(settings_.folder) / file;
  const auto open = [&] {
    // With the inner folder in place, no recording can take its name.
    std::filesystem::create_directories(settings_.failures_folder());
    recordings_[world.id] = {world.name, std::make_unique<TraceFile>(path, settings_.recording_bytes)};
  };
  if (settings_.folder.empty()) {
    done(Error{"This server has no folder for traces"});
  } else if (const auto running = recordings_.find(world.id); running != recordings_.end()) {
    done(Error{fmt::format("World {} is already being recorded to {}", world.name, running->second.file->path())});
  } else if (recordings_.size() >= limits::recordings) {
    done(Error{fmt::format("At most {} worlds can be recorded at once", limits::recordings)});
  } else if (const auto error = error_of(open)) {
    done(Error{fmt::format("Cannot record to {}: {}", path, *error)});
  } else {
    endings_.erase(world.id);
    queues_.open(world.id);
    done(fmt::format("Recording world {} to {}", world.name, path));
  }
}

void Tracer::stop(const WorldInfo& world, const Done& done) {
  if (recordings_.contains(world.id)) {
    done(finish(world.id, write_queued_entries(world.id).value_or("it was stopped")));
  } else if (auto ending = endings_.extract(world.id)) {
    done(std::move(ending.mapped()));
  } else {
    done(Error{fmt::format("World {} is not being recorded", world.name)});
  }
}

void Tracer::write_queue(WorldId world) {
  if (const auto reason = recordings_.contains(world) ? write_queued_entries(world) : std::nullopt) {
    finish_unasked(world, *reason);
  }
}

void Tracer::world_gone(WorldId world, const std::string& reason) {
  if (recordings_.contains(world)) {
    finish_unasked(world, write_queued_entries(world).value_or(reason));
  }
  endings_.erase(world);
}

void Tracer::server_stopping(const std::function<void()>& done) {
  finish_all("the server stopped");
  done();
}

void Tracer::finish_all(const std::string& reason) {
  while (!recordings_.empty()) {
    const WorldId world = recordings_.begin()->first;
    finish_unasked(world, write_queued_entries(world).value_or(reason));
  }
}

std::optional<std::string> Tracer::write_queued_entries(WorldId world) {
  return error_of([&] {
    TraceQueues::Batch batch = queues_.take(world);
    recordings_.at(world).file->write(std::move(batch.entries));
    if (batch.overflowed) {
      throw std::runtime_error("the disk did not keep up with the world");
    }
  });
}

Result<std::string> Tracer::finish(WorldId world, const std::string& reason) {
  queues_.close(world);
  const Recording recording = std::move(recordings_.extract(world).mapped());
  TraceFile& file = *recording.file;
  if (const auto error = error_of([&] { file.end(reason); })) {
    return Error{
        fmt::format("The recording of world {} is cut short, because {}: {}", recording.world, *error, file.path())};
  }
  return fmt::format("The recording of world {} ended after {} tick(s), because {}: {}", recording.world, file.ticks(),
                     reason, file.path());
}

void Tracer::finish_unasked(WorldId world, const std::string& reason) {
  Result<std::string> ending = finish(world, reason);
  log::warning("{}", printable(ending ? *ending : ending.error().message));
  endings_.insert_or_assign(world, std::move(ending));
}

void Tracer::write_failure(const std::shared_ptr<const FailedTick>& failed) {
  const auto error = error_of([&] { write_trace_of(*failed, settings_); });
  const auto untidy = error_of([&] {
    if (error) {
      std::filesystem::remove(failed->path);
    } else {
      prune_traces(settings_.failures_folder(), settings_.failures_bytes, settings_.failures_files);
    }
  });
  --queues_.failures_waiting;
  for (const std::string& line : failed->lines) {
    log::error("{}; {}", line, printable(error ? "no trace, because " + *error : "trace: " + failed->path));
  }
  if (untidy && !error) {
    log::warning("Old traces could not be deleted: {}", printable(*untidy));
  }
}

}  // namespace orrery::actors
