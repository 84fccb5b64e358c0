#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "actors/directory/roster.hpp"

namespace orrery::actors {

/// Takes each clone from its request to the roster. Its template is flushed, or checked if it sleeps; then the cloning
/// joins the stream of saves, in which the template is always at a tick boundary. A world wakes from the store, so the
/// clone exists only once that has committed.
class Cloner {
 public:
  Cloner(Staff& staff, Roster& roster, Outgoing& outgoing, std::optional<Lease> seat)
      : staff_(staff), roster_(roster), outgoing_(outgoing), seat_(seat) {}

  bool reserves(const std::string& name) const { return names_.contains(name); }

  void start(RequestId request, WorldId original, WorldInfo clone);
  /// False if the request is not for a clone that waits for its template.
  bool template_ready(RequestId request);
  void saved(RequestId request, const WorldSummary& summary);
  /// Gives up the clone if it still waits for its template, and says whether it did.
  bool cancel(RequestId request);
  /// True while a clone of it is queued, which its own node's commit could overtake. It is asked again afterwards.
  bool puts_off_erasing(WorldId world);

 private:
  struct Pending {
    WorldId original{};
    WorldInfo clone;
    bool queued = false;
    bool delays_erasing = false;
  };

  Staff& staff_;
  Roster& roster_;
  Outgoing& outgoing_;
  std::optional<Lease> seat_;
  std::map<RequestId, Pending> pending_;
  std::set<std::string> names_;
};

}  // namespace orrery::actors
