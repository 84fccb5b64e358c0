#include "actors/system/actor_system.hpp"

#include <algorithm>

#include "runtime/base/log.hpp"

namespace orrery::actors {
namespace {

void add_counts(ActorTotals& totals, const Mailbox& mailbox) {
  totals.handled += mailbox.handled;
  totals.busy_ms += in_ms(mailbox.busy);
  totals.restarts += mailbox.restarts - mailbox.earlier_restarts();
}

}  // namespace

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
  if (open_.contains(mailbox)) {
    add_counts(retired_[mailbox->kind()], *mailbox);
    open_.erase(mailbox);
  }
}

std::vector<ActorTotals> ActorSystem::totals() const {
  const std::lock_guard lock(mutex_);
  std::map<std::string, ActorTotals> by_kind = retired_;
  for (const auto& [mailbox, entry] : open_) {
    ActorTotals& totals = by_kind[mailbox->kind()];
    const std::uint64_t waiting = mailbox->waiting;
    ++totals.actors;
    totals.mailbox += waiting;
    totals.deepest_mailbox = std::max(totals.deepest_mailbox, waiting);
    add_counts(totals, *mailbox);
  }
  std::vector<ActorTotals> all;
  all.reserve(by_kind.size());
  for (const auto& [kind, totals] : by_kind) {
    all.emplace_back(totals).kind = kind;
  }
  return all;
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
