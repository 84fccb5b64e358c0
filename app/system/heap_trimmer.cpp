#include "app/system/heap_trimmer.hpp"

#include <malloc.h>

namespace orrery::app {
namespace {

constexpr int trim_interval_ms = 30'000;

}  // namespace

HeapTrimmer::HeapTrimmer()
    : thread_([this] {
        while (interrupt_.sleep(trim_interval_ms)) {
          malloc_trim(0);
        }
      }) {}

}  // namespace orrery::app
