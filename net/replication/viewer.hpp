#pragma once

#include "net/replication/local_bars.hpp"
#include "net/replication/recipe_sync.hpp"
#include "net/replication/ride_sync.hpp"
#include "net/replication/sidebar_sync.hpp"
#include "net/replication/sight.hpp"
#include "net/replication/vitals.hpp"
#include "net/replication/window_sync.hpp"
#include "worlds/model/world_info.hpp"

namespace orrery::net {

/// What is the same for all of a world's viewers in one tick.
struct Surroundings {
  const WorldInfo& world;
  int view_distance;
  const Containers& containers;
  const LocalBars& bars;
  const std::shared_ptr<const Sidebar>& sidebar;
  /// The environment: what has changed, and all of it for one who enters.
  Slice news;
  Slice welcome;
};

/// One visit of one client to the world.
class Viewer {
 public:
  /// `player` has a session, and outlives the viewer.
  explicit Viewer(Tracked& player)
      : player_(&player), session_(*player.avatar->session), sight_(player.id, session_.visit) {}

  Tracked& player() const { return *player_; }
  const Session& session() const { return session_; }
  /// For frames about chunks that the client holds now. They go before this tick moves its view.
  Bytes& corrections() { return corrections_; }
  Sight& sight() { return sight_; }
  const Sight& sight() const { return sight_; }
  WindowSync& window() { return window_; }

  // What this tick's events have for this client alone.
  Bytes& asides() { return asides_; }
  void handled(std::int32_t sequence) { sequence_ = std::max(sequence, sequence_.value_or(sequence)); }
  void died(const Text& message) { death_message_ = message; }
  void doubt();

  /// Writes the client's share of the tick. The scene's broadcast is sealed.
  void serve(Scene& scene, const Surroundings& surroundings);
  /// In place of `serve`, on the visit's last tick. It empties the client's level, which a respawn would keep.
  void see_off(Scene& scene);

  ViewerNotes notes() const;
  /// For a new Viewer whose client is up to date. The `serve` that follows is for nobody: it fills in all else that the
  /// client knows. So only what `serve` cannot work out, or would take long to encode, is restored here.
  void resume(const ViewerNotes& notes, Cells& cells, const Containers& containers);

 private:
  void write_entry(Mail& mail, const Surroundings& surroundings);
  void write_abilities_and_position(Bytes& out);
  void write_shared(Scene& scene);
  void write_condition(Bytes& out, std::uint64_t tick);
  void write_replies(Bytes& out);

  Tracked* player_;
  Session session_;
  Sight sight_;
  Bytes corrections_;
  WindowSync window_;
  RecipeSync recipes_;
  RideSync rides_;
  Vitals vitals_;
  BarSync bars_;
  SidebarSync sidebar_;
  bool entered_ = false;

  // What the client was last sent.
  GameMode mode_{};
  std::int32_t teleport_id_ = 0;
  int view_distance_ = 0;

  Bytes asides_;
  std::optional<std::int32_t> sequence_;
  std::optional<Text> death_message_;
  bool abilities_due_ = false;
};

}  // namespace orrery::net
