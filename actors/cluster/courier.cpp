#include "actors/cluster/courier.hpp"

#include <algorithm>

#include "actors/cluster/fellowship.hpp"
#include "actors/cluster/limits.hpp"
#include "actors/directory/directory.hpp"
#include "net/gateway/link.hpp"
#include "runtime/base/log.hpp"
#include "runtime/base/overloaded.hpp"
#include "worlds/format/text_codec.hpp"
#include "worlds/replay/trace_block.hpp"
#include "worlds/tick/world.hpp"

namespace orrery::actors {

Courier::~Courier() {
  for (const auto& [move, outbound] : outbound_) {
    if (outbound.done) {
      outbound.done("the copying of its terrain was interrupted");
    }
  }
}

void Courier::send(NodeId to, std::uint64_t move, consignments::Contents contents) const {
  staff_.cluster->mesh.send(to, Channel::migration, consignments::encode({move, std::move(contents)}));
}

void Courier::send_ahead(Route route, const Columns& columns, Done done) {
  Outbound& outbound = outbound_[route.move];
  outbound = {.to = route.to, .terrain = {columns.begin(), columns.end()}, .done = std::move(done)};
  outbound.next = outbound.terrain.begin();
  send_piece(route.move, outbound);
  forget_if_silent(route.move);
}

void Courier::send_piece(std::uint64_t move, Outbound& outbound) {
  replay::parts::Terrain piece;
  std::set<const Column*> different;
  for (; outbound.next != outbound.terrain.end() && different.size() < limits::columns_per_piece; ++outbound.next) {
    different.insert(outbound.next->second.get());
    piece.chunks.push_back({outbound.next->first, outbound.next->second});
  }
  outbound.heard_at = staff_.clock.now();
  send(outbound.to, move, consignments::Piece{replay::encode_block(move, {std::move(piece)})});
}

void Courier::send_image(Route route, const std::shared_ptr<const WorldImage>& image, ReplicationNotes notes) {
  const Terrain ahead = std::move(outbound_[route.move].terrain);
  outbound_.erase(route.move);
  std::set<NodeId> gateways;
  for (const auto& [connection, addressee] : notes.addressees) {
    gateways.insert(net::node_of(connection));
  }
  gateways.erase(route.to);
  gateways.erase(staff_.node());
  for (const NodeId gateway : gateways) {
    send(gateway, route.move, consignments::Marker{route.to});
  }
  consignments::Image sent{.digest = image->digest.total(),
                           .epoch = route.epoch,
                           .notes = std::move(notes),
                           .gateways = {gateways.begin(), gateways.end()}};
  replay::parts::Start start{image->store, image->carryover};
  replay::parts::Terrain changed;
  for (PlacedColumn& chunk : std::exchange(start.store.chunks, {})) {
    sent.chunks.push_back(chunk.key);
    if (const auto copied = ahead.find(chunk.key); copied == ahead.end() || copied->second != chunk.value) {
      changed.chunks.push_back(std::move(chunk));
    }
  }
  std::vector<replay::Part> parts;
  parts.emplace_back(std::move(changed));
  parts.emplace_back(std::move(start));
  sent.block = replay::encode_block(route.move, std::move(parts));
  send(route.to, route.move, std::move(sent));
}

void Courier::receive(NodeId from, const Bytes& message) {
  try {
    consignments::Consignment consignment = consignments::decode(message);
    const std::uint64_t move = consignment.move;
    std::visit(Overloaded{
                   [&](const consignments::Piece& piece) {
                     Terrain& terrain = inbound_of(move).terrain;
                     const auto parts = replay::decode_block(move, piece.block);
                     for (const auto& [at, column] : std::get<replay::parts::Terrain>(parts.at(0)).chunks) {
                       terrain[at] = column;
                     }
                     send(from, move, consignments::PieceTaken{});
                   },
                   [&](const consignments::PieceTaken& /*taken*/) {
                     const auto found = outbound_.find(move);
                     if (found != outbound_.end() && found->second.next != found->second.terrain.end()) {
                       send_piece(move, found->second);
                     } else if (found != outbound_.end() && found->second.done) {
                       std::exchange(found->second.done, nullptr)(std::nullopt);
                     }
                   },
                   [&](consignments::Image& image) { take_image(move, inbound_of(move), std::move(image)); },
                   [&](const consignments::Marker& marker) { send(marker.to, move, consignments::MarkerPassed{}); },
                   [&](const consignments::MarkerPassed& /*passed*/) {
                     inbound_of(move).passed.insert(from);
                     hand_in(move, false);
                   },
               },
               consignment.contents);
  } catch (const std::exception& error) {
    log::error("A message about a moving world is damaged, so its link is made anew: {}", printable(error.what()));
    staff_.cluster->mesh.cut(from);
  }
}

void Courier::take_image(std::uint64_t move, Inbound& inbound, consignments::Image image) {
  auto moved = std::make_shared<MovedWorld>();
  try {
    auto parts = replay::decode_block(move, image.block);
    for (auto& [at, column] : std::get<replay::parts::Terrain>(parts.at(0)).chunks) {
      inbound.terrain[at] = std::move(column);
    }
    auto& start = std::get<replay::parts::Start>(parts.at(1));
    WorldImage whole{std::move(start.store), std::move(start.carryover)};
    for (const ChunkPos at : image.chunks) {
      whole.store.chunks.push_back({at, inbound.terrain.at(at)});
    }
    whole.store.rules = staff_.settings.rules;
    moved->world = std::make_unique<World>(whole);
    moved->digest = moved->world->digest().total();
    if (moved->digest != image.digest) {
      moved->world.reset();
      moved->error = "its digest is not the one that it left with";
    }
  } catch (const std::exception& error) {
    moved->error = error.what();
  }
  moved->epoch = image.epoch;
  moved->notes = std::move(image.notes);
  inbound.world = std::move(moved);
  inbound.gateways = std::move(image.gateways);
  staff_.clock.send_at(staff_.clock.now() + limits::marker_patience, staff_.cluster->courier, &Courier::hand_in, move,
                       true);
  hand_in(move, false);
}

void Courier::hand_in(std::uint64_t move, bool waited_enough) {
  const auto found = inbound_.find(move);
  if (found == inbound_.end() || !found->second.world) {
    return;
  }
  Inbound& inbound = found->second;
  const auto has_passed = [&](NodeId gateway) { return inbound.passed.contains(gateway); };
  if (!waited_enough && !std::ranges::all_of(inbound.gateways, has_passed)) {
    return;
  }
  staff_.directory.send(&Directory::world_arrived, move, std::move(inbound.world));
  inbound_.erase(found);
}

Courier::Inbound& Courier::inbound_of(std::uint64_t move) {
  const auto [place, added] = inbound_.try_emplace(move);
  place->second.heard_at = staff_.clock.now();
  if (added) {
    forget_if_silent(move);
  }
  return place->second;
}

void Courier::forget_if_silent(std::uint64_t move) {
  const auto outbound = outbound_.find(move);
  const auto inbound = inbound_.find(move);
  if (outbound == outbound_.end() && inbound == inbound_.end()) {
    return;
  }
  // The receiver keeps the terrain for longer than the sender counts on that.
  const Nanoseconds deadline = outbound != outbound_.end() ? outbound->second.heard_at + limits::move_patience
                                                           : inbound->second.heard_at + 3 * limits::move_patience;
  if (staff_.clock.now() < deadline) {
    staff_.clock.send_at(deadline, staff_.cluster->courier, &Courier::forget_if_silent, move);
    return;
  }
  if (outbound != outbound_.end() && outbound->second.done) {
    outbound->second.done("the other node did not take its terrain");
  }
  outbound_.erase(move);
  inbound_.erase(move);
}

}  // namespace orrery::actors
