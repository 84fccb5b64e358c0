#include "net/gateway/gateway.hpp"

#include <atomic>
#include <chrono>
#include <mutex>
#include <thread>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ip/v6_only.hpp>
#include <boost/asio/posix/stream_descriptor.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <fmt/core.h>

#include "net/gateway/socket_sets.hpp"
#include "net/gateway/switchboard.hpp"
#include "runtime/base/overloaded.hpp"
#include "runtime/base/time.hpp"
#include "worlds/format/text_codec.hpp"

namespace orrery::net {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;
using std::chrono::milliseconds;

ConnectionId next_connection_id(NodeId node) {
  static std::atomic<std::uint64_t> last = 0;
  return connection_id(node, ++last);
}

Peer peer_at(const tcp::endpoint& endpoint) {
  asio::ip::address address = endpoint.address();
  if (address.is_v6() && address.to_v6().is_v4_mapped()) {
    address = asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6());
  }
  const std::string text = address.to_string();
  if (address.is_v4()) {
    return {fmt::format("{}:{}", text, endpoint.port()), text};
  }
  // One subscriber has a whole /64.
  const auto bytes = address.to_v6().to_bytes();
  return {fmt::format("[{}]:{}", text, endpoint.port()), std::string(bytes.begin(), bytes.begin() + bytes.size() / 2)};
}

/// Throws boost::system::system_error.
tcp::acceptor listen_on(asio::io_context& context, const GatewaySettings& settings) {
  tcp::acceptor acceptor(context);
  tcp::endpoint endpoint(tcp::v6(), settings.port);
  if (!settings.bind_address.empty()) {
    endpoint.address(asio::ip::make_address(settings.bind_address));
  }
  if (error_code error; acceptor.open(endpoint.protocol(), error)) {
    // A machine without IPv6 still has its IPv4 addresses; any other failure repeats itself, and throws.
    if (settings.bind_address.empty()) {
      endpoint.address(asio::ip::address_v4::any());
    }
    acceptor.open(endpoint.protocol());
  }
  if (endpoint.address().is_v6()) {
    acceptor.set_option(asio::ip::v6_only(false));
  }
  acceptor.set_option(tcp::acceptor::reuse_address(true));
  acceptor.bind(endpoint);
  acceptor.listen();
  return acceptor;
}

/// Runs a Switchboard on real sockets and real time. Orders and deliveries are carried out on the gateway's thread;
/// playing clients are read by whoever takes the events, so their packets cost no wake-up and wait for no extra cycle.
class ThreadedGateway final : public Gateway {
 public:
  ThreadedGateway(const GatewaySettings& settings, std::optional<ServerKey> key)
      : acceptor_(listen_on(context_, settings)),
        port_(acceptor_.local_endpoint().port()),
        accounts_(key ? start_accounts(std::move(*key), settings.account_service_url) : nullptr),
        switchboard_(std::make_unique<Switchboard>(settings, accounts_.get(), claim_descriptors())) {
    prompt_sockets_.assign(dup(sockets_.prompt_descriptor()));
    accept_next();
    await_prompt_sockets();
    thread_ = std::thread([this] { context_.run(); });
  }

  // NOLINTNEXTLINE(bugprone-exception-escape): with a thread that cannot be stopped, ending the process is right.
  ~ThreadedGateway() override { close(); }

  std::uint16_t port() const override { return port_; }

  void close() override {
    std::call_once(closed_, [this] {
      {
        const std::scoped_lock lock(inbox_mutex_);
        takes_jobs_ = false;
      }
      asio::post(context_, [this] { start_closing(); });
      thread_.join();
      const std::scoped_lock lock(state_mutex_);
      last_events_ = switchboard_->take_events();
      switchboard_.reset();
    });
  }

  void on_event(std::function<void()> wake) override {
    const std::scoped_lock lock(wake_mutex_);
    wake_ = std::move(wake);
  }

  std::vector<GatewayEvent> take_events() override {
    const std::scoped_lock lock(state_mutex_);
    if (!switchboard_) {
      return std::exchange(last_events_, {});
    }
    // Doing what the gateway's thread has not got to keeps calls in order, and the inbox to one cycle's worth.
    catch_up();
    read_batch();
    return switchboard_->take_events();
  }

  void post(std::vector<GatewayOrder> orders) override {
    if (!orders.empty()) {
      enqueue(std::move(orders));
    }
  }

  void deliver(Delivery delivery) override {
    if (!delivery.recipients.empty() || !delivery.cast.empty()) {
      enqueue(std::move(delivery));
    }
  }

 private:
  struct CheckedAccount {
    ConnectionId connection;
    AccountAnswer answer;
  };
  using Job = std::variant<std::vector<GatewayOrder>, Delivery, CheckedAccount>;

  std::unique_ptr<Accounts> start_accounts(ServerKey key, const std::string& service_url) {
    const auto answered = [this](ConnectionId id, AccountAnswer answer) {
      enqueue(CheckedAccount{id, std::move(answer)});
    };
    return std::make_unique<Accounts>(std::move(key), service_url, answered);
  }

  void enqueue(Job job) {
    const std::scoped_lock lock(inbox_mutex_);
    if (!takes_jobs_) {
      return;
    }
    inbox_.push_back(std::move(job));
    if (inbox_.size() == 1) {
      asio::post(context_, [this] { step([] {}); });
    }
  }

  /// Needs the state's lock.
  void catch_up() {
    switchboard_->set_time(steady_now() / millisecond);
    std::vector<Job> jobs;
    {
      const std::scoped_lock lock(inbox_mutex_);
      jobs.swap(inbox_);
    }
    const Overloaded carry_out{
        [this](std::vector<GatewayOrder>& orders) { switchboard_->apply(orders); },
        [this](Delivery& delivery) { switchboard_->deliver(delivery); },
        [this](CheckedAccount& checked) { switchboard_->take_account(checked.connection, std::move(checked.answer)); },
    };
    for (Job& job : jobs) {
      std::visit(carry_out, job);
    }
  }

  /// Needs the state's lock.
  void read_batch() {
    batch_was_read_ = true;
    for (const ConnectionId id : sockets_.ready_batched()) {
      switchboard_->serve(id);
    }
  }

  /// All that the gateway's thread does to the switchboard goes through here.
  void step(auto&& work) {
    std::unique_lock state(state_mutex_);
    catch_up();
    work();
    if (closing_ && !switchboard_->has_connections()) {
      context_.stop();
    } else if (!closing_ && !switchboard_->is_idle()) {
      schedule_housekeeping();
    }
    const bool urgent = switchboard_->take_urgency();
    state.unlock();
    if (urgent) {
      const std::scoped_lock lock(wake_mutex_);
      if (wake_) {
        wake_();
      }
    }
  }

  void accept_next() {
    acceptor_.async_accept(accepted_from_, [this](error_code error, tcp::socket socket) {
      if (closing_) {
        return;
      }
      bool go_on = true;
      step([&] {
        if (error) {
          go_on = switchboard_->make_room(error.message());
        } else {
          const ConnectionId id = next_connection_id(switchboard_->node());
          switchboard_->open(id, sockets_.adopt(Descriptor(socket.release()), id), peer_at(accepted_from_));
        }
      });
      go_on ? accept_next() : accept_later();
    });
  }

  /// Without a descriptor to spare, trying again at once would spin.
  void accept_later() {
    accept_timer_.expires_after(milliseconds(limits::housekeeping_interval_ms));
    accept_timer_.async_wait([this](error_code /*error*/) { accept_next(); });
  }

  void await_prompt_sockets() {
    prompt_sockets_.async_wait(asio::posix::descriptor_base::wait_read, [this](error_code /*error*/) {
      step([this] {
        for (const ConnectionId id : sockets_.ready_prompt()) {
          switchboard_->serve(id);
        }
      });
      await_prompt_sockets();
    });
  }

  void schedule_housekeeping() {
    if (std::exchange(housekeeping_is_scheduled_, true)) {
      return;
    }
    housekeeping_timer_.expires_after(milliseconds(limits::housekeeping_interval_ms));
    housekeeping_timer_.async_wait([this](error_code /*error*/) {
      housekeeping_is_scheduled_ = false;
      step([this] {
        if (!batch_was_read_) {
          read_batch();
        }
        batch_was_read_ = false;
        switchboard_->advance();
      });
    });
  }

  void start_closing() {
    closing_ = true;
    acceptor_.close();
    step([this] { switchboard_->dismiss_all(translate("multiplayer.disconnect.server_shutdown")); });
    closing_timer_.expires_after(milliseconds(limits::shutdown_linger_ms));
    closing_timer_.async_wait([this](error_code /*error*/) { context_.stop(); });
  }

  // These belong to the gateway's thread.
  asio::io_context context_;
  tcp::acceptor acceptor_;
  tcp::endpoint accepted_from_;
  asio::posix::stream_descriptor prompt_sockets_{context_};
  asio::steady_timer accept_timer_{context_};
  asio::steady_timer housekeeping_timer_{context_};
  asio::steady_timer closing_timer_{context_};
  bool housekeeping_is_scheduled_ = false;
  bool closing_ = false;

  const std::uint16_t port_;

  /// May be taken while the state's lock is held, never the other way round.
  std::mutex inbox_mutex_;
  std::vector<Job> inbox_;
  bool takes_jobs_ = true;

  std::mutex wake_mutex_;
  std::function<void()> wake_;

  std::mutex state_mutex_;
  SocketSets sockets_;
  std::unique_ptr<Accounts> accounts_;
  /// Null once closed.
  std::unique_ptr<Switchboard> switchboard_;
  std::vector<GatewayEvent> last_events_;
  bool batch_was_read_ = false;

  std::once_flag closed_;
  std::thread thread_;
};

}  // namespace

Result<std::unique_ptr<Gateway>> Gateway::open(const GatewaySettings& settings) {
  std::optional<ServerKey> key;
  if (settings.check_accounts) {
    if (!settings.account_service_url.starts_with("https://") && !settings.account_service_url.starts_with("http://")) {
      return Error{"the account service's URL must start with https:// or http://"};
    }
    auto generated = ServerKey::generate();
    if (!generated) {
      return generated.error();
    }
    key = std::move(*generated);
  }
  const auto cannot_listen = [&](const std::string& cause) {
    const std::string where = settings.bind_address.empty() ? "" : " of " + printable(settings.bind_address);
    return Error{fmt::format("cannot listen on port {}{}: {}", settings.port, where, cause)};
  };
  error_code invalid;
  asio::ip::make_address(settings.bind_address, invalid);
  if (invalid && !settings.bind_address.empty()) {
    return cannot_listen("that is not an IP address");
  }
  try {
    return std::unique_ptr<Gateway>(std::make_unique<ThreadedGateway>(settings, std::move(key)));
  } catch (const boost::system::system_error& error) {
    return cannot_listen(error.code().message());
  } catch (const std::system_error& error) {
    return cannot_listen(error.code().message());
  }
}

}  // namespace orrery::net
