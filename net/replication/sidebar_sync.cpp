#include "net/replication/sidebar_sync.hpp"

#include "net/protocol/boards/scoreboard_packets.hpp"
#include "worlds/store/world_log.hpp"

namespace orrery::net {

void apply_sidebar(const SealedTick& tick, std::shared_ptr<const Sidebar>& sidebar) {
  if (const auto& changes = tick.log.lane<RowChange<Sidebar>>(); !changes.empty()) {
    sidebar = changes.back().after ? std::make_shared<const Sidebar>(*changes.back().after) : nullptr;
  }
}

void SidebarSync::update(Bytes& out, const std::shared_ptr<const Sidebar>& sidebar, std::uint32_t visit) {
  if (shown_ != sidebar) {
    write_sidebar_news(out, "world sidebar " + std::to_string(visit), shown_.get(), sidebar.get());
    shown_ = sidebar;
  }
}

}  // namespace orrery::net
