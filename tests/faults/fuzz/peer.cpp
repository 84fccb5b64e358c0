// An input is what another node can send. Its first byte says which kind.

#include "actors/cluster/consignments.hpp"
#include "actors/cluster/deliveries.hpp"
#include "actors/cluster/links/frames.hpp"
#include "actors/cluster/links/greeting.hpp"
#include "actors/cluster/messages.hpp"
#include "tests/faults/fuzz/harness/seed_tools.hpp"
#include "tests/faults/fuzz/harness/target.hpp"
#include "worlds/commands/tasks.hpp"
#include "worlds/shared/shared_state.hpp"

namespace orrery::fuzz {
namespace {

using namespace actors;

enum class Kind : std::uint8_t { post, delivery, consignment, greeting, stream };

void read_post(ByteSpan bytes) {
  const Bytes again = encode_post(decode_post(bytes));
  require(decodes([&] { decode_post(again); }), "a post that was read can be passed on");
}

void read_delivery(ByteSpan bytes) {
  const net::Delivery delivery = decode_delivery(bytes);
  for (const net::Recipient& recipient : delivery.recipients) {
    for (const net::Slice& slice : recipient.slices) {
      require(std::size_t{slice.offset} + slice.size <= delivery.blobs.at(slice.blob)->size(),
              "a slice is in its blob");
    }
  }
}

void read_consignment(ByteSpan bytes) {
  consignments::decode(bytes);
}

void read_greeting(ByteSpan bytes) {
  check_greeting(decode_greeting(bytes), {NodeId{2}, "b"}, "1.0");
}

void read_stream(ByteSpan bytes) {
  constexpr std::size_t limit_bytes = 64;
  FrameSplitter splitter;
  MessageJoiner joiner(limit_bytes);
  for (const ByteSpan piece : split(bytes, "|#|")) {
    splitter.feed(piece);
    while (const auto frame = splitter.next()) {
      require(joiner.add(*frame).value_or(Bytes()).size() <= limit_bytes, "a message keeps to its limit");
    }
  }
}

Bytes tagged(Kind kind, Bytes bytes) {
  bytes.insert(bytes.begin(), static_cast<std::uint8_t>(kind));
  return bytes;
}

Post from_the_seat() {
  const std::vector<Input> inputs{inputs::Login{.name = "Alex"},
                                  inputs::Acted{{}, actions::SetCreativeSlot{1, ornate_stack()}},
                                  Order{.task = std::make_shared<const Task>(Task{tasks::Fill{}})}};
  const std::vector<net::GatewayOrder> orders{net::to_gateway::Kick{{}, literal("no")},
                                              net::to_gateway::GuestsOf{NodeId{1}, {{}}},
                                              net::to_gateway::Transfer{{}, "b", 1}};
  return {1,
          {to_node::Summons{Lease{}}, to_node::Shared{std::make_shared<const SharedState>()}, to_node::Wake{},
           to_node::Inputs{.inputs = inputs, .viewer_updates = {{}}}, to_node::Orders{orders}, to_node::Errand{}}};
}

Post to_the_seat() {
  const std::vector<Report> reports{reports::Residents{1, {{}}}, reports::Chatted{{}, "hi"}, reports::OrderMissed{}};
  return {.to_seat = {to_seat::Hello{Duty::draining, {{}}, {{.guest = net::Guest{}}}},
                      to_seat::Reported{.reports = reports}, to_seat::Load{{{}}}, to_seat::Erased{},
                      to_seat::Events{{net::from_gateway::LoginRequested{}, net::from_gateway::Missed{}}},
                      to_seat::Command{1, "list"}}};
}

}  // namespace

std::vector<Bytes> seeds() {
  const net::Delivery delivery{{std::make_shared<const Bytes>(8)},
                               {{.entrance = net::Entrance{"east", "overworld"}, .slices = {{0, 1, 4}, {0, 3, 5}}}},
                               {{ConnectionId{1}, {{2, 3}, "Alex"}}}};
  const ReplicationNotes notes{Bytes(3), {{ConnectionId{1}, {}}}};
  const Bytes greeting = encode_greeting({"1.0", {NodeId{1}, "a"}, {NodeId{2}, "b"}});
  Bytes stream;
  append_frame(stream, {FrameKind::piece, 1, greeting});
  append_frame(stream, {FrameKind::last_piece, 1, greeting});
  return {
      tagged(Kind::post, encode_post(from_the_seat())),
      tagged(Kind::post, encode_post(to_the_seat())),
      tagged(Kind::delivery, encode_delivery(delivery)),
      tagged(Kind::consignment, consignments::encode({1, consignments::Image{{1, 2}, {{3, 4}}, 5, 6, notes, {{}}}})),
      tagged(Kind::greeting, greeting),
      tagged(Kind::stream, stream)};
}

bool run(ByteSpan input) {
  constexpr std::array readers{read_post, read_delivery, read_consignment, read_greeting, read_stream};
  return !input.empty() && decodes([&] { readers.at(input[0] % readers.size())(input.subspan(1)); });
}

}  // namespace orrery::fuzz
