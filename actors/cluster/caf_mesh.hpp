#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>

#include "actors/cluster/mesh.hpp"

namespace orrery::actors {

struct MeshSettings {
  NodeId node{};
  std::string name;
  /// A node of any other is refused.
  std::string version;
  /// Empty for every address.
  std::string bind_address = "127.0.0.1";
  /// 0 picks a free one.
  std::uint16_t port = 0;
  /// What `orrery cluster init` wrote. It is read again for each new link, so renewing needs no restart.
  std::string certificate_folder;
  /// A link over which nothing has come for this long is broken.
  Nanoseconds silence = 3 * second;
  /// Sending or receiving a larger message breaks the link.
  std::size_t message_limit_bytes = std::size_t{128} << 20U;
  /// So does having more than this wait for one peer.
  std::size_t backlog_limit_bytes = std::size_t{256} << 20U;
};

/// Links over TCP with mutual TLS, in an actor system of their own. Of two nodes, the one with the higher id dials.
class CafMesh : public Mesh {
 public:
  virtual std::uint16_t port() const = 0;
};

/// Opens no port unless the certificates are sound. The error names the file or the address.
Result<std::unique_ptr<CafMesh>> open_caf_mesh(MeshSettings settings);

}  // namespace orrery::actors
