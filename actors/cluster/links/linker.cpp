#include "actors/cluster/links/linker.hpp"

#include <algorithm>
#include <cerrno>
#include <system_error>
#include <thread>
#include <utility>

#include <sys/timerfd.h>

namespace orrery::actors {
namespace {

/// From the start of one attempt to the start of the next. It doubles with each failure, four times at most.
constexpr Nanoseconds first_redial = 25 * millisecond;
constexpr unsigned redial_doublings = 4;
constexpr int heartbeats_per_silence = 4;
/// Connections that have not yet said who they are. Past it the oldest is dropped.
constexpr std::ptrdiff_t stranger_limit = 256;

NodeIdentity identity_of(const Member& member) {
  return {member.node, member.name};
}

std::string title_of(const Member& member) {
  return fmt::format("{} at {}", describe(identity_of(member)), describe(member.link));
}

/// The peer said goodbye.
struct Farewell : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace

struct Linker::Link {
  bool dialled = false;
  /// For the log.
  std::string title;
  MessageJoiner incoming;
  /// None until a caller has greeted. One that is not a member yet is kept waiting, since this node may soon hear of
  /// it.
  std::optional<NodeIdentity> peer;
  /// Only while it is linked.
  std::shared_ptr<SendQueue> queue;
  std::optional<Wire> wire;
  Nanoseconds opened = steady_now();
  /// It is removed by the next `tend`.
  bool ended = false;
};

Linker::Linker(const MeshSettings& settings, CafLoop& loop, LinkSwitchboard& switchboard, int listener, int timer)
    : settings_(settings),
      self_{settings.node, settings.name},
      loop_(loop),
      switchboard_(switchboard),
      listener_(loop.watch(listener, [this] { accept_one(); })),
      timer_(loop.watch(timer, [this] { tend(); })) {}

Linker::~Linker() {
  flush();
  for (Link& link : links_) {
    end(link, describe(self_) + " is stopping", log::Level::info);
  }
}

void Linker::keep_linked(const std::vector<Member>& members) {
  std::map<NodeId, Peer> kept;
  for (const Member& member : members) {
    const auto known = peers_.find(member.node);
    Peer& peer = kept[member.node] = known == peers_.end() ? Peer{} : known->second;
    peer.member = member;
  }
  kept.erase(self_.node);
  peers_ = std::move(kept);
  for (Link& link : links_) {
    if (!link.dialled && !link.queue) {
      admit_if_known(link);
    } else if (!peers_.contains(link.peer->node)) {
      end(link, fmt::format("{} no longer counts {} as a member", describe(self_), describe(*link.peer)),
          log::Level::info);
    }
  }
  tend();
}

void Linker::flush() {
  for (Link& link : links_) {
    if (link.ended || !link.queue) {
      continue;
    }
    link.wire->write(link.queue.get());
    if (const auto cause = link.queue->why_broken()) {
      end(link, *cause);
    }
  }
}

void Linker::accept_one() {
  SocketAddress from;
  const int socket = accept4(listener_->descriptor(), from.get(), &from.size, SOCK_NONBLOCK | SOCK_CLOEXEC);
  if (socket >= 0) {
    add_link(socket, false, "a caller at " + from.endpoint().host);
    const auto is_stranger = [](const Link& link) { return !link.ended && !link.peer; };
    if (std::ranges::count_if(links_, is_stranger) > stranger_limit) {
      end(*std::ranges::find_if(links_, is_stranger), "too many callers are waiting");
    }
    tend();
  } else if (errno != EAGAIN && errno != ECONNABORTED) {
    // Out of descriptors, the port would stay ready and keep the thread spinning.
    log_.write(log::Level::warning, "The cluster port cannot take a caller: " + std::generic_category().message(errno));
    listener_->await_input(false);
    set_timer(steady_now() + first_redial);
  }
}

void Linker::dial(Peer& peer) {
  peer.next_dial = steady_now() + (first_redial << std::min(peer.attempts++, redial_doublings));
  try {
    // Looking up a name can take many seconds, and cannot be interrupted.
    std::thread([post = loop_.poster(), alive = std::weak_ptr(alive_), member = peer.member] {
      post([alive, member, addresses = resolve(member.link)] {
        if (const auto linker = alive.lock()) {
          (*linker)->connect(member, addresses);
        }
      });
    }).detach();
    peer.dialling = true;
  } catch (const std::system_error& error) {
    log_.write(log::Level::warning, fmt::format("No link with {}: {}", title_of(peer.member), error.what()));
  }
}

void Linker::connect(const Member& member, const Result<std::vector<SocketAddress>>& addresses) {
  const auto peer = peers_.find(member.node);
  const auto leads_there = [&](const Link& link) {
    return !link.ended && link.dialled && link.peer->node == member.node;
  };
  if (peer == peers_.end() || std::ranges::any_of(links_, leads_there)) {
    return;
  }
  const Result<int> socket =
      addresses ? start_connecting((*addresses)[(peer->second.attempts - 1) % addresses->size()]) : addresses.error();
  peer->second.dialling = static_cast<bool>(socket);
  if (socket) {
    Link& link = add_link(*socket, true, title_of(member));
    link.peer = identity_of(member);
    link.wire->say(FrameKind::hello, encode_greeting({settings_.version, self_, *link.peer}));
  } else {
    log_.write(log::Level::warning, fmt::format("No link with {}: {}", title_of(member), socket.error().message));
  }
  tend();
}

Linker::Link& Linker::add_link(int socket, bool dialled, std::string title) {
  Link& link = links_.emplace_back(Link{dialled, std::move(title), MessageJoiner(settings_.message_limit_bytes)});
  link.wire.emplace(loop_, socket, dialled, [this, &link] { serve(link); });
  return link;
}

void Linker::serve(Link& link) {
  try {
    if (!link.ended) {
      link.wire->read([&](const LinkFrame& frame) { take(link, frame); });
      link.wire->write(link.queue.get());
    }
  } catch (const Farewell& farewell) {
    end(link, fmt::format("it said that {}", farewell.what()), link.queue ? log::Level::info : log::Level::warning);
  } catch (const std::exception& error) {
    end(link, error.what());
  }
}

void Linker::take(Link& link, const LinkFrame& frame) {
  const FrameKind kind = frame.kind;
  if (link.ended || (link.queue && kind == FrameKind::heartbeat)) {
    return;
  }
  if (link.queue && (kind == FrameKind::piece || kind == FrameKind::last_piece)) {
    // After a cut, what follows the message that could not be read must not be heard.
    if (const auto cause = link.queue->why_broken()) {
      end(link, *cause);
    } else if (auto message = link.incoming.add(frame)) {
      switchboard_.received(link.peer->node, Channel{frame.channel}, std::move(*message));
    }
  } else if (kind == FrameKind::goodbye) {
    throw Farewell(std::string(text_of(frame.body)));
  } else if (kind == FrameKind::welcome && link.dialled && !link.queue) {
    establish(link);
  } else if (kind == FrameKind::hello && !link.peer) {
    const Greeting greeting = decode_greeting(frame.body);
    link.title = describe(greeting.from);
    link.peer = greeting.from;
    if (const auto refusal = check_greeting(greeting, self_, settings_.version)) {
      end(link, refusal->message);
    }
    admit_if_known(link);
    set_timer(0);
  } else {
    throw MalformedData(fmt::format("a frame of kind {} came out of turn", static_cast<int>(kind)));
  }
}

void Linker::admit_if_known(Link& link) {
  const auto known = link.peer && !link.ended ? peers_.find(link.peer->node) : peers_.end();
  if (known == peers_.end()) {
    return;
  }
  if (const NodeIdentity expected = identity_of(known->second.member); expected != link.peer) {
    end(link, fmt::format("{} expected {}, not {}", describe(self_), describe(expected), describe(*link.peer)));
    return;
  }
  for (Link& older : links_) {
    if (older.queue && older.peer == link.peer) {
      end(older, describe(*link.peer) + " has dialled again");
    }
  }
  link.wire->say(FrameKind::welcome);
  link.wire->write(nullptr);
  establish(link);
}

void Linker::establish(Link& link) {
  peers_.at(link.peer->node).attempts = 0;
  link.queue = std::make_shared<SendQueue>(settings_);
  log_.write(log::Level::info, "Linked with " + link.title);
  switchboard_.linked(link.peer->node, link.queue);
  set_timer(0);
}

void Linker::end(Link& link, const std::string& cause, log::Level level) {
  if (std::exchange(link.ended, true)) {
    return;
  }
  link.wire->say(FrameKind::goodbye, bytes_of(std::string_view(cause).substr(0, net::limits::logged_line_bytes)));
  link.wire->write(nullptr);
  log_.write(level, fmt::format("{} with {}: {}", link.queue ? "Lost the link" : "No link", link.title, cause));
  if (const auto peer = link.dialled ? peers_.find(link.peer->node) : peers_.end(); peer != peers_.end()) {
    peer->second.dialling = false;
  }
  if (std::exchange(link.queue, nullptr)) {
    switchboard_.unlinked(link.peer->node);
  }
  set_timer(0);
}

Nanoseconds Linker::tend(Link& link, Nanoseconds now) {
  const auto is_unknown = [&] { return !link.dialled && !link.queue && link.peer; };
  // An unknown caller must be told so before its own patience ends.
  const auto deadline = [&] {
    return (link.queue || is_unknown() ? link.wire->last_heard() : link.opened) +
           settings_.silence / (is_unknown() ? 2 : 1);
  };
  if (now >= deadline()) {
    // It may be this thread that was held up.
    serve(link);
  }
  if (now >= deadline()) {
    end(link, is_unknown() ? fmt::format("{} does not know {} as a member", describe(self_), describe(*link.peer))
                           : fmt::format("nothing came for {} ms", settings_.silence / millisecond));
  }
  if (!link.queue) {
    return deadline();
  }
  const Nanoseconds interval = settings_.silence / heartbeats_per_silence;
  if (now - link.wire->last_written() >= interval / 2) {
    link.wire->say(FrameKind::heartbeat);
    link.wire->write(link.queue.get());
  }
  return std::min(deadline(), now + interval);
}

void Linker::tend() {
  const Nanoseconds now = steady_now();
  Nanoseconds next = now + 60 * second;
  for (Link& link : links_) {
    next = std::min(next, tend(link, now));
  }
  links_.remove_if([](const Link& link) { return link.ended; });
  for (auto& [node, peer] : peers_) {
    if (node < self_.node && !peer.dialling && now >= peer.next_dial) {
      dial(peer);
    }
    if (node < self_.node && !peer.dialling) {
      next = std::min(next, peer.next_dial);
    }
  }
  listener_->await_input(true);
  set_timer(next);
}

/// Setting it also clears its count of expiries, so it need not be read.
void Linker::set_timer(Nanoseconds moment) {
  const Nanoseconds wait = std::max<Nanoseconds>(1, moment - steady_now());
  const itimerspec once{.it_value = {wait / second, wait % second}};
  timerfd_settime(timer_->descriptor(), 0, &once, nullptr);
}

}  // namespace orrery::actors
