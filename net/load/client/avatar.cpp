#include "net/load/client/avatar.hpp"

#include <algorithm>
#include <utility>

#include "net/protocol/game_event.hpp"
#include "net/protocol/packet_ids.hpp"
#include "worlds/data/blocks.hpp"

namespace orrery::net::load {
namespace {

/// The most that the protocol lets a client ask for.
constexpr float chunks_per_tick = 64;
/// Servers differ in the shape of a view, so after this long without a chunk it is taken to be whole.
constexpr Nanoseconds view_quiet = 3 * second;
constexpr int widest_view_chunks = 32;
constexpr std::size_t varint_bytes = 5;
/// A clock that goes further between two readings has been set, or is another world's.
constexpr std::uint64_t longest_clock_step_ticks = 1200;
/// The game sends the time this often.
constexpr std::uint64_t clock_beat_ticks = 20;
constexpr Nanoseconds clock_overdue = 2 * second;

enum Relative : std::uint8_t { relative_x = 1, relative_y = 2, relative_z = 4 };

GameMode mode_numbered(unsigned number) {
  return static_cast<GameMode>(number & 3U);
}

/// As the heightmap counts it.
bool is_solid(std::int64_t id) {
  if (id < 0 || std::cmp_greater_equal(id, data::block_state_count)) {
    throw MalformedData("a block state is unknown");
  }
  const auto state = static_cast<BlockState>(id);
  return data::blocks_motion(state) || data::has_fluid(state);
}

}  // namespace

void Avatar::receive(const Packet& packet, std::span<const Dimension> dimensions) {
  switch (packet.id<PlayToClient>()) {
    case PlayToClient::rel_entity_move:
    case PlayToClient::entity_move_look:
    case PlayToClient::sync_entity_position:
    case PlayToClient::entity_teleport:
      return commons_.tally.add(Count::moves);
    case PlayToClient::entity_head_rotation:
      return;
    case PlayToClient::spawn_entity:
      ++entities_in_sight_;
      return;
    case PlayToClient::entity_destroy:
      entities_in_sight_ = std::max<std::int64_t>(entities_in_sight_ - packet.fields(varint_bytes).natural(), 0);
      return;
    case PlayToClient::map_chunk:
      return take_chunk(packet);
    case PlayToClient::unload_chunk: {
      const ChunkPos swapped = ChunkPos::unpacked(packet.fields().get<std::uint64_t>());
      return ground_.forget({swapped.z, swapped.x});
    }
    case PlayToClient::chunk_batch_finished:
      return wire_.send(PlayToServer::chunk_batch_received, [](PacketWriter& out) { out.put<float>(chunks_per_tick); });
    case PlayToClient::block_change: {
      PacketReader in = packet.fields();
      const BlockPos at = in.position();
      return change_block(at, in.varint());
    }
    case PlayToClient::multi_block_change:
      return change_section(packet.fields());
    case PlayToClient::player_chat:
    case PlayToClient::profileless_chat:
    case PlayToClient::system_chat:
      if (echo_.is_waiting() && text_of(packet.bytes()).find(said_) != std::string_view::npos) {
        commons_.tally.add(Count::chats);
        echo_.answer(commons_);
      }
      return;
    default:
      return receive_rare(packet, dimensions);
  }
}

void Avatar::receive_rare(const Packet& packet, std::span<const Dimension> dimensions) {
  switch (packet.id<PlayToClient>()) {
    case PlayToClient::login:
      return log_in(packet.fields(), dimensions);
    case PlayToClient::respawn:
      return enter(packet.fields(), dimensions, false);
    case PlayToClient::start_configuration:
      stage_ = Stage::unplaced;
      return;
    case PlayToClient::position:
      return teleport(packet.fields());
    case PlayToClient::update_view_distance:
      server_view_distance_ = packet.fields().varint();
      return;
    case PlayToClient::update_time:
      return read_clock(packet.fields().get<std::int64_t>());
    case PlayToClient::ping_response:
      return pong_.answer(commons_);
    case PlayToClient::acknowledge_player_digging:
      if (packet.fields().varint() >= awaited_sequence_) {
        acknowledgement_.answer(commons_);
      }
      return;
    case PlayToClient::damage_event:
      return commons_.tally.add(Count::hits_taken, packet.fields().varint() == id_ ? 1 : 0);
    case PlayToClient::update_health:
      if (packet.fields().get<float>() <= 0) {
        die();
      }
      return;
    case PlayToClient::death_combat_event:
      return die();
    case PlayToClient::game_state_change:
      if (PacketReader in = packet.fields(); in.get<GameEvent>() == GameEvent::change_game_mode) {
        mode_ = mode_numbered(static_cast<unsigned>(std::clamp(in.finite_float(), 0.0F, 3.0F)));
      }
      return;
    default:
      return;
  }
}

void Avatar::log_in(PacketReader in, std::span<const Dimension> dimensions) {
  id_ = in.get<std::int32_t>();
  in.boolean();  // Hardcore.
  for (int worlds = in.natural(); worlds > 0; --worlds) {
    in.string();
  }
  in.varint();  // The most players.
  server_view_distance_ = in.varint();
  in.varint();  // The simulation distance.
  in.raw(3);    // Three switches.
  enter(in, dimensions, true);
}

void Avatar::enter(PacketReader in, std::span<const Dimension> dimensions, bool afresh) {
  const std::size_t type = in.natural();
  if (type >= dimensions.size()) {
    throw MalformedData("a world is of a dimension type that was never sent");
  }
  const std::string_view world = in.identifier();
  in.get<std::int64_t>();  // The seed's hash.
  mode_ = mode_numbered(in.get<std::uint8_t>());
  // Like the official client, it keeps what it knows when it respawns in the same world.
  if (afresh || world != world_) {
    commons_.tally.add(Count::world_changes, world_.empty() ? 0 : 1);
    world_ = world;
    ground_.enter(world, dimensions[type]);
    entities_in_sight_ = 0;
    clock_.reset();
  }
  stage_ = Stage::unplaced;
  has_said_loaded_ = false;
  holds_dirt_ = false;
  acknowledgement_.withdraw();
  change_.reset();
}

void Avatar::teleport(PacketReader in) {
  const std::int32_t teleport_id = in.varint();
  Vec3 to{in.finite_double(), in.finite_double(), in.finite_double()};
  in.raw(3 * sizeof(double));  // The velocity.
  rotation_ = {in.finite_float(), in.finite_float()};
  const auto relative = in.get<std::uint32_t>();
  to = to + Vec3{(relative & relative_x) != 0 ? position_.x : 0, (relative & relative_y) != 0 ? position_.y : 0,
                 (relative & relative_z) != 0 ? position_.z : 0};
  if (!within_world_limits(to)) {
    throw MalformedData("a teleport leads out of the world");
  }
  position_ = to;
  wire_.send(PlayToServer::teleport_confirm, [&](PacketWriter& out) { out.varint(teleport_id); });
  send_position(true, false);
  if (std::exchange(has_stepped_, false) && stage_ == Stage::playing) {
    commons_.tally.add(Count::corrections);
    ++corrections_;
  } else if (stage_ != Stage::dead) {
    stage_ = Stage::loading;
    arrive_if_ready();
  }
}

void Avatar::take_chunk(const Packet& packet) {
  commons_.tally.add(Count::chunks);
  ground_.take_chunk(packet);
  first_chunk_at_ = first_chunk_at_.value_or(commons_.now);
  last_chunk_at_ = commons_.now;
  arrive_if_ready();
}

void Avatar::arrive_if_ready() {
  const BlockPos feet = block_at(position_);
  if (stage_ != Stage::loading || !ground_.height_at(feet.x, feet.z)) {
    return;
  }
  stage_ = Stage::playing;
  ++arrivals_;
  if (!std::exchange(has_said_loaded_, true)) {
    wire_.send(PlayToServer::player_loaded);
  }
}

bool Avatar::has_whole_view() const {
  const std::size_t side = 2 * std::clamp(std::min(view_distance_, server_view_distance_), 0, widest_view_chunks) + 1;
  return first_chunk_at_ && (ground_.chunk_count() >= side * side || commons_.now - last_chunk_at_ >= view_quiet);
}

void Avatar::change_block(BlockPos at, std::int64_t state) {
  const bool solid = is_solid(state);
  ground_.set_block(at, solid);
  if (change_ && change_->at == at && change_->to_solid == solid) {
    commons_.tally.add(solid ? Count::blocks_placed : Count::blocks_dug);
    change_.reset();
  }
}

void Avatar::change_section(PacketReader in) {
  const auto bits = in.get<std::uint64_t>();
  const auto field = [bits](unsigned above, unsigned width) {
    return 16 * static_cast<std::int32_t>(static_cast<std::int64_t>(bits << above) >> (64 - width));
  };
  const BlockPos corner{field(0, 22), field(44, 20), field(22, 22)};
  for (int left = in.natural(); left > 0; --left) {
    const std::int64_t entry = in.varlong();
    const auto cell = static_cast<int>(entry & 0xfff);
    change_block(corner + BlockPos{cell >> 8, cell & 15, cell >> 4 & 15}, entry >> 12);
  }
}

void Avatar::read_clock(std::int64_t ticks) {
  const auto before = std::exchange(clock_, ClockReading{ticks, commons_.now});
  const std::uint64_t passed = before ? static_cast<std::uint64_t>(ticks) - before->ticks : UINT64_MAX;
  clock_beats_ = clock_beats_ || (passed == clock_beat_ticks && ticks % clock_beat_ticks == 0);
  if (passed <= longest_clock_step_ticks) {
    commons_.tally.server_ticks += static_cast<double>(passed);
    commons_.tally.server_ticks_seconds += static_cast<double>(commons_.now - before->at) / second;
  }
}

/// A world that hangs sends nothing, and that time must count against its rate even if it never goes on.
void Avatar::miss_clock() {
  if (clock_beats_ && clock_ && commons_.now - clock_->at > clock_overdue) {
    const Nanoseconds counted_to = commons_.now - clock_overdue;
    commons_.tally.server_ticks_seconds +=
        static_cast<double>(counted_to - std::exchange(clock_->at, counted_to)) / second;
  }
}

void Avatar::die() {
  if (std::exchange(stage_, Stage::dead) != Stage::dead) {
    commons_.tally.add(Count::deaths);
    ticks_dead_ = 0;
  }
}

}  // namespace orrery::net::load
