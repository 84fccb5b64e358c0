#include "net/load/client/session.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "net/protocol/packet_ids.hpp"
#include "net/protocol/releases.hpp"
#include "worlds/data/registries.hpp"
#include "worlds/format/nbt_codec.hpp"

namespace orrery::net::load {
namespace {

constexpr std::int32_t login_intent = 2;
constexpr std::uint8_t all_skin_parts = 0x7f;
constexpr std::string_view game_namespace = "minecraft:";
constexpr std::size_t registry_name_bytes = 256;
constexpr std::int64_t tallest_world_blocks = 4064;

/// Names back the game's own pack, so that the server can leave the registries' contents out.
void write_known_packs(PacketWriter& out, PacketReader offered) {
  for (int left = offered.natural(); left > 0; --left) {
    const std::array pack{offered.string(), offered.string(), offered.string()};
    if (pack[0] == core_pack_namespace && pack[1] == core_pack_name &&
        std::find(releases.begin(), releases.end(), pack[2]) != releases.end()) {
      out.count(1);
      for (const std::string_view part : pack) {
        out.string(part);
      }
      return;
    }
  }
  out.count(0);
}

Dimension read_dimension(PacketReader& in) {
  std::string_view name = in.identifier();
  if (!in.boolean()) {
    name.remove_prefix(name.starts_with(game_namespace) ? game_namespace.size() : 0);
    const auto* known = data::find_dimension_type(name);
    if (known == nullptr) {
      throw MalformedData("a dimension type that the game lacks comes without its contents");
    }
    return {known->min_y, known->height};
  }
  const nbt::Tag tag = nbt::read(in);
  const auto field = [type = tag.as<nbt::Compound>()](std::string_view key, std::int64_t least) {
    const nbt::Tag* found = type != nullptr ? type->find(key) : nullptr;
    const auto number = found != nullptr ? nbt::whole_number(*found) : std::nullopt;
    if (!number || *number < least || *number > tallest_world_blocks) {
      throw MalformedData(fmt::format("a dimension type has no valid {}", key));
    }
    return static_cast<int>(*number);
  };
  return {field("min_y", -tallest_world_blocks), field("height", 1)};
}

std::vector<Dimension> read_dimensions(PacketReader in) {
  in.identifier();
  std::vector<Dimension> dimensions(in.up_to(in.remaining()));
  std::generate(dimensions.begin(), dimensions.end(), [&in] { return read_dimension(in); });
  return dimensions;
}

/// It claims to have loaded the pack, and fetches nothing.
template <class PacketId>
void accept_resource_pack(Wire& wire, const Packet& offer) {
  constexpr std::array accepted_downloaded_loaded{3, 4, 0};
  for (const int status : accepted_downloaded_loaded) {
    wire.send(PacketId::resource_pack_receive, [&](PacketWriter& out) {
      out.uuid(offer.fields().uuid());
      out.varint(status);
    });
  }
}

template <class PacketId>
void deny_cookie(Wire& wire, const Packet& request) {
  wire.send(PacketId::cookie_response, [&](PacketWriter& out) {
    out.string(request.fields().identifier());
    out.boolean(false);
  });
}

/// The packets that configuration and play have in common. False for any other.
template <class ToClient, class ToServer>
bool answer_common(Wire& wire, const Packet& packet) {
  switch (packet.id<ToClient>()) {
    case ToClient::keep_alive:
      wire.echo(ToServer::keep_alive, packet);
      return true;
    case ToClient::ping:
      wire.echo(ToServer::pong, packet);
      return true;
    case ToClient::cookie_request:
      deny_cookie<ToServer>(wire, packet);
      return true;
    case ToClient::add_resource_pack:
      accept_resource_pack<ToServer>(wire, packet);
      return true;
    default:
      return false;
  }
}

std::string reason_in(const Packet& packet) {
  PacketReader in = packet.fields();
  return read_plain_text(in);
}

}  // namespace

std::string Address::text() const {
  return host.find(':') == std::string::npos ? fmt::format("{}:{}", host, port) : fmt::format("[{}]:{}", host, port);
}

Session::Session(std::unique_ptr<Socket> socket, Commons& commons, const Address& server, const std::string& name,
                 int view_distance)
    : commons_(commons),
      wire_(std::move(socket), commons),
      avatar_(wire_, commons, view_distance),
      view_distance_(view_distance),
      heard_at_(commons.now) {
  wire_.send(HandshakeToServer::set_protocol, [&](PacketWriter& out) {
    out.varint(protocol_number);
    out.string(server.host);
    out.put<std::uint16_t>(server.port);
    out.varint(login_intent);
  });
  wire_.send(LoginToServer::login_start, [&](PacketWriter& out) {
    out.string(name);
    out.uuid(offline_uuid(name));
  });
  wire_.flush();
}

void Session::serve() {
  if (ending_) {
    return;
  }
  if (wire_.read()) {
    heard_at_ = commons_.now;
  }
  try {
    for (auto packet = wire_.next(); packet && !ending_; packet = wire_.next()) {
      if (state_ == State::play) {
        receive_play(*packet);
      } else if (state_ == State::configuration) {
        receive_configuration(*packet);
      } else {
        receive_login(*packet);
      }
    }
  } catch (const MalformedData& error) {
    ending_ = ending_.value_or(fmt::format("The server does not speak Minecraft {}: {}", version_name, error.what()));
  }
  flush();
}

void Session::end_tick() {
  if (state_ == State::play) {
    avatar_.end_tick();
  }
  wire_.flush();
  // A failed write may have the server's last words behind it, and this client may itself be late to read.
  if (wire_.lost() || commons_.now - heard_at_ > patience) {
    serve();
  }
}

void Session::flush() {
  wire_.flush();
  if (ending_) {
    return;
  }
  if (wire_.lost()) {
    ending_ = "The connection failed, or was closed without a reason";
  } else if (commons_.now - heard_at_ > patience) {
    ending_ = fmt::format("The server sent nothing for {} s", patience / second);
  }
}

void Session::receive_login(const Packet& packet) {
  switch (packet.id<LoginToClient>()) {
    case LoginToClient::disconnect:
      ending_ = plain_text_of_json(packet.fields().string(max_packet_bytes));
      return;
    case LoginToClient::encryption_begin:
      // It has no account to name. A server that checks will say so; one with a stand-in for the service will not.
      return wire_.start_encryption(packet.fields());
    case LoginToClient::compress:
      return wire_.compress_from(packet.fields().varint());
    case LoginToClient::login_plugin_request:
      return wire_.send(LoginToServer::login_plugin_response, [&](PacketWriter& out) {
        out.varint(packet.fields().varint());
        out.boolean(false);  // Not understood.
      });
    case LoginToClient::cookie_request:
      return deny_cookie<LoginToServer>(wire_, packet);
    case LoginToClient::success:
      wire_.send(LoginToServer::login_acknowledged);
      state_ = State::configuration;
      return introduce_itself();
    default:
      throw MalformedData("a packet is unknown in login");
  }
}

void Session::introduce_itself() {
  wire_.send(ConfigurationToServer::custom_payload, [](PacketWriter& out) {
    out.identifier("brand");
    out.string("orrery-load");
  });
  wire_.send(ConfigurationToServer::settings, [&](PacketWriter& out) {
    out.string("en_us");
    out.put<std::int8_t>(static_cast<std::int8_t>(view_distance_));
    out.varint(0);      // All chat,
    out.boolean(true);  // in colour.
    out.put<std::uint8_t>(all_skin_parts);
    out.varint(1);       // Right-handed.
    out.boolean(false);  // No text filtering.
    out.boolean(true);   // Shown in the server list.
    out.varint(0);       // All particles.
  });
}

void Session::receive_configuration(const Packet& packet) {
  switch (packet.id<ConfigurationToClient>()) {
    case ConfigurationToClient::disconnect:
      ending_ = reason_in(packet);
      return;
    case ConfigurationToClient::select_known_packs:
      return wire_.send(ConfigurationToServer::select_known_packs,
                        [&](PacketWriter& out) { write_known_packs(out, packet.fields()); });
    case ConfigurationToClient::registry_data:
      if (packet.fields(registry_name_bytes).identifier() == "minecraft:dimension_type") {
        dimensions_ = read_dimensions(packet.fields());
      }
      return;
    case ConfigurationToClient::code_of_conduct:
      return wire_.send(ConfigurationToServer::accept_code_of_conduct);
    case ConfigurationToClient::finish_configuration:
      state_ = State::play;
      return wire_.send(ConfigurationToServer::finish_configuration);
    default:
      answer_common<ConfigurationToClient, ConfigurationToServer>(wire_, packet);
  }
}

void Session::receive_play(const Packet& packet) {
  const auto id = packet.id<PlayToClient>();
  if (id == PlayToClient::kick_disconnect) {
    ending_ = reason_in(packet);
  } else if (id == PlayToClient::start_configuration) {
    wire_.send(PlayToServer::configuration_acknowledged);
    state_ = State::configuration;
  } else if (id == PlayToClient::system_chat && on_message) {
    on_message(packet.fields());
  }
  if (!answer_common<PlayToClient, PlayToServer>(wire_, packet)) {
    avatar_.receive(packet, dimensions_);
  }
}

}  // namespace orrery::net::load
