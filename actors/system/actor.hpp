#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <utility>

#include "runtime/base/time.hpp"

namespace orrery::actors {

/// An actor's messages are its public methods, which only its mailbox calls, one at a time.
class Actor {
 public:
  virtual ~Actor() = default;
  /// The first message to the actor that takes the place of one that threw.
  virtual void replaced(const std::string& /*reason*/) {}
};

/// For work that cannot be left half done. Ending as `kill -9` would is safe; carrying on would not be.
void or_end_the_process(const std::function<void()>& work);

using Letter = std::function<void(Actor&)>;

struct ActorSpec {
  std::string name;
  std::string kind;
  /// Called for the first letter, and again after each throw.
  std::function<std::shared_ptr<Actor>()> make;
  /// It waits for the disk, so it gets a thread of its own.
  bool blocking = false;
  std::uint64_t earlier_restarts = 0;
  /// Its own thread gives way to all others.
  bool background = false;
};

class ActorSystem;

/// An actor's address, and its supervisor. If the actor throws, the letter in hand is dropped and a new actor takes
/// over the mailbox, so senders keep their address and no other letter is lost. Any thread may post.
class Mailbox {
 public:
  Mailbox(ActorSystem& system, ActorSpec spec);
  virtual ~Mailbox() = default;

  /// Letters from one sender arrive in order. So do those from two, if one was posted because of the other.
  /// False if the mailbox is closed.
  bool post(Letter letter);
  /// Ends the actor after the letters already posted. Later ones are dropped.
  void close();
  /// Only for the system that runs this mailbox.
  void open(const Letter& letter);

  const std::string& name() const { return spec_.name; }
  const std::string& kind() const { return spec_.kind; }
  std::uint64_t earlier_restarts() const { return spec_.earlier_restarts; }

  std::atomic<std::uint64_t> waiting = 0;
  std::atomic<std::uint64_t> handled = 0;
  std::atomic<Nanoseconds> busy = 0;
  std::atomic<std::uint64_t> restarts;

 protected:
  /// An empty letter is the last.
  virtual void enqueue(Letter letter) = 0;

 private:
  void deliver(const Letter& letter);

  ActorSystem& system_;
  ActorSpec spec_;
  std::shared_ptr<Actor> actor_;
  std::mutex closing_;
  bool closed_ = false;
};

/// A typed address: `autosave.send(&Autosave::save, changes)`. A message that the actor lacks does not compile.
template <class A>
class Ref {
 public:
  Ref() = default;
  explicit Ref(std::shared_ptr<Mailbox> mailbox) : mailbox_(std::move(mailbox)) {}

  template <class... Parameters, class... Arguments>
  static Letter letter(void (A::*message)(Parameters...), Arguments... arguments) {
    return [message, ... held = std::move(arguments)](Actor& actor) mutable {
      (static_cast<A&>(actor).*message)(std::forward<Parameters>(held)...);
    };
  }

  template <class Message, class... Arguments>
  bool send(Message message, Arguments... arguments) const {
    return mailbox_->post(letter(message, std::move(arguments)...));
  }

  const std::shared_ptr<Mailbox>& mailbox() const { return mailbox_; }
  explicit operator bool() const { return mailbox_ != nullptr; }

 private:
  std::shared_ptr<Mailbox> mailbox_;
};

/// Time as the actors see it. Tests turn it by hand.
class Clock {
 public:
  virtual ~Clock() = default;
  virtual Nanoseconds now() const = 0;
  virtual void post_at(Nanoseconds moment, std::shared_ptr<Mailbox> mailbox, Letter letter) = 0;

  template <class A, class Message, class... Arguments>
  void send_at(Nanoseconds moment, const Ref<A>& to, Message message, Arguments... arguments) {
    post_at(moment, to.mailbox(), Ref<A>::letter(message, std::move(arguments)...));
  }
};

}  // namespace orrery::actors
