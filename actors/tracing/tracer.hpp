#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>

#include "actors/staff.hpp"
#include "runtime/base/result.hpp"

namespace orrery::actors {

class TraceFile;
struct FailedTick;

/// Encodes traces and waits for the disk, off every tick. Whatever goes wrong here ends one trace and nothing else.
class Tracer : public Actor {
 public:
  /// Takes a line for the operator. It is called on this actor's thread, so it should only send a message.
  using Done = std::function<void(Result<std::string>)>;

  explicit Tracer(Staff& staff);
  /// Completes the recordings that are still open.
  ~Tracer() override;

  /// A relative `file` is in the trace folder. The recording begins with the world's next tick.
  void start(const WorldInfo& world, const std::string& file, const Done& done);
  /// Answers once the file is complete, or says how the last recording ended by itself.
  void stop(const WorldInfo& world, const Done& done);
  void write_queue(WorldId world);
  void world_gone(WorldId world, const std::string& reason);
  void server_stopping(const std::function<void()>& done);

  /// Logs the tick's failures once their trace can be read.
  void write_failure(const std::shared_ptr<const FailedTick>& failed);

 private:
  struct Recording {
    std::string world;
    std::unique_ptr<TraceFile> file;
  };

  /// Gives the reason if the recording cannot go on.
  std::optional<std::string> write_queued_entries(WorldId world);
  Result<std::string> finish(WorldId world, const std::string& reason);
  void finish_unasked(WorldId world, const std::string& reason);
  void finish_all(const std::string& reason);

  const TraceSettings& settings_;
  TraceQueues& queues_;
  std::map<WorldId, Recording> recordings_;
  /// Of those that ended by themselves, kept for `stop`.
  std::map<WorldId, Result<std::string>> endings_;
};

}  // namespace orrery::actors
