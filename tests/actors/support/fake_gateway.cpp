#include "tests/actors/support/fake_gateway.hpp"

#include "net/protocol/packet_ids.hpp"
#include "runtime/base/overloaded.hpp"
#include "tests/worlds/support/hosted_world.hpp"
#include "worlds/format/text_codec.hpp"

namespace orrery::testing {

void FakeGateway::queue(net::GatewayEvent event) {
  events_.push_back(std::move(event));
  wake_();
}

ConnectionId FakeGateway::connect(const std::string& name) {
  const std::lock_guard lock(mutex_);
  const ConnectionId connection = net::connection_id(node_, clients_.size() + 1);
  clients_[connection].name = name;
  queue(net::from_gateway::LoginRequested{connection, uuid_of(name), name});
  if (node_ != NodeId::alone) {
    queue(net::Guest{connection});
  }
  return connection;
}

void FakeGateway::disconnect(ConnectionId connection) {
  const std::lock_guard lock(mutex_);
  if (!std::exchange(clients_.at(connection).gone, true)) {
    queue(net::from_gateway::Disconnected{connection});
  }
}

void FakeGateway::act(ConnectionId connection, Action action) {
  const std::lock_guard lock(mutex_);
  reactions_[connection].emplace_back(net::from_gateway::Acted{connection, std::move(action)});
}

FakeClient FakeGateway::client(ConnectionId connection) const {
  const std::lock_guard lock(mutex_);
  return clients_.at(connection);
}

std::set<ConnectionId> FakeGateway::guests() const {
  const std::lock_guard lock(mutex_);
  return guests_;
}

std::size_t FakeGateway::times_heard(const std::string& words) const {
  const std::lock_guard lock(mutex_);
  return chat_.count(words);
}

void FakeGateway::on_event(std::function<void()> wake) {
  const std::lock_guard lock(mutex_);
  wake_ = std::move(wake);
}

std::vector<net::GatewayEvent> FakeGateway::take_events() {
  const std::lock_guard lock(mutex_);
  std::vector<net::GatewayEvent> events;
  for (auto& [connection, reactions] : std::exchange(reactions_, {})) {
    events.insert(events.end(), reactions.begin(), reactions.end());
  }
  events.insert(events.end(), events_.begin(), events_.end());
  events_.clear();
  return events;
}

void FakeGateway::post(std::vector<net::GatewayOrder> orders) {
  const std::lock_guard lock(mutex_);
  if (--posts_to_throw_ == 0) {
    throw std::runtime_error("injected fault");
  }
  using namespace net::to_gateway;
  const Overloaded obey{
      [&](const Allow& allow) {
        if (!clients_.at(allow.connection).gone) {
          queue(net::from_gateway::ReadyToPlay{allow.connection});
        }
      },
      [&](const Kick& kick) {
        clients_.at(kick.connection).kicked = kick.reason.content;
        disconnect(kick.connection);
      },
      [&](const Transfer& transfer) {
        clients_.at(transfer.connection).sent_to = transfer.host;
        disconnect(transfer.connection);
      },
      [&](const PlayerChat& chat) { chat_.insert(chat.message); },
      [&](const SystemMessage& said) {
        if (!said.connection) {
          chat_.insert(plain_text(said.message));
        }
      },
      [&](const ShowGuest& shown) { guests_.insert(shown.guest.connection); },
      [&](const HideGuest& hidden) { guests_.erase(hidden.connection); },
      [&](const GuestsOf& all) {
        std::erase_if(guests_, [&](ConnectionId guest) { return net::node_of(guest) == all.node; });
        for (const net::Guest& guest : all.guests) {
          guests_.insert(guest.connection);
        }
      },
      [](const auto& /*other*/) {},
  };
  for (const net::GatewayOrder& order : orders) {
    std::visit(obey, order);
  }
}

void FakeGateway::deliver(net::Delivery delivery) {
  const std::lock_guard lock(mutex_);
  for (const net::Recipient& recipient : delivery.recipients) {
    FakeClient& client = clients_.at(recipient.connection);
    if (client.gone || recipient.visit < client.visit) {
      continue;
    }
    const auto verdict = gaps_[recipient.connection].judge(recipient);
    if (verdict == net::GapWatch::Verdict::drop_and_report) {
      queue(net::from_gateway::Missed{recipient.connection, recipient.visit});
    }
    if (verdict != net::GapWatch::Verdict::pass) {
      continue;
    }
    client.visit = recipient.visit;
    if (recipient.entrance) {
      client.worlds.push_back(recipient.entrance->world);
      client.window = 0;
      act(recipient.connection, actions::Loaded{});
      reactions_[recipient.connection].emplace_back(
          net::ViewerUpdate{recipient.connection, net::EarlierBatchesAnswered{recipient.visit}});
    }
    for (const net::Slice& slice : recipient.slices) {
      read_frames(recipient.connection, ByteSpan(*delivery.blobs.at(slice.blob)).subspan(slice.offset, slice.size));
    }
  }
}

void FakeGateway::read_frames(ConnectionId connection, ByteSpan frames) {
  for (ByteReader stream(frames); stream.remaining() > 0;) {
    ByteReader frame(stream.raw(stream.varint()));
    const bool compressed = frame.varint() != 0;
    const int id = compressed ? -1 : frame.varint();
    if (id == static_cast<int>(net::PlayToClient::position)) {
      ++clients_.at(connection).teleports;
      act(connection, actions::ConfirmTeleport{frame.varint()});
    } else if (id == static_cast<int>(net::PlayToClient::chunk_batch_finished)) {
      reactions_[connection].emplace_back(net::ViewerUpdate{connection, net::BatchReceived{64}});
    } else if (id == static_cast<int>(net::PlayToClient::open_window)) {
      ++clients_.at(connection).windows_opened;
      clients_.at(connection).window = frame.varint();
    }
  }
}

}  // namespace orrery::testing
