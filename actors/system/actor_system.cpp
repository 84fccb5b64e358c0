#include "actors/system/actor_system.hpp"

#include <algorithm>

#include "runtime/base/log.hpp"

namespace orrery::actors {

Mailbox::Mailbox(ActorSystem& system, ActorSpec spec)
    : restarts(spec.earlier_restarts), system_(system), spec_(std::move(spec)) {}

bool Mailbox::post(Letter letter) {
  const std::lock_guard lock(closing_);
  if (closed_) {
    return false;
  }
  closed_ = !letter;
  ++waiting;
  ++system_.letters_under_way_;
  enqueue(std::move(letter));
  return true;
}

void Mailbox::close() {
  post(nullptr);
  system_.remove(this);
}

void Mailbox::open(const Letter& letter) {
  --waiting;
  const Nanoseconds began = steady_now();
  if (letter) {
    deliver(letter);
  } else {
    // Both may hold addresses, this one among them.
    actor_.reset();
    spec_.make = nullptr;
  }
  busy += steady_now() - began;
  ++handled;
  --system_.letters_under_way_;
}

void Mailbox::deliver(const Letter& letter) {
  std::string reason = "an exception of an unknown type";
  try {
    if (!actor_) {
      actor_ = spec_.make();
    }
    letter(*actor_);
    return;
  } catch (const std::exception& error) {
    reason = error.what();
  } catch (...) {  // NOLINT(bugprone-empty-catch): the reason stands above.
  }
  log::error("The actor {} crashed and is replaced: {}", name(), reason);
  ++restarts;
  or_end_the_process([&] {
    actor_.reset();
    actor_ = spec_.make();
    actor_->replaced(reason);
  });
}

void or_end_the_process(const std::function<void()>& work) {
  try {
    work();
  } catch (...) {
    // This prints the exception.
    std::terminate();
  }
}

std::shared_ptr<Mailbox> ActorSystem::add(ActorSpec spec) {
  auto mailbox = make_mailbox(std::move(spec));
  std::unique_lock lock(mutex_);
  open_.try_emplace(mailbox.get(), ++spawned_, mailbox);
  if (closing_) {
    lock.unlock();
    mailbox->close();
  }
  return mailbox;
}

void ActorSystem::remove(const Mailbox* mailbox) {
  const std::lock_guard lock(mutex_);
  open_.erase(mailbox);
}

std::vector<std::shared_ptr<Mailbox>> ActorSystem::mailboxes() const {
  std::vector<std::pair<std::uint64_t, std::shared_ptr<Mailbox>>> numbered;
  {
    const std::lock_guard lock(mutex_);
    for (const auto& [address, entry] : open_) {
      numbered.push_back(entry);
    }
  }
  std::sort(numbered.begin(), numbered.end());
  std::vector<std::shared_ptr<Mailbox>> all;
  all.reserve(numbered.size());
  for (auto& [number, mailbox] : numbered) {
    all.push_back(std::move(mailbox));
  }
  return all;
}

bool ActorSystem::crash(const std::string& name) const {
  const auto all = mailboxes();
  const auto found = std::find_if(all.begin(), all.end(), [&name](const auto& each) { return each->name() == name; });
  return found != all.end() && (*found)->post([](Actor& /*actor*/) { throw std::runtime_error("injected fault"); });
}

void ActorSystem::close_all() {
  {
    const std::lock_guard lock(mutex_);
    closing_ = true;
  }
  for (const auto& mailbox : mailboxes()) {
    mailbox->close();
  }
}

}  // namespace orrery::actors
