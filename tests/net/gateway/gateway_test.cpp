#include "net/gateway/gateway.hpp"

#include <deque>
#include <future>
#include <semaphore>

#include <gtest/gtest.h>
#include <sys/resource.h>

#include "net/gateway/account_answer.hpp"
#include "net/gateway/limits.hpp"
#include "net/protocol/session_packets.hpp"
#include "tests/net/gateway/loopback.hpp"

namespace orrery::net::test {
namespace {

constexpr std::chrono::seconds patience(patience_s);
constexpr std::string_view account_id = "069a79f444e94726a5befca90e38aaf5";

std::string profile_json(const std::string& name, const std::string& properties = "[]") {
  return R"({"id":")" + std::string(account_id) + R"(","name":")" + name + R"(","properties":)" + properties + "}";
}

GatewaySettings local_settings() {
  return {.bind_address = "127.0.0.1", .port = 0, .check_accounts = false, .account_service_url = ""};
}

class OnLoopback : public testing::Test {
 protected:
  void open(const GatewaySettings& settings = local_settings()) {
    gateway = std::move(*Gateway::open(settings));
    gateway->on_event([this] { woken_.release(); });
  }

  void open_with(const std::string& account_service_url) {
    GatewaySettings settings = local_settings();
    settings.check_accounts = true;
    settings.account_service_url = account_service_url;
    open(settings);
  }

  /// The next event, for which the gateway must wake us.
  template <class Event>
  Event await() {
    while (events_.empty() && woken_.try_acquire_for(patience)) {
      std::ranges::move(gateway->take_events(), std::back_inserter(events_));
    }
    Event event = std::get<Event>(events_.at(0));
    events_.pop_front();
    return event;
  }

  /// From a login that has been asked for into a world.
  ConnectionId admit(TcpClient& client) {
    const ConnectionId id = await<from_gateway::LoginRequested>().connection;
    gateway->post({to_gateway::Allow{id, 1}, to_gateway::List{id}});
    client.read_success();
    client.configure();
    await<from_gateway::ReadyToPlay>();
    gateway->deliver(entrance(id));
    client.expect(PlayToClient::login);
    return id;
  }

  /// More than a socket holds, in more slices than one system call takes.
  void expect_large_delivery_to_arrive(TcpClient& client, ConnectionId id) {
    constexpr std::uint32_t packets = 6000;
    auto blob = std::make_shared<Bytes>();
    for (std::uint32_t number = 0; number < packets; ++number) {
      write_pong(*blob, number);
    }
    const auto blob_size = static_cast<std::uint32_t>(blob->size());
    const std::uint32_t size = blob_size / packets;
    Recipient recipient{id, 1};
    for (std::uint32_t number = packets; number-- > 0;) {
      recipient.slices.push_back({0, number * size, size});
    }
    auto filler = std::make_shared<Bytes>();
    PacketWriter(*filler).bytes(Bytes(limits::mib));
    recipient.slices.insert(recipient.slices.begin() + 2000, 8, {1, 0, static_cast<std::uint32_t>(filler->size())});
    gateway->deliver({{blob, filler}, {recipient}});
    for (std::uint32_t number = packets; number-- > 0;) {
      ASSERT_EQ(client.skip_to(PlayToClient::ping_response).read().get<std::int64_t>(), number);
    }
  }

 private:
  std::counting_semaphore<> woken_{0};
  std::deque<GatewayEvent> events_;

 protected:
  /// After the semaphore, which it may touch until it has closed.
  std::unique_ptr<Gateway> gateway;
};

TEST_F(OnLoopback, OpeningNamesWhatIsWrong) {
  open();
  GatewaySettings settings = local_settings();
  settings.port = gateway->port();
  EXPECT_EQ(Gateway::open(settings).error().message,
            "cannot listen on port " + std::to_string(settings.port) + " of 127.0.0.1: Address already in use");
  settings.bind_address = "not an address";
  EXPECT_TRUE(Gateway::open(settings).error().message.ends_with("not an IP address"));
  settings.check_accounts = true;
  EXPECT_TRUE(Gateway::open(settings).error().message.starts_with("the account service's URL"));
}

TEST_F(OnLoopback, APlayerJoinsActsAndLeaves) {
  open();
  {
    TcpClient client(gateway->port());
    client.start_login("Ada");
    const ConnectionId id = admit(client);
    expect_large_delivery_to_arrive(client, id);
    // Nobody takes events now, so only the fallback can read these.
    client.send(PlayToServer::player_loaded);
    client.send(PlayToServer::ping_request, [](PacketWriter& packet) { packet.put<std::int64_t>(-1); });
    EXPECT_EQ(client.skip_to(PlayToClient::ping_response).read().get<std::int64_t>(), -1);
  }
  await<from_gateway::Acted>();
  await<from_gateway::Disconnected>();
}

TEST_F(OnLoopback, CallsTakeEffectInOrder) {
  open();
  TcpClient client(gateway->port());
  client.start_login("Ada");
  gateway->post({to_gateway::Kick{admit(client), literal("bye")}});
  EXPECT_TRUE(std::holds_alternative<from_gateway::Disconnected>(gateway->take_events().at(0)));
}

TEST_F(OnLoopback, ClosingSendsLastWordsAndEndsEveryLogin) {
  open();
  TcpClient kicked(gateway->port());
  kicked.start_login("Ada");
  const ConnectionId id = admit(kicked);
  TcpClient waiting(gateway->port());
  waiting.start_login("Bob");
  await<from_gateway::LoginRequested>();

  gateway->post({to_gateway::Kick{id, literal("my own reason")}});
  gateway->close();
  EXPECT_TRUE(kicked.skip_to(PlayToClient::kick_disconnect).mentions("my own reason"));
  EXPECT_TRUE(waiting.expect(LoginToClient::disconnect).mentions("server_shutdown"));
  EXPECT_FALSE(kicked.receive() || waiting.receive());
  gateway->post({to_gateway::List{id}});
  gateway->close();
  EXPECT_EQ(gateway->take_events().size(), 2);
}

TEST_F(OnLoopback, ASlowLoginTimesOut) {
  GatewaySettings settings = local_settings();
  settings.login_timeout_ms = 700;
  open(settings);
  TcpClient client(gateway->port());
  client.shake_hands(2);
  EXPECT_TRUE(client.expect(LoginToClient::disconnect).mentions("slow_login"));
  EXPECT_FALSE(client.receive());
}

/// While this lives, the process cannot open anything.
class NoDescriptors {
 public:
  NoDescriptors() {
    getrlimit(RLIMIT_NOFILE, &usual_);
    const rlimit none{.rlim_cur = 0, .rlim_max = usual_.rlim_max};
    setrlimit(RLIMIT_NOFILE, &none);
  }
  ~NoDescriptors() { setrlimit(RLIMIT_NOFILE, &usual_); }

 private:
  rlimit usual_{};
};

TEST_F(OnLoopback, AcceptingResumesAfterDescriptorsRanOut) {
#ifdef __has_feature
#if __has_feature(undefined_behavior_sanitizer)
  GTEST_SKIP() << "UBSan opens a pipe to check an object's type";
#endif
#endif
  open();
  TcpClient playing(gateway->port());
  playing.start_login("Ada");
  admit(playing);

  Descriptor spare = tcp_socket();
  auto shortage = std::make_unique<NoDescriptors>();
  TcpClient late(gateway->port(), std::move(spare));
  late.start_login("Bob");
  playing.send(PlayToServer::ping_request, [](PacketWriter& packet) { packet.put<std::int64_t>(0); });
  playing.skip_to(PlayToClient::ping_response);
  EXPECT_TRUE(gateway->take_events().empty());
  shortage.reset();
  EXPECT_EQ(await<from_gateway::LoginRequested>().name, "Bob");
}

TEST_F(OnLoopback, ACheckedAccountPlaysEncryptedWithItsSkin) {
  std::promise<std::string> asked;
  const MockAccountService service([&](const std::string& target) {
    asked.set_value(target);
    return MockAccountService::reply(
        200, profile_json("A&b=#", R"([{"name":"textures","value":"SKIN","signature":"SEAL"}])"));
  });
  open_with(service.url());
  TcpClient client(gateway->port());
  client.start_login("a&b=#");
  const std::string hash = client.exchange_keys();
  const ConnectionId id = admit(client);
  EXPECT_EQ(asked.get_future().get(), "/session/minecraft/hasJoined?username=a%26b%3D%23&serverId=" + hash);

  const Packet list = client.skip_to(PlayToClient::player_info);
  PacketReader in = list.read();
  in.raw(2);
  EXPECT_EQ(in.uuid(), parse_uuid(account_id));
  EXPECT_EQ(in.string(), "A&b=#");
  EXPECT_TRUE(list.mentions("\1\10textures\4SKIN\1\4SEAL"));
  expect_large_delivery_to_arrive(client, id);
}

TEST_F(OnLoopback, AnAccountThatCannotBeCheckedIsRefused) {
  const MockAccountService service([](const std::string& target) {
    const auto is = [&](const char* name) { return target.find(name) != std::string::npos; };
    if (is("Wordy")) {
      return MockAccountService::reply(200, profile_json("Wordy") + std::string(limits::account_answer_bytes, ' '));
    }
    return MockAccountService::reply(is("Forger") ? 204 : 503, "");
  });
  open_with(service.url());
  const auto is_refused = [&](const char* name, const char* reason, bool with_right_challenge = true) {
    TcpClient client(gateway->port());
    client.start_login(name);
    client.exchange_keys(with_right_challenge);
    return client.expect(LoginToClient::disconnect).mentions(reason);
  };
  EXPECT_TRUE(is_refused("Forger", "unverified_username"));
  EXPECT_TRUE(is_refused("Wordy", "authservers_down"));
  EXPECT_TRUE(is_refused("Unlucky", "authservers_down"));
  EXPECT_TRUE(is_refused("Replayer", "key exchange failed", false));
  EXPECT_TRUE(gateway->take_events().empty());
}

TEST(AccountChecks, TimeOutAndWaitTheirTurn) {
  const MockAccountService silent([](const std::string& /*target*/) { return ""; });
  std::counting_semaphore<> answered(0);
  std::vector<std::pair<ConnectionId, std::string>> answers;
  constexpr std::uint64_t checks = limits::account_checks + 2;
  AccountChecker checker(silent.url(), 300, [&](ConnectionId id, const AccountAnswer& answer) {
    answers.emplace_back(id, answer.error().detail);
    answered.release();
  });
  for (std::uint64_t number = 1; number <= checks; ++number) {
    checker.check(ConnectionId{number}, "Ada", "0");
  }
  checker.cancel(ConnectionId{checks - 1});
  for (std::uint64_t count = 1; count < checks; ++count) {
    ASSERT_TRUE(answered.try_acquire_for(patience));
  }
  EXPECT_EQ(answers.back().first, ConnectionId{checks});
  EXPECT_EQ(answers.back().second, "the account service failed: Timeout was reached");
}

TEST(AccountChecks, OnlyAFitProfileOfTheRightPlayerCounts) {
  EXPECT_EQ(read_account_answer("ada", 200, profile_json("Ada"))->name, "Ada");
  for (const std::string& body :
       {std::string(), std::string("[]"), std::string(R"({"id":"0","name":"Ada"})"), std::string(10'000, '['),
        profile_json("Bob"), profile_json("Ada", "7"), profile_json("Ada", "[7]"),
        profile_json("Ada", R"([{"name":")" + std::string(65, 'n') + R"(","value":""}])")}) {
    EXPECT_FALSE(read_account_answer("Ada", 200, body)) << body;
  }
}

}  // namespace
}  // namespace orrery::net::test
