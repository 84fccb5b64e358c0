#include "app/load/control_operator.hpp"

#include <array>
#include <cerrno>

#include <sys/socket.h>

#include "app/console/control_socket.hpp"

namespace orrery::app {
namespace {

using net::load::Operator;

class ControlCall final : public Operator::Call {
 public:
  explicit ControlCall(Result<Descriptor> server) : server_(std::move(server)) {}

  std::optional<Operator::Reply> reply() override {
    if (!server_) {
      return Operator::Reply{false, server_.error().message};
    }
    std::array<char, 4096> block;
    ssize_t size = 0;
    while ((size = recv(server_->get(), block.data(), block.size(), MSG_DONTWAIT)) > 0) {
      received_.append(block.data(), size);
    }
    if (size < 0 && (errno == EAGAIN || errno == EINTR)) {
      return std::nullopt;
    }
    const auto whole = reply_in(received_);
    return whole ? Operator::Reply{whole->succeeded, whole->text} : Operator::Reply{false, whole.error().message};
  }

 private:
  Result<Descriptor> server_;
  std::string received_;
};

}  // namespace

std::unique_ptr<Operator::Call> ControlOperator::start(const std::string& command) {
  return std::make_unique<ControlCall>(start_command(data_folder_, command));
}

}  // namespace orrery::app
