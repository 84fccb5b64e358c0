#include "app/system/descriptor.hpp"

#include <array>
#include <cerrno>
#include <system_error>

#include <fcntl.h>
#include <poll.h>
#include <sys/eventfd.h>
#include <unistd.h>

namespace orrery::app {

Descriptor::~Descriptor() {
  if (number_ >= 0) {
    close(number_);
  }
}

Interrupt::Interrupt() : event_(eventfd(0, EFD_CLOEXEC)) {
  if (!event_) {
    throw std::system_error(errno, std::generic_category(), "eventfd");
  }
}

void Interrupt::raise() const {
  eventfd_write(event_.get(), 1);
}

bool Interrupt::sleep(int time_ms) const {
  pollfd watched{event_.get(), POLLIN};
  return TEMP_FAILURE_RETRY(poll(&watched, 1, time_ms)) == 0;
}

bool Interrupt::wait_readable(int descriptor, int timeout_ms) const {
  std::array<pollfd, 2> watched{{{event_.get(), POLLIN}, {descriptor, POLLIN}}};
  return TEMP_FAILURE_RETRY(poll(watched.data(), watched.size(), timeout_ms)) > 0 && watched[0].revents == 0;
}

std::optional<std::string> Interrupt::read_some(int descriptor, int timeout_ms) const {
  std::array<char, 4096> block{};
  while (wait_readable(descriptor, timeout_ms)) {
    const ssize_t count = read(descriptor, block.data(), block.size());
    if (count >= 0) {
      return std::string(block.data(), count);
    }
    if (errno != EAGAIN && errno != EINTR) {
      break;
    }
  }
  return std::nullopt;
}

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = TEMP_FAILURE_RETRY(write(descriptor, bytes.data(), bytes.size()));
    if (count >= 0) {
      bytes.remove_prefix(count);
    } else if (errno == EAGAIN && (fcntl(descriptor, F_GETFL) & O_NONBLOCK) != 0) {
      pollfd watched{descriptor, POLLOUT};
      poll(&watched, 1, Interrupt::forever);
    } else {
      return false;
    }
  }
  return true;
}

Error last_system_error(const std::string& what) {
  const int cause = errno;
  return {what + ": " + std::generic_category().message(cause)};
}

}  // namespace orrery::app
