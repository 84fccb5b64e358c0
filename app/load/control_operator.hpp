#pragma once

#include <memory>
#include <string>
#include <utility>

#include "net/load/commands.hpp"

namespace orrery::app {

/// Runs a scenario's commands as `orrery ctl` does.
class ControlOperator final : public net::load::Operator {
 public:
  explicit ControlOperator(std::string data_folder) : data_folder_(std::move(data_folder)) {}

  /// The server takes 32 at once. The rest are left for a person who is watching.
  std::size_t capacity() const override { return 24; }
  std::unique_ptr<Call> start(const std::string& command) override;

 private:
  std::string data_folder_;
};

}  // namespace orrery::app
