#pragma once

#include <functional>
#include <string>

#include "actors/cluster/fellowship.hpp"
#include "actors/staff.hpp"

namespace orrery::actors {

/// Keeps the node a member, and tells the directory of each renewal. After an eviction it joins again.
class Heartbeat : public Actor {
 public:
  /// What must outlive a crash of the actor.
  struct Kept {
    Tenure tenure{};
    /// Only the newest timer counts.
    std::uint64_t round = 0;
    bool hurries = true;
    bool retired = false;
    /// The store has answered every beat from the first of these moments to the second.
    Nanoseconds in_touch_since = 0;
    Nanoseconds last_renewed = 0;
    /// As last logged.
    std::string trouble;
  };

  Heartbeat(Staff& staff, Kept& kept) : staff_(staff), kept_(kept) {}

  void beat_now();
  void hurry(bool hurries);
  /// Ends the tenure. With `retired` it takes no other, and calls that once it has left.
  void leave(Tenure tenure, const std::function<void()>& retired);
  void replaced(const std::string& reason) override;

 private:
  void beat(std::uint64_t round);
  void renew();
  void note_trouble(std::string trouble);

  Staff& staff_;
  Kept& kept_;
};

}  // namespace orrery::actors
