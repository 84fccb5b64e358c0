#include "net/gateway/switchboard.hpp"

#include <algorithm>
#include <chrono>

#include "runtime/base/overloaded.hpp"

namespace orrery::net {
namespace {

/// Their bytes are still in the cache when they are written.
constexpr std::size_t most_sent_together = 32;

std::int64_t unix_time_ms() {
  using namespace std::chrono;
  return duration_cast<milliseconds>(system_clock::now().time_since_epoch()).count();
}

/// Slices that follow each other in a blob become one piece.
void gather(const Delivery& delivery, const Recipient& recipient, std::vector<ByteSpan>& pieces) {
  pieces.clear();
  const Slice* previous = nullptr;
  for (const Slice& slice : recipient.slices) {
    if (previous != nullptr && previous->blob == slice.blob && previous->offset + previous->size == slice.offset) {
      pieces.back() = {pieces.back().data(), pieces.back().size() + slice.size};
    } else {
      pieces.push_back(ByteSpan(*delivery.blobs[slice.blob]).subspan(slice.offset, slice.size));
    }
    previous = &slice;
  }
}

}  // namespace

Switchboard::Switchboard(GatewaySettings settings, Accounts* accounts, std::size_t max_connections)
    : commons_{.settings = std::move(settings), .accounts = accounts},
      max_connections_(max_connections),
      read_buffer_(limits::read_bytes) {}

void Switchboard::with(ConnectionId id, auto&& act) {
  if (const auto place = lines_.find(id); place != lines_.end()) {
    act(*place->second.connection);
    settle(place);
  }
}

void Switchboard::for_each_presence(auto&& act) {
  for (auto& [id, line] : lines_) {
    if (Presence* presence = line.connection->presence()) {
      act(id, *presence);
    }
  }
}

void Switchboard::open(ConnectionId id, std::unique_ptr<Socket> socket, Peer peer) {
  auto connection = std::make_unique<Connection>(id, std::move(socket), std::move(peer.address), commons_);
  settle(lines_.emplace(id, Line{std::move(connection), std::move(peer.origin)}).first);
  if (lines_.size() > max_connections_) {
    make_room("the limit on open files is near");
  } else if (pending_.size() > limits::pending_connections) {
    make_room("too many connections have not logged in");
  }
}

bool Switchboard::make_room(const std::string& cause) {
  const auto id = pending_.most_expendable();
  if (!id) {
    commons_.stranger_log.write("Cannot accept a connection: " + cause, commons_.now_ms);
    return false;
  }
  with(*id, [&](Connection& connection) { connection.refuse({literal("The server is too busy"), cause}); });
  if (const auto place = lines_.find(*id); place != lines_.end()) {
    erase(place);
  }
  return true;
}

void Switchboard::serve(ConnectionId id) {
  with(id, [this](Connection& connection) { connection.serve(read_buffer_); });
}

void Switchboard::advance() {
  for (auto& [id, line] : lines_) {
    line.connection->advance();
  }
  commons_.roster.advance(commons_.now_ms);
  spread_list_news();
  settle_all();
  commons_.player_log.catch_up(commons_.now_ms);
  commons_.stranger_log.catch_up(commons_.now_ms);
}

void Switchboard::take_account(ConnectionId id, AccountAnswer answer) {
  with(id, [&](Connection& connection) { connection.take_account(std::move(answer)); });
}

void Switchboard::apply(const std::vector<GatewayOrder>& orders) {
  for (const GatewayOrder& order : orders) {
    carry_out(order);
    spread_list_news();
  }
  settle_all();
}

void Switchboard::carry_out(const GatewayOrder& order) {
  const Overloaded by_kind{
      [this](const to_gateway::Allow& allow) {
        with(allow.connection, [&](Connection& connection) { connection.allow(allow); });
      },
      [this](const to_gateway::Kick& kick) {
        with(kick.connection, [&](Connection& connection) { connection.refuse({kick.reason}); });
      },
      [this](const to_gateway::List& list) {
        if (find_enrolled(list.connection) != nullptr) {
          commons_.roster.list(list.connection);
        }
      },
      [this](const to_gateway::SetGameMode& change) {
        if (find_enrolled(change.connection) != nullptr) {
          commons_.roster.set_mode(change.connection, change.mode);
        }
      },
      [this](const to_gateway::SetPermission& change) {
        if (Presence* presence = find_presence(change.connection)) {
          presence->set_permission(change.level);
        }
      },
      [this](const to_gateway::PlayerChat& words) { chat(words); },
      [this](const to_gateway::SystemMessage& message) { announce(message); },
      [this](const to_gateway::Frames& frames) { show(frames); },
      [this](const to_gateway::ScoreboardNamed& named) { commons_.scoreboard_names = named.names; },
      [this](const to_gateway::CommandsAdded& added) {
        commons_.commands = std::make_unique<KnownCommands>(added.commands);
        for_each_presence([](ConnectionId /*id*/, Presence& presence) { presence.send_commands(); });
      },
      [this](const to_gateway::WorldNamed& world) { name_world(world); },
      [this](const to_gateway::WorldsNamed& all) { commons_.world_names = {all.names.begin(), all.names.end()}; },
      [this](const to_gateway::Transfer& transfer) {
        with(transfer.connection, [&](Connection& connection) { connection.transfer(transfer); });
      },
      [this](const to_gateway::ShowGuest& shown) { commons_.roster.show(shown.guest); },
      [this](const to_gateway::HideGuest& hidden) { commons_.roster.hide(hidden.connection, commons_.now_ms); },
      [this](const to_gateway::GuestsOf& guests) { commons_.roster.show_only(guests, commons_.now_ms); },
  };
  std::visit(by_kind, order);
}

void Switchboard::chat(const to_gateway::PlayerChat& chat) {
  if (!commons_.roster.shows(chat.sender)) {
    // A client shows an error in place of a message whose sender it does not know.
    return announce({.message = translate("chat.type.text", {chat.name, literal(chat.message)})});
  }
  const ChatPacket packet(chat.sender, chat.name, chat.message, unix_time_ms());
  for_each_presence([&](ConnectionId /*id*/, Presence& presence) { presence.show_chat(packet); });
}

void Switchboard::announce(const to_gateway::SystemMessage& message) {
  Bytes frame;
  write_system_message(frame, message.message);
  if (!message.connection) {
    for_each_presence([&](ConnectionId id, Presence& presence) {
      if (presence.has_entered() || commons_.roster.is_listed(id)) {
        presence.show_system_message(frame);
      }
    });
  } else if (Presence* presence = find_presence(*message.connection)) {
    presence->show_system_message(frame);
  }
}

void Switchboard::show(const to_gateway::Frames& order) {
  for (const ConnectionId id : order.connections) {
    if (Presence* presence = find_presence(id); presence != nullptr && !presence->show_frames(order.frames)) {
      with(id, [](Connection& connection) { connection.refuse({literal("Joining took too long")}); });
    }
  }
}

void Switchboard::name_world(const to_gateway::WorldNamed& world) {
  if (world.exists) {
    commons_.world_names.insert(world.name);
  } else {
    commons_.world_names.erase(world.name);
  }
}

void Switchboard::spread_list_news() {
  if (const Bytes news = commons_.roster.take_news(); !news.empty()) {
    for_each_presence([&](ConnectionId /*id*/, Presence& presence) { presence.show_list_news(news); });
  }
}

void Switchboard::deliver(const Delivery& delivery) {
  // First, so that the news leaves in the same write as the world's packets.
  for (const auto& [connection, player] : delivery.cast) {
    commons_.roster.expect(connection, player, commons_.now_ms);
  }
  for (const Recipient& recipient : delivery.recipients) {
    const Presence* presence = recipient.entrance ? find_presence(recipient.connection) : nullptr;
    if (presence != nullptr && presence->accepts(recipient)) {
      commons_.roster.set_mode(recipient.connection, recipient.entrance->mode);
    }
  }
  spread_list_news();
  std::vector<ConnectionId> to_encrypt;
  for (const Recipient& recipient : delivery.recipients) {
    const auto place = lines_.find(recipient.connection);
    if (place == lines_.end()) {
      continue;
    }
    gather(delivery, recipient, pieces_);
    place->second.connection->deliver(recipient, pieces_);
    if (place->second.connection->channel().has_bytes_to_encrypt()) {
      to_encrypt.push_back(recipient.connection);
    } else {
      settle(place);
    }
    if (to_encrypt.size() == most_sent_together) {
      send_together(std::exchange(to_encrypt, {}));
    }
  }
  send_together(to_encrypt);
}

void Switchboard::send_together(std::span<const ConnectionId> ids) {
  std::vector<Encryptor::Job> jobs;
  for (const ConnectionId id : ids) {
    if (Channel& channel = lines_.at(id).connection->channel(); channel.has_bytes_to_encrypt()) {
      jobs.push_back(channel.take_bytes_to_encrypt());
    }
  }
  Encryptor::apply(jobs);
  for (const ConnectionId id : ids) {
    with(id, [](Connection& /*connection*/) {});
  }
}

void Switchboard::dismiss_all(const Text& reason) {
  for (auto& [id, line] : lines_) {
    line.connection->dismiss(reason);
  }
  settle_all();
}

std::vector<GatewayEvent> Switchboard::take_events() {
  if (std::vector<Guest> changed = commons_.roster.take_changed(); node() != NodeId::alone) {
    std::ranges::move(changed, std::back_inserter(commons_.events));
  }
  ++commons_.takings;
  commons_.has_urgent_event = false;
  std::vector<GatewayEvent> next;
  next.reserve(std::min(commons_.events.size() * 2, lines_.size() * 2));
  return std::exchange(commons_.events, std::move(next));
}

bool Switchboard::is_idle() const {
  return lines_.empty() && commons_.roster.empty() && !commons_.player_log.is_behind() &&
         !commons_.stranger_log.is_behind();
}

Connection* Switchboard::find_enrolled(ConnectionId id) {
  const auto place = lines_.find(id);
  return place != lines_.end() && place->second.connection->is_enrolled() ? place->second.connection.get() : nullptr;
}

Presence* Switchboard::find_presence(ConnectionId id) {
  Connection* connection = find_enrolled(id);
  return connection != nullptr ? connection->presence() : nullptr;
}

Switchboard::Lines::iterator Switchboard::settle(Lines::iterator place) {
  auto& [id, line] = *place;
  if (!line.connection->settle()) {
    return erase(place);
  }
  if (const bool pending = !line.connection->is_enrolled(); std::exchange(line.pending, pending) != pending) {
    pending ? pending_.add(line.origin, id) : pending_.remove(line.origin, id);
  }
  return ++place;
}

Switchboard::Lines::iterator Switchboard::erase(Lines::iterator place) {
  pending_.remove(place->second.origin, place->first);
  return lines_.erase(place);
}

void Switchboard::settle_all() {
  for (auto place = lines_.begin(); place != lines_.end();) {
    place = settle(place);
  }
}

}  // namespace orrery::net
