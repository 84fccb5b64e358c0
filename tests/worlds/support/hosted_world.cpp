#include "tests/worlds/support/hosted_world.hpp"

#include "runtime/tick/hasher.hpp"
#include "worlds/format/save_reader.hpp"
#include "worlds/generation/contents/new_chunk.hpp"
#include "worlds/generation/generator.hpp"

namespace orrery::testing {

WorldInfo world_info(std::uint32_t id, const std::string& generator, const std::string& group) {
  const std::string name = id == 1 ? "overworld" : "world_" + std::to_string(id);
  return {WorldId{id}, name, generator, std::string(dimension_type_of(generator).value()), 42, group};
}

Uuid uuid_of(const std::string& name) {
  return {Hasher::of(name), Hasher::of(name, 1)};
}

HostedWorld::HostedWorld(TestStorage& storage, WorldInfo info, WorldRules rules)
    : storage_(storage), info_(std::move(info)), world_(info_, rules, read_world(storage, info_.id)) {}

Uuid HostedWorld::log_in(const std::string& name, int connection) {
  const Uuid uuid = uuid_of(name);
  sessions_[uuid] = {static_cast<ConnectionId>(connection), connection, 1, {.view_distance = 8}};
  send(inputs::Login{uuid, name, sessions_[uuid], read_player(storage_, uuid)});
  return uuid;
}

void HostedWorld::deliver(const std::shared_ptr<const Parcel>& parcel) {
  inputs::ParcelArrived arrived{parcel};
  if (const auto session = sessions_.find(parcel->traveller.identity->uuid); session != sessions_.end()) {
    ++session->second.visit;
    arrived.session = session->second;
  }
  send(std::move(arrived));
}

TickOutputs HostedWorld::tick(TickObserver* observer) {
  TickObserver nobody;
  next_.world = {info_.id, info_.name};
  next_.frozen = frozen;
  const std::uint64_t cycle = ++next_.cycle;
  if (on_inputs) {
    on_inputs(next_);
  }
  TickOutputs outputs = world_.tick(std::exchange(next_, {.cycle = cycle}), observer != nullptr ? *observer : nobody);

  results::ChunksLoaded loaded{{info_.id, info_.name}};
  std::map<ChunkPos, std::shared_ptr<const generation::Draft>> drafts;
  const auto draft_at = [&](ChunkPos at) { return drafts[at] ? drafts[at] : drafts[at] = draft_of(info_, at); };
  for (const ChunkPos at : outputs.chunks_to_load) {
    try {
      results::LoadedChunk chunk = read_saved_chunk(storage_, info_, at);
      const ChunkContents& saved = chunk.contents;
      if (!chunk.column && !(saved.entities.empty() && saved.block_entities.empty() && saved.timers.empty())) {
        chunk.column = generate(info_, at, draft_at);
      } else if (!chunk.column) {
        chunk = new_chunk(info_, at, draft_at);
        keep_contents(chunk);
      }
      loaded.chunks.push_back(std::move(chunk));
    } catch (const MalformedData&) {
      loaded.chunks.push_back({at});
    }
  }
  answer(std::move(loaded));
  if (outputs.snapshot) {
    uncommitted_.absorb(changes_to_save(outputs.snapshot));
    last_snapshot_ = outputs.snapshot->number;
  }
  if (outputs.unload) {
    unloads_.push_back(*outputs.unload);
  }
  if (!saving_stalled) {
    commit();
  }
  return outputs;
}

void HostedWorld::keep_contents(const results::LoadedChunk& chunk) {
  if (!chunk.contents.natives.empty() || !chunk.contents.block_entities.empty()) {
    storage_.commit(changes_to_keep(info_.id, chunk.at, *chunk.column, chunk.contents).encoded_for(storage_));
  }
}

void HostedWorld::commit() {
  if (!uncommitted_.empty()) {
    storage_.commit(std::exchange(uncommitted_, {}).encoded());
    answer(results::SaveCommitted{last_snapshot_});
  }
  for (results::Unload& permit : std::exchange(unloads_, {})) {
    answer(std::move(permit));
  }
}

}  // namespace orrery::testing
