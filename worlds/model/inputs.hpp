#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "worlds/model/actions.hpp"
#include "worlds/model/chunk_demand.hpp"
#include "worlds/model/group_worlds.hpp"
#include "worlds/model/orders.hpp"
#include "worlds/model/records.hpp"

namespace orrery {
struct Column;
struct SharedState;

/// Says which world a message is for, and lets an error name it.
struct WorldAddress {
  WorldId id{};
  std::string name;

  ORRERY_FIELDS(id, name)
};
}  // namespace orrery

/// What the rest of the server asks of a world. These queue up and run in order, each as a unit of work.
namespace orrery::inputs {

struct Acted {
  Uuid player;
  Action action;
  ORRERY_FIELDS(player, action)
};

/// Storage hands a player over.
struct Login {
  Uuid player;
  std::string name;
  Session session;
  /// None for a first login.
  std::optional<PlayerRecord> record;
  ORRERY_FIELDS(player, name, session, record)
};

struct Logout {
  Uuid player;
  ORRERY_FIELDS(player)
};

/// It may come any number of times. A player who comes without a session is logged out on arrival.
struct ParcelArrived {
  std::shared_ptr<const Parcel> parcel;
  std::optional<Session> session;
  ORRERY_FIELDS(parcel, session)
};

/// The receiver has durably taken this parcel and those before it.
struct ParcelsAcknowledged {
  ParcelKey last;
  ORRERY_FIELDS(last)
};

/// The receiver has been durably deleted, and never took this parcel.
struct ParcelRefused {
  ParcelKey parcel;
  std::optional<Session> session;
  ORRERY_FIELDS(parcel, session)
};

/// The world is being deleted. From now on its players go to `refuge`, and travellers go back.
struct Evacuate {
  WorldId refuge{};
  ORRERY_FIELDS(refuge)
};

/// The server is stopping: tickets no longer keep the world awake.
struct Stop {
  ORRERY_FIELDS()
};

/// The directory may have missed reports, and the world some inputs. It says who is here, and what it has sent.
struct RollCall {
  std::uint64_t number = 0;
  ORRERY_FIELDS(number)
};

}  // namespace orrery::inputs

/// What the actors that work for a world send back. A tick takes these in before its queue of inputs.
namespace orrery::results {

struct LoadedChunk {
  ChunkPos at;
  /// Null if a record is damaged.
  std::shared_ptr<const Column> column;
  ChunkContents contents;
  ORRERY_FIELDS(at, column, contents)
};

struct ChunksLoaded {
  WorldAddress world;
  std::vector<LoadedChunk> chunks;
  ORRERY_FIELDS(world, chunks)
};

/// This snapshot and those before it are durable.
struct SaveCommitted {
  std::uint64_t number = 0;
  ORRERY_FIELDS(number)
};

struct IdleChunk {
  ChunkPos at;
  /// Changes whenever the chunk is written to or asked for.
  std::uint64_t stamp = 0;
  ORRERY_FIELDS(at, stamp)
};

/// Goes out as a request, and comes back as the permit once the snapshot that holds these chunks is durable.
struct Unload {
  std::uint64_t after_save = 0;
  std::vector<IdleChunk> chunks;
  ORRERY_FIELDS(after_save, chunks)
};

struct SharedUpdated {
  std::shared_ptr<const SharedState> replica;
  ORRERY_FIELDS(replica)
};

}  // namespace orrery::results

namespace orrery {

using Input =
    std::variant<inputs::Acted, inputs::Login, inputs::Logout, Order, inputs::ParcelArrived,
                 inputs::ParcelsAcknowledged, inputs::ParcelRefused, inputs::Evacuate, inputs::Stop, inputs::RollCall>;

using IoResult = std::variant<results::SharedUpdated, results::SaveCommitted, results::ChunksLoaded, ChunkDemand,
                              results::Unload, GroupWorlds>;

/// All that enters a world in one tick. With the state before it, it decides the state after it.
struct TickInputs {
  WorldAddress world;
  /// The server's own count of ticks.
  std::uint64_t cycle = 0;
  std::vector<IoResult> results;
  std::vector<Input> inputs;
  /// Only inputs, light and players run.
  bool frozen = false;

  ORRERY_FIELDS(world, cycle, results, inputs, frozen)
};

}  // namespace orrery
