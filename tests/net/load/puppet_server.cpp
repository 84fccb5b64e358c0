#include "tests/net/load/puppet_server.hpp"

#include "worlds/format/nbt_codec.hpp"

namespace orrery::net::load {
namespace {

void write_world(PacketWriter& out, std::string_view world) {
  out.varint(1);
  out.identifier(world);
  out.put<std::int64_t>(0);
  out.put<GameMode>(GameMode::creative);
}

}  // namespace

void PuppetServer::configure() {
  send(ConfigurationToClient::registry_data, [](PacketWriter& out) {
    out.identifier("dimension_type");
    out.count(2);
    out.identifier("overworld");
    out.boolean(false);
    out.identifier("other:shallow");
    out.boolean(true);
    nbt::write(out, nbt::Compound({{"min_y", {min_y}}, {"height", {256}}}));
  });
  send(ConfigurationToClient::finish_configuration);
}

void PuppetServer::enter(std::string_view world) {
  send(PlayToClient::login, [&](PacketWriter& out) {
    out.put<std::int32_t>(own_id);
    out.raw(Bytes{0, 0, 20, 8, 8, 0, 1, 0});
    write_world(out, world);
  });
}

void PuppetServer::respawn(std::string_view world) {
  send(PlayToClient::respawn, [&](PacketWriter& out) { write_world(out, world); });
}

void PuppetServer::teleport(Vec3 to, std::uint32_t relative) {
  send(PlayToClient::position, [&](PacketWriter& out) {
    out.varint(5);
    out.vec3(to);
    out.raw(Bytes(3 * sizeof(double) + 2 * sizeof(float)));
    out.put<std::uint32_t>(relative);
  });
}

void PuppetServer::send_chunk(ChunkPos at, const Heights& heights) {
  constexpr int longs = 37;
  send(PlayToClient::map_chunk, [&](PacketWriter& out) {
    out.put<std::int32_t>(at.x);
    out.put<std::int32_t>(at.z);
    out.raw(Bytes{2, 1, longs});
    out.raw(Bytes(longs * sizeof(std::uint64_t), 0x11));
    out.raw(Bytes{4, longs});
    for (int first = 0; first < 256; first += 7) {
      std::uint64_t word = 0;
      for (int column = first; column < std::min(first + 7, 256); ++column) {
        const int height = heights(at.x * 16 + column % 16, at.z * 16 + column / 16) - min_y;
        word |= static_cast<std::uint64_t>(height) << (9 * (column - first));
      }
      out.put<std::uint64_t>(word);
    }
    out.raw(Bytes(4000));
  });
}

void PuppetServer::bring_to(Vec3 at, const Heights& heights) {
  admit();
  configure();
  enter("first");
  teleport(at);
  for (int x = -2; x <= 2; ++x) {
    for (int z = -2; z <= 2; ++z) {
      send_chunk({x, z}, heights);
    }
  }
}

}  // namespace orrery::net::load
