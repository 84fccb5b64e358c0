#pragma once

#include <memory>

#include "runtime/base/bytes.hpp"
#include "worlds/model/plugin_rows.hpp"

namespace orrery {
struct SealedTick;
}

namespace orrery::net {

/// `sidebar` is null while the world has none.
void apply_sidebar(const SealedTick& tick, std::shared_ptr<const Sidebar>& sidebar);

/// The world's sidebar as one client has it.
class SidebarSync {
 public:
  /// Each visit has an objective of its own, since one that ends in a crash cannot take its objective back.
  void update(Bytes& out, const std::shared_ptr<const Sidebar>& sidebar, std::uint32_t visit);

 private:
  std::shared_ptr<const Sidebar> shown_;
};

}  // namespace orrery::net
