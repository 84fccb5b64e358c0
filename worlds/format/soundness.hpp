#pragma once

// What a record must be besides well formed: the invariants that the simulation relies on without checking them. Each
// function throws MalformedData, naming the cause. Only what Orrery never writes is refused.

namespace orrery {

struct ChunkContents;
struct PlayerRecord;
struct ScoreboardRecord;
struct ServerRecord;
struct SharedState;
struct WorldInfo;
struct WorldRecord;

namespace results {
struct LoadedChunk;
}

void check_sound(const ChunkContents& contents);
void check_sound(const PlayerRecord& record);
void check_sound(const ScoreboardRecord& record);
void check_sound(const ServerRecord& record);
void check_sound(const SharedState& state);
void check_sound(const WorldInfo& world);
void check_sound(const WorldRecord& record);

/// That a chunk's records, each sound by itself, fit this place in this world.
void check_belongs(const results::LoadedChunk& chunk, const WorldInfo& world);

}  // namespace orrery
