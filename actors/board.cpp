#include "actors/board.hpp"

#include <algorithm>
#include <functional>

#include "runtime/telemetry/overview.hpp"

namespace orrery::actors {
namespace {

/// A copy, so that the lock is not held while they are read.
using Meters = std::vector<std::pair<WorldId, std::shared_ptr<WorldMeter>>>;

}  // namespace

bool Board::runs(std::string_view world) const {
  const std::lock_guard lock(mutex_);
  const auto found = ids_.find(world);
  return found != ids_.end() && awake_.contains(found->second);
}

std::size_t Board::world_count() const {
  const std::lock_guard lock(mutex_);
  return all_.size();
}

std::vector<WorldStatus> Board::worlds() const {
  std::unique_lock lock(mutex_);
  const Meters meters(all_.begin(), all_.end());
  lock.unlock();
  std::vector<WorldStatus> worlds;
  worlds.reserve(meters.size());
  const Nanoseconds now = clock_.now();
  for (const auto& [world, meter] : meters) {
    worlds.push_back(meter->status(now));
  }
  return worlds;
}

std::vector<ActorStatus> Board::actors() const {
  std::vector<ActorStatus> actors;
  for (const auto& mailbox : system_.mailboxes()) {
    actors.push_back({mailbox->name(), mailbox->kind(), lone_node_name, mailbox->waiting, mailbox->handled,
                      in_ms(mailbox->busy), mailbox->restarts});
  }
  return actors;
}

Overview Board::overview(std::size_t costliest_count) const {
  std::unique_lock lock(mutex_);
  const Meters awake(awake_.begin(), awake_.end());
  const std::size_t asleep = all_.size() - awake_.size();
  lock.unlock();

  Overview overview{.totals = node_.totals()};
  overview.worlds[static_cast<std::size_t>(WorldState::asleep)] = asleep;
  const Nanoseconds now = clock_.now();
  std::vector<std::pair<double, const WorldMeter*>> ranked;
  ranked.reserve(awake.size());
  for (const auto& [world, meter] : awake) {
    const WorldStatus summary = meter->summary(now);
    overview.add(summary);
    ranked.emplace_back(summary.cost_ms(), meter.get());
  }
  std::ranges::stable_sort(ranked, std::greater(), [](const auto& entry) { return entry.first; });
  ranked.resize(std::min(ranked.size(), costliest_count));
  overview.costliest.reserve(ranked.size());
  for (const auto& [cost_ms, meter] : ranked) {
    overview.costliest.push_back(meter->status(now));
  }
  return overview;
}

std::optional<WorldDetail> Board::detail(std::string_view world) const {
  std::unique_lock lock(mutex_);
  const auto found = ids_.find(world);
  if (found == ids_.end()) {
    return std::nullopt;
  }
  const auto meter = all_.at(found->second);
  lock.unlock();
  return meter->detail(clock_.now());
}

Board::Asked Board::ask(std::string_view world, const std::shared_ptr<net::Inquiry>& inquiry) const {
  const std::scoped_lock lock(mutex_, inquiries_mutex_);
  const auto found = ids_.find(world);
  if (found == ids_.end()) {
    return Asked::unknown_world;
  }
  if (!awake_.contains(found->second)) {
    return Asked::asleep;
  }
  std::erase_if(inquiries_, [](const auto& entry) { return entry.second.expired(); });
  inquiries_.emplace_back(found->second, inquiry);
  any_inquiries_ = true;
  return Asked::taken;
}

std::shared_ptr<net::Inquiry> Board::take_inquiry(WorldId world) {
  if (!any_inquiries_) {
    return nullptr;
  }
  const std::lock_guard lock(inquiries_mutex_);
  std::shared_ptr<net::Inquiry> inquiry;
  std::erase_if(inquiries_, [&](const auto& entry) {
    if (inquiry || entry.first != world) {
      return entry.second.expired();
    }
    inquiry = entry.second.lock();
    return true;
  });
  any_inquiries_ = !inquiries_.empty();
  return inquiry;
}

std::optional<std::string> Board::save_error() const {
  const std::lock_guard lock(mutex_);
  return save_error_;
}

void Board::set_save_error(std::optional<std::string> error) {
  const std::lock_guard lock(mutex_);
  save_error_ = std::move(error);
}

std::shared_ptr<WorldMeter> Board::add(WorldId world, WorldStatus first) {
  first.node = lone_node_name;
  const std::lock_guard lock(mutex_);
  auto& meter = all_[world];
  if (meter) {
    shared_.insert(world);
  } else {
    meter = std::make_shared<WorldMeter>(std::move(first));
    // This node may still be letting go of a deleted world of that name.
    if (const auto named = ids_.find(meter->name()); named != ids_.end() && named->second < world) {
      ids_.erase(named);
    }
    ids_.emplace(meter->name(), world);
  }
  return meter;
}

void Board::remove(WorldId world) {
  const std::lock_guard lock(mutex_);
  if (shared_.erase(world) == 0) {
    if (const auto named = ids_.find(all_.at(world)->name()); named != ids_.end() && named->second == world) {
      ids_.erase(named);
    }
    all_.erase(world);
    awake_.erase(world);
  }
}

void Board::set_state(WorldId world, WorldState state) {
  const std::lock_guard lock(mutex_);
  const auto& meter = all_.at(world);
  meter->set_state(state);
  if (state == WorldState::asleep) {
    awake_.erase(world);
  } else {
    awake_.try_emplace(world, meter);
  }
}

std::map<WorldId, std::shared_ptr<WorldMeter>> Board::awake_worlds() const {
  const std::lock_guard lock(mutex_);
  return awake_;
}

}  // namespace orrery::actors
