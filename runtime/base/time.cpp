#include "runtime/base/time.hpp"

#include <chrono>

namespace orrery {

Nanoseconds steady_now() {
  return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

}  // namespace orrery
