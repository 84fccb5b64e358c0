// An input is the body of a trace's one block, which is sealed here so that mutations get past the checksum. It is read
// to its end or its refusal, and not simulated.

#include <algorithm>

#include "tests/faults/fuzz/harness/seed_tools.hpp"
#include "tests/faults/fuzz/harness/target.hpp"
#include "tests/worlds/support/hosted_world.hpp"
#include "worlds/commands/tasks.hpp"
#include "worlds/format/envelope.hpp"
#include "worlds/generation/generator.hpp"
#include "worlds/replay/trace_reader.hpp"

namespace orrery::fuzz {
namespace {

using namespace replay;

Bytes trace_of(ByteSpan body) {
  const Bytes record = seal_record(body);
  const auto length = static_cast<std::uint32_t>(record.size());
  Bytes trace;
  ByteWriter out(trace);
  out.raw(bytes_of(trace_magic));
  out.put<std::uint16_t>(trace_version);
  out.put<std::uint32_t>(length);
  out.put<std::uint32_t>(~length);
  out.raw(record);
  return trace;
}

bool reads_to_its_end(ByteSpan rest) {
  TraceReader reader([&rest](std::span<std::uint8_t> buffer) {
    const std::size_t size = std::min(buffer.size(), rest.size());
    std::copy_n(rest.begin(), size, buffer.begin());
    rest = rest.subspan(size);
    return size;
  });
  return decodes([&] {
    while (reader.next()) {
    }
  });
}

}  // namespace

std::vector<Bytes> seeds() {
  const WorldInfo world = testing::world_info(1);
  const parts::Start start{.store = {.info = world}, .tables = {"blocks"}, .digests = {1}};
  parts::Tick tick{.unloaded = {{1, 2}}, .digests = {2}};
  tick.inputs.inputs = {inputs::Login{.name = "Alex"}, inputs::Acted{{}, actions::SetCreativeSlot{1, ornate_stack()}},
                        Order{.task = std::make_shared<const Task>(Task{tasks::Fill{}})}};
  const parts::Terrain terrain{{{{}, generate(world, {})}}};
  return {open_record(encode_block(0, {start, tick, parts::End{"it was stopped"}})),
          open_record(encode_block(0, {terrain, start, parts::End{}}))};
}

bool run(ByteSpan input) {
  return reads_to_its_end(trace_of(input));
}

}  // namespace orrery::fuzz
