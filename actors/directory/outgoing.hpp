#pragma once

#include <deque>
#include <string>
#include <vector>

#include "net/gateway/link.hpp"
#include "worlds/commands/host.hpp"

namespace orrery::actors {

/// What the directory's parts have to say. The directory sends it on at the end of each message.
struct Outgoing {
  std::vector<net::GatewayOrder> to_gateway;
  /// Only the first answer to a request counts.
  std::deque<std::pair<RequestId, commands::Answer>> answers;

  /// `write` appends whole frames to the bytes that it is given. It is not called for nobody.
  void show(std::vector<ConnectionId> connections, auto&& write) {
    Bytes frames;
    if (!connections.empty()) {
      write(frames);
    }
    if (!frames.empty()) {
      to_gateway.emplace_back(net::to_gateway::Frames{std::move(connections), std::move(frames)});
    }
  }

  void fail(RequestId request, std::string reason) { answers.push_back({request, {literal(std::move(reason))}}); }
  void note(RequestId request, std::string line) { answers.push_back({request, {.note = std::move(line)}}); }
  void fail_for_lack_of_player(RequestId request) {
    answers.push_back({request, {translate("argument.entity.notfound.player")}});
  }
};

}  // namespace orrery::actors
