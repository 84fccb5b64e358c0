#include "tests/worlds/replay/recorded_world.hpp"

#include "worlds/replay/trace_writer.hpp"

namespace orrery::testing {

RecordedWorld::RecordedWorld() {
  host.on_inputs = [this](const TickInputs& inputs) { admitted_ = inputs; };
  start_recording();
}

void RecordedWorld::start_recording() {
  trace = {std::make_shared<const WorldImage>(host.world().image())};
}

Uuid RecordedWorld::join(const std::string& name) {
  const Uuid player = host.log_in(name, ++logins_);
  tick(4);
  act(player, actions::ConfirmTeleport{view().get<ClientSync>(view().entity_with(player)).teleport_id});
  act(player, actions::Loaded{});
  tick(3);
  return player;
}

void RecordedWorld::order(Task task, std::optional<Uuid> player) {
  host.send(Order{RequestId{1}, player, std::make_shared<const Task>(std::move(task))});
}

void RecordedWorld::break_sneaking(Uuid player) {
  host.world().edit([player](Tx& tx) { tx.erase<Stance>(tx.entity_with(player)); });
  trace.emplace_back(std::make_shared<const WorldImage>(host.world().image()));
}

void RecordedWorld::tick(int count) {
  for (int index = 0; index < count; ++index) {
    carried_in = host.world().carryover();
    const TickOutputs outputs = host.tick();
    sealed = outputs.sealed;
    trace.emplace_back(replay::trace_tick(std::move(admitted_), outputs, host.world().digest()));
    failures.insert(failures.end(), outputs.failures.begin(), outputs.failures.end());
    for (const Report& report : outputs.reports) {
      const auto* sent = std::get_if<reports::ParcelSent>(&report);
      if (sent != nullptr && sent->parcel->destination.world == view().info().id) {
        host.deliver(sent->parcel);
      }
    }
  }
}

Bytes encode_trace(const std::vector<replay::TraceEntry>& entries, std::size_t entries_per_block) {
  Bytes bytes;
  replay::TraceWriter writer([&bytes](ByteSpan block) { ByteWriter(bytes).raw(block); });
  for (std::size_t index = 0; index < entries.size(); ++index) {
    writer.add(entries[index]);
    if ((index + 1) % entries_per_block == 0) {
      writer.flush();
    }
  }
  writer.end("it was stopped");
  return bytes;
}

Result<replay::Outcome> resimulate(ByteSpan trace) {
  return replay::resimulate([&trace](std::span<std::uint8_t> buffer) {
    const std::size_t size = std::min(buffer.size(), trace.size());
    std::copy_n(trace.begin(), size, buffer.begin());
    trace = trace.subspan(size);
    return size;
  });
}

std::string verdict_on(ByteSpan trace) {
  const auto outcome = resimulate(trace);
  if (!outcome) {
    return outcome.error().message;
  }
  const auto& difference = outcome->difference;
  return difference ? "tick " + std::to_string(difference->tick) + " differs in " + difference->what : "matches";
}

}  // namespace orrery::testing
