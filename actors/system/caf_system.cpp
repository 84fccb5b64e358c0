#include "actors/system/caf_system.hpp"

#include <algorithm>

#include <caf/actor_clock.hpp>
#include <caf/actor_system.hpp>
#include <caf/actor_system_config.hpp>
#include <caf/allowed_unsafe_message_type.hpp>
#include <caf/event_based_actor.hpp>
#include <caf/policy/unprofiled.hpp>
#include <caf/scheduler/coordinator.hpp>
#include <caf/send.hpp>
#include <sys/resource.h>
#include <unistd.h>

#include "actors/system/run_queue.hpp"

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

class Reader : public caf::event_based_actor {
 public:
  using event_based_actor::event_based_actor;

  caf::behavior make_behavior() override {
    return {
        [this](const Envelope& envelope) {
          envelope.mailbox->open(*envelope.letter);
          if (!*envelope.letter) {
            quit();
          }
        },
        [](const DueEnvelope& envelope) { envelope.mailbox->post(*envelope.letter); },
    };
  }
};

class CafMailbox : public Mailbox, public std::enable_shared_from_this<CafMailbox> {
 public:
  CafMailbox(ActorSystem& system, ActorSpec spec, caf::actor reader)
      : Mailbox(system, std::move(spec)), reader_(std::move(reader)) {}

 private:
  void enqueue(Letter letter) override {
    // CAF keeps a detached actor's thread for as long as anyone has its handle, so the last letter takes it along.
    const caf::actor reader = letter ? reader_ : std::move(reader_);
    caf::anon_send(reader, Envelope{shared_from_this(), std::make_shared<const Letter>(std::move(letter))});
  }

  caf::actor reader_;
};

/// On Linux each thread has a niceness of its own. If it cannot be set, the thread just keeps its share.
class BackgroundReader : public Reader {
 public:
  using Reader::Reader;

  caf::behavior make_behavior() override {
    constexpr int step_back = 5;
    const auto thread = static_cast<id_t>(gettid());
    setpriority(PRIO_PROCESS, thread, getpriority(PRIO_PROCESS, thread) + step_back);
    return Reader::make_behavior();
  }
};

/// A scheduler policy, with the names that CAF asks for. CAF's own work stealing polls, and burns a fifth of a core
/// when nothing happens; its work sharing wakes a thread for each message.
struct SharedRunQueue : caf::policy::unprofiled {
  struct coordinator_data : RunQueue {
    explicit coordinator_data(caf::scheduler::abstract_coordinator* /*owner*/) {}
  };
  struct worker_data {
    explicit worker_data(caf::scheduler::abstract_coordinator* /*owner*/) {}
  };

  void central_enqueue(auto* coordinator, caf::resumable* job) { coordinator->data().push(job); }
  void external_enqueue(auto* worker, caf::resumable* job) { central_enqueue(worker->parent(), job); }
  void internal_enqueue(auto* worker, caf::resumable* job) { central_enqueue(worker->parent(), job); }
  void resume_job_later(auto* worker, caf::resumable* job) { central_enqueue(worker->parent(), job); }
  caf::resumable* dequeue(auto* worker) { return worker->parent()->data().take(); }
  void foreach_resumable(auto* /*worker*/, const auto& /*visit*/) {}
  void foreach_central_resumable(auto* coordinator, const auto& visit) {
    std::ranges::for_each(coordinator->data().take_all(), visit);
  }
};

struct Config : caf::actor_system_config {
  explicit Config(int workers) {
    load<caf::scheduler::coordinator<SharedRunQueue>>();
    set("scheduler.max-threads", workers);
  }
};

}  // namespace

struct CafSystem::Caf {
  explicit Caf(int workers) : config(workers), system(config) {}

  Config config;
  caf::actor_system system;
  /// Gets the timers' letters and posts them.
  caf::actor postman = system.spawn<Reader, caf::hidden>();
};

CafSystem::CafSystem(int workers) : caf_(std::make_unique<Caf>(workers)) {}

CafSystem::~CafSystem() {
  // Actors are always ended explicitly: CAF's clock can deadlock when it drops the last reference to one.
  close_all();
  wait_for_the_end();
  caf::anon_send_exit(caf_->postman, caf::exit_reason::user_shutdown);
}

void CafSystem::wait_for_the_end() {
  caf_->system.await_all_actors_done();
}

std::shared_ptr<Mailbox> CafSystem::make_mailbox(ActorSpec spec) {
  caf::actor reader = spec.background ? caf_->system.spawn<BackgroundReader, caf::detached>()
                      : spec.blocking ? caf_->system.spawn<Reader, caf::detached>()
                                      : caf_->system.spawn<Reader>();
  return std::make_shared<CafMailbox>(*this, std::move(spec), std::move(reader));
}

void CafSystem::post_at(Nanoseconds moment, std::shared_ptr<Mailbox> mailbox, Letter letter) {
  auto receiver = caf::actor_cast<caf::strong_actor_ptr>(caf_->postman);
  DueEnvelope due{{std::move(mailbox), std::make_shared<const Letter>(std::move(letter))}};
  caf_->system.clock().schedule_message(caf::actor_clock::time_point(std::chrono::nanoseconds(moment)),
                                        std::move(receiver),
                                        caf::make_mailbox_element(nullptr, caf::make_message_id(), {}, std::move(due)));
}

}  // namespace orrery::actors
