#include "net/load/usage.hpp"

#include <ctime>
#include <fstream>

#include <fmt/core.h>
#include <unistd.h>

namespace orrery::net::load {

std::optional<Usage> usage_of(int process_id) {
  clockid_t clock{};
  timespec cpu{};
  std::size_t mapped_pages = 0;
  std::size_t resident_pages = 0;
  std::ifstream memory(fmt::format("/proc/{}/statm", process_id));
  if (clock_getcpuclockid(process_id, &clock) != 0 || clock_gettime(clock, &cpu) != 0 ||
      !(memory >> mapped_pages >> resident_pages)) {
    return std::nullopt;
  }
  return Usage{cpu.tv_sec * second + cpu.tv_nsec, resident_pages * getpagesize()};
}

}  // namespace orrery::net::load
