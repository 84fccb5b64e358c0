#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "runtime/base/bytes.hpp"
#include "runtime/storage/registry.hpp"

namespace orrery::actors {

enum class Channel : std::uint8_t { directory, delivery, migration, telemetry };

/// Hears of one channel. Calls come one at a time, on the mesh's thread, and must not wait.
struct MeshListener {
  /// For one peer these two alternate. What is received between them is a gapless run of what the peer sent, from its
  /// own `linked` on and in its order over all channels. When one end is unlinked, the other soon is too.
  std::function<void(NodeId)> linked;
  std::function<void(NodeId)> unlinked;
  std::function<void(NodeId, Bytes)> received;
};

/// One link to each other node of the cluster. Any thread may call, and no call waits.
class Mesh {
 public:
  virtual ~Mesh() = default;

  /// Before the first `keep_linked`. Any of the functions may be empty.
  virtual void listen(Channel channel, MeshListener listener) = 0;
  /// Links to these are made, and made again when they break. Links to any other node are ended and refused.
  virtual void keep_linked(std::vector<Member> peers) = 0;
  /// It is dropped while there is no link. A link that falls too far behind is broken.
  virtual void send(NodeId to, Channel channel, Bytes message) = 0;
  /// Breaks the link, for instance after a message that could not be read.
  virtual void cut(NodeId peer) = 0;
  /// No listener is called once this has returned.
  virtual void close() = 0;
};

}  // namespace orrery::actors
