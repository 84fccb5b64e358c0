#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "net/gateway/connection.hpp"
#include "net/protocol/configuration_packets.hpp"
#include "net/protocol/login_packets.hpp"
#include "runtime/base/overloaded.hpp"

namespace orrery::net {
namespace {

Refusal flood(const char* of_what) {
  return {translate("disconnect.exceeded_packet_rate"), fmt::format("too many {}", of_what)};
}

}  // namespace

void Connection::serve(std::span<std::uint8_t> buffer) {
  channel_.unblock();
  try {
    receive(channel_.read(buffer));
  } catch (const MalformedData& error) {
    refuse({literal(fmt::format("Bad packet: {}", error.what()))});
  } catch (const std::exception& error) {
    refuse(internal_error(error));
  }
  if (stage_ == Stage::closing) {
    frames_ = {};
  }
}

void Connection::receive(ByteSpan bytes) {
  const bool within_rate = bytes_.spend(std::ssize(bytes), commons_.now_ms);
  if (stage_ == Stage::closing) {
    // Lingering is a courtesy, and ends for a client that goes on flooding.
    deadline_ms_ = within_rate ? deadline_ms_ : commons_.now_ms;
    return;
  }
  if (!within_rate) {
    return refuse(flood("bytes"));
  }
  if (greeter_.serve_legacy_ping(bytes)) {
    return start_closing();
  }
  frames_.feed(bytes);
  while (stage_ != Stage::closing) {
    const auto packet = frames_.next(packet_limit_bytes());
    if (!packet) {
      return;
    }
    if (!packets_.spend(1, commons_.now_ms)) {
      return refuse(flood("packets"));
    }
    if (frames_.was_inflated(*packet) && !bytes_.spend(std::ssize(*packet), commons_.now_ms)) {
      return refuse(flood("bytes"));
    }
    handle(*packet);
  }
}

std::size_t Connection::packet_limit_bytes() const {
  if (stage_ <= Stage::login_ack) {
    return greeter_.awaits_proxy() ? limits::forwarding_packet_bytes : limits::login_packet_bytes;
  }
  return stage_ == Stage::play ? limits::play_packet_bytes : limits::configuration_packet_bytes;
}

void Connection::handle(ByteSpan packet) {
  switch (stage_) {
    case Stage::greeting:
      return handle_greeting(packet);
    case Stage::verdict:
      throw MalformedData("a packet came before the login was answered");
    case Stage::login_ack:
      decode_login_acknowledged(packet);
      ByteWriter(channel_.out()).raw(configuration_opening());
      stage_ = Stage::known_packs;
      return;
    case Stage::known_packs:
    case Stage::resource_pack:
    case Stage::configuration_ack:
      return handle_configuration(packet);
    case Stage::play:
      return handle_play(packet);
    case Stage::closing:
      return;
  }
}

void Connection::handle_greeting(ByteSpan packet) {
  const Overloaded follow{
      [](Greeter::GoOn) {},
      [this](Greeter::Served) { start_closing(); },
      [this](const Refusal& refusal) { refuse(refusal); },
      [this](GameProfile&& profile) { enrol(std::move(profile)); },
      [this](ForwardedPlayer&& player) {
        peer_ = fmt::format("{} through {}", player.address, peer_);
        address_ = std::move(player.address);
        enrol(std::move(player.profile));
      },
  };
  std::visit(follow, greeter_.handle(packet, frames_.has_more()));
}

void Connection::handle_configuration(ByteSpan packet) {
  const Overloaded follow{
      [](from_client::Ignored) {},
      [this](from_client::KeepAlive answer) { handle_keep_alive(answer.id); },
      [this](const from_client::Settings& settings) { take_settings(settings); },
      [this](from_client::KnownPacks packs) { take_known_packs(packs); },
      [this](from_client::PackStatus status) { take_pack_status(status); },
      [this](from_client::ConfigurationFinished) {
        if (stage_ != Stage::configuration_ack) {
          throw MalformedData("the client ended configuration before the server did");
        }
        report_now(from_gateway::ReadyToPlay{id_, settings_});
        stage_ = Stage::play;
      },
  };
  std::visit(follow, decode_configuration(packet));
}

void Connection::take_known_packs(from_client::KnownPacks packs) {
  if (stage_ != Stage::known_packs) {
    throw MalformedData("the known packs came twice");
  }
  has_core_pack_ = packs.has_core;
  const ResourcePack& pack = commons_.settings.resource_pack;
  if (pack.url.empty()) {
    return end_configuration();
  }
  write_resource_pack(channel_.out(), uuid_from_text(pack.url), pack);
  stage_ = Stage::resource_pack;
  deadline_ms_ += limits::resource_pack_ms;
}

void Connection::take_pack_status(from_client::PackStatus status) {
  using enum from_client::PackStatus;
  if (stage_ != Stage::resource_pack || status == accepted || status == downloaded) {
    return;
  }
  if (status == declined && commons_.settings.resource_pack.required) {
    return refuse({translate("multiplayer.requiredTexturePrompt.disconnect")});
  }
  if (status != loaded && status != declined) {
    log("could not fetch or load the resource pack");
  }
  end_configuration();
}

void Connection::end_configuration() {
  const ByteSpan data = configuration_data(has_core_pack_);
  channel_.send({&data, 1});
  stage_ = Stage::configuration_ack;
}

void Connection::handle_play(ByteSpan packet) {
  const Overloaded follow{
      [](from_client::Ignored) {},
      [&](Action&& action) { handle_action(std::move(action), packet.size()); },
      [this](from_client::KeepAlive answer) { handle_keep_alive(answer.id); },
      [this](from_client::Ping ping) { write_pong(channel_.out(), ping.id); },
      [this](const from_client::CompletionRequest& request) { presence_->complete(request); },
      [&](from_client::BatchAcknowledged batch) {
        if (batches_.answer(batch.chunks_per_tick)) {
          report_next_cycle(ViewerUpdate{id_, BatchReceived{batch.chunks_per_tick}}, packet.size());
        }
        report_settled_batches();
      },
      [&](const from_client::Settings& settings) {
        take_settings(settings);
        report_next_cycle(ViewerUpdate{id_, settings_}, packet.size());
      },
      [this](from_client::IllegalCharacters) { refuse({translate("multiplayer.disconnect.illegal_characters")}); },
  };
  std::visit(follow, decode_play(packet));
}

void Connection::handle_keep_alive(std::int64_t id) {
  const auto latency_ms = keep_alive_.answer(id, commons_.now_ms);
  if (!latency_ms) {
    throw MalformedData("a keep-alive answers no question");
  }
  commons_.roster.set_latency(id_, *latency_ms);
}

void Connection::handle_action(Action action, std::size_t packet_bytes) {
  const bool is_line =
      std::holds_alternative<actions::Chat>(action) || std::holds_alternative<actions::Command>(action);
  if (is_line && presence_->permission_level() == 0 && !chat_lines_.spend(1, commons_.now_ms)) {
    return refuse({translate("disconnect.spam")});
  }
  report_next_cycle(from_gateway::Acted{id_, std::move(action)}, packet_bytes);
}

void Connection::take_settings(const from_client::Settings& settings) {
  settings_ = settings.client;
  presence_->set_chat(settings.chat);
  commons_.roster.set_settings(id_, settings);
}

void Connection::report_next_cycle(GatewayEvent event, std::size_t packet_bytes) {
  if (std::exchange(takings_, commons_.takings) != commons_.takings) {
    queued_event_bytes_ = 0;
  }
  queued_event_bytes_ += std::max(packet_bytes, limits::least_event_bytes);
  if (queued_event_bytes_ > limits::queued_event_bytes) {
    return refuse({literal("The server has fallen too far behind your actions")});
  }
  commons_.events.push_back(std::move(event));
}

}  // namespace orrery::net
