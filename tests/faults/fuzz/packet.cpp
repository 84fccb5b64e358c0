// An input is one byte of options, then what one client sends, in pieces. A piece is a packet, or with `raw` any bytes.
// What the client does reaches a real world, and what the world's replicator makes of it comes back.

#include "net/protocol/login_packets.hpp"
#include "tests/faults/fuzz/harness/packet_seeds.hpp"
#include "tests/faults/fuzz/harness/seed_tools.hpp"
#include "tests/faults/fuzz/harness/target.hpp"
#include "tests/faults/fuzz/harness/watched_world.hpp"
#include "tests/net/gateway/rig.hpp"
#include "worlds/format/save_reader.hpp"
#include "worlds/shared/shared_state.hpp"

namespace orrery::fuzz {
namespace {

using namespace net;

constexpr std::size_t max_pieces = 32;

class Conversation : test::Rig {
 public:
  explicit Conversation(PacketOptions options)
      : options_(options),
        client_(options.start == PacketOptions::Start::play            ? join("Alex", highest_permission_level)
                : options.start == PacketOptions::Start::configuration ? log_in("Alex")
                                                                       : connect()) {
    board.take_events();
  }

  /// False once the connection has ended.
  bool send(ByteSpan piece) {
    client_.send_bytes(options_.raw ? Bytes(piece.begin(), piece.end()) : client_.frame(piece));
    for (const GatewayEvent& event : board.take_events()) {
      std::visit([this](const auto& happened) { take(happened); }, event);
    }
    if (world_) {
      board.deliver(world_->tick(std::exchange(updates_, {})));
    }
    while (client_.receive()) {
    }
    return !client_.pipe.finished && !client_.pipe.closed;
  }

  /// False if the client was refused.
  bool finish() {
    if (world_) {
      world_->host().send(inputs::Logout{player_});
      world_->tick();
      world_->check_digest();
      // Whatever a client has done, it can log in again.
      read_player(storage_, player_);
    }
    if (log().find("Internal server error") != std::string::npos) {
      throw std::logic_error(log());
    }
    return log().empty();
  }

 private:
  void TestBody() override {}

  void take(const auto& /*other*/) {}
  void take(const ViewerUpdate& update) { updates_.push_back(update); }

  void take(const from_gateway::LoginRequested& /*login*/) {
    if (!client_.pipe.finished) {
      order(to_gateway::Allow{client_.id, 1});
      client_.read_success();
    }
  }

  void take(const from_gateway::Acted& acted) {
    if (!world_) {
      world_.emplace(storage_, testing::world_info(1), options_.creative ? GameMode::creative : GameMode::survival);
      player_ = world_->join("Alex");
    }
    world_->host().send(inputs::Acted{player_, acted.action});
  }

  PacketOptions options_;
  test::PipeClient& client_;
  testing::TestStorage storage_;
  /// Most inputs never need one.
  std::optional<WatchedWorld> world_;
  Uuid player_;
  std::vector<ViewerUpdate> updates_;
};

}  // namespace

std::vector<Bytes> seeds() {
  return packet_seeds();
}

bool run(ByteSpan input) {
  if (input.empty()) {
    return false;
  }
  const PacketOptions options = PacketOptions::from(input[0]);
  const std::vector<ByteSpan> pieces = split(input.subspan(1), piece_separator);
  if (pieces.size() > max_pieces) {
    return false;
  }
  Conversation conversation(options);
  for (const ByteSpan piece : pieces) {
    // A connection reads this one only where accounts are checked, which takes a service.
    decodes([&] { decode_key_answer(piece); });
    const bool can_frame = options.raw || decodes([&] { ByteReader(piece).varint(); });
    if (!can_frame || !conversation.send(piece)) {
      break;
    }
  }
  return conversation.finish();
}

}  // namespace orrery::fuzz
