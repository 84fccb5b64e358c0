#pragma once

#include <cstdint>

#include "net/replication/delivery.hpp"

namespace orrery::net {

/// Notices when a connection's deliveries stop following each other. Packets that build on lost ones would corrupt the
/// client's world, so from then on only an entrance is let through.
class GapWatch {
 public:
  enum class Verdict : std::uint8_t { pass, drop, drop_and_report };

  Verdict judge(const Recipient& recipient) {
    if (recipient.number == 0 || recipient.visit < visit_) {
      return Verdict::pass;
    }
    if (recipient.entrance || (dropped_ == 0 && recipient.visit == visit_ && recipient.number == number_ + 1)) {
      visit_ = recipient.visit;
      number_ = recipient.number;
      dropped_ = 0;
      return Verdict::pass;
    }
    return dropped_++ % drops_between_reports == 0 ? Verdict::drop_and_report : Verdict::drop;
  }

 private:
  /// A report can be lost too.
  static constexpr std::uint32_t drops_between_reports = 20;

  std::uint32_t visit_ = 0;
  std::uint32_t number_ = 0;
  std::uint32_t dropped_ = 0;
};

}  // namespace orrery::net
