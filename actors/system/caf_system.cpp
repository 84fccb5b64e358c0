#include "actors/system/caf_system.hpp"

#include <caf/actor_clock.hpp>
#include <caf/actor_system.hpp>
#include <caf/actor_system_config.hpp>
#include <caf/allowed_unsafe_message_type.hpp>
#include <caf/event_based_actor.hpp>
#include <caf/send.hpp>

namespace orrery::actors {

/// CAF copies messages; this makes a copy cheap. It never leaves the process.
struct Envelope {
  std::shared_ptr<Mailbox> mailbox;
  std::shared_ptr<const Letter> letter;
};

/// A timer's letter. It is posted, and so counted, only when it is due.
struct DueEnvelope : Envelope {};

}  // namespace orrery::actors

CAF_ALLOW_UNSAFE_MESSAGE_TYPE(orrery::actors::Envelope)
CAF_ALLOW_UNSAFE_MESSAGE_TYPE(orrery::actors::DueEnvelope)

namespace orrery::actors {
namespace {

caf::behavior read_letters(caf::event_based_actor* self) {
  return {
      [self](const Envelope& envelope) {
        envelope.mailbox->open(*envelope.letter);
        if (!*envelope.letter) {
          self->quit();
        }
      },
      [](const DueEnvelope& envelope) { envelope.mailbox->post(*envelope.letter); },
  };
}

class CafMailbox : public Mailbox, public std::enable_shared_from_this<CafMailbox> {
 public:
  CafMailbox(ActorSystem& system, ActorSpec spec, caf::actor reader)
      : Mailbox(system, std::move(spec)), reader_(std::move(reader)) {}

  const caf::actor& reader() const { return reader_; }

 private:
  void enqueue(Letter letter) override {
    caf::anon_send(reader_, Envelope{shared_from_this(), std::make_shared<const Letter>(std::move(letter))});
  }

  caf::actor reader_;
};

struct Config : caf::actor_system_config {
  explicit Config(int workers) {
    // Work stealing polls, and burns a fifth of a core when nothing happens.
    set("scheduler.policy", caf::atom("sharing"));
    set("scheduler.max-threads", workers);
  }
};

}  // namespace

struct CafSystem::Caf {
  explicit Caf(int workers) : config(workers), system(config) {}

  Config config;
  caf::actor_system system;
};

CafSystem::CafSystem(int workers) : caf_(std::make_unique<Caf>(workers)) {}

CafSystem::~CafSystem() {
  // Actors are always ended explicitly: CAF's clock can deadlock when it drops the last reference to one.
  close_all();
  wait_for_the_end();
}

void CafSystem::wait_for_the_end() {
  caf_->system.await_all_actors_done();
}

std::shared_ptr<Mailbox> CafSystem::make_mailbox(ActorSpec spec) {
  caf::actor reader =
      spec.blocking ? caf_->system.spawn<caf::detached>(read_letters) : caf_->system.spawn(read_letters);
  return std::make_shared<CafMailbox>(*this, std::move(spec), std::move(reader));
}

void CafSystem::post_at(Nanoseconds moment, std::shared_ptr<Mailbox> mailbox, Letter letter) {
  auto receiver = caf::actor_cast<caf::strong_actor_ptr>(static_cast<CafMailbox&>(*mailbox).reader());
  DueEnvelope due{{std::move(mailbox), std::make_shared<const Letter>(std::move(letter))}};
  caf_->system.clock().schedule_message(caf::actor_clock::time_point(std::chrono::nanoseconds(moment)),
                                        std::move(receiver),
                                        caf::make_mailbox_element(nullptr, caf::make_message_id(), {}, std::move(due)));
}

}  // namespace orrery::actors
