#include "actors/board.hpp"

namespace orrery::actors {
namespace {

constexpr const char* node_name = "local";

}  // namespace

WorldStatus Board::status_of(WorldId world) const {
  const std::lock_guard lock(mutex_);
  const auto found = all_.find(world);
  return found != all_.end() ? found->second->status(clock_.now()) : WorldStatus{};
}

std::vector<WorldStatus> Board::worlds() const {
  std::unique_lock lock(mutex_);
  const auto meters = all_;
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
    actors.push_back({mailbox->name(), mailbox->kind(), node_name, mailbox->waiting, mailbox->handled,
                      in_ms(mailbox->busy), mailbox->restarts});
  }
  return actors;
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
  first.node = node_name;
  const std::lock_guard lock(mutex_);
  return all_[world] = std::make_shared<WorldMeter>(std::move(first));
}

void Board::remove(WorldId world) {
  const std::lock_guard lock(mutex_);
  all_.erase(world);
  awake_.erase(world);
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
