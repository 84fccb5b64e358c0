#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "net/gateway/batch_debt.hpp"
#include "net/gateway/gap_watch.hpp"
#include "net/gateway/greeter.hpp"
#include "net/gateway/keep_alive.hpp"
#include "net/gateway/presence.hpp"
#include "net/protocol/frame_reader.hpp"

namespace orrery::net {

/// One client's way through the protocol's states. It has no thread and no clock of its own. Whatever goes wrong with
/// its input ends this connection and nothing else. Call `settle` after any other call.
class Connection {
 public:
  /// `peer` is the client's address and port.
  Connection(ConnectionId id, std::unique_ptr<Socket> socket, std::string peer, Commons& commons);
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;

  /// The socket may have input, or room for output. `buffer` is for reading into.
  void serve(std::span<std::uint8_t> buffer);
  /// Applies the time-outs, and asks for a sign of life when it is time.
  void advance();

  void take_account(AccountAnswer answer);
  void allow(const to_gateway::Allow& order);
  /// `pieces` are the recipient's slices.
  void deliver(const Recipient& recipient, std::span<const ByteSpan> pieces);
  /// Logs the refusal, and ends the connection as `dismiss` does.
  void refuse(const Refusal& refusal);
  /// Shows the reason if the client is in a state to take one, and starts to close.
  void dismiss(const Text& reason);
  void transfer(const to_gateway::Transfer& order);

  /// Sends what is queued. False once the connection is over and should be destroyed.
  bool settle();

  /// From LoginRequested until Disconnected.
  bool is_enrolled() const { return stage_ > Stage::greeting && stage_ < Stage::closing; }
  /// Null unless the player has been allowed in and is still connected.
  Presence* presence() { return presence_ ? &*presence_ : nullptr; }
  Channel& channel() { return channel_; }

 private:
  /// Between `greeting` and `play`, each is named for what it awaits.
  enum class Stage : std::uint8_t {
    greeting,
    verdict,
    login_ack,
    known_packs,
    resource_pack,
    configuration_ack,
    play,
    closing
  };

  void receive(ByteSpan bytes);
  std::size_t packet_limit_bytes() const;
  void handle(ByteSpan packet);
  void handle_greeting(ByteSpan packet);
  void handle_configuration(ByteSpan packet);
  void take_known_packs(from_client::KnownPacks packs);
  void take_pack_status(from_client::PackStatus status);
  void end_configuration();
  void handle_play(ByteSpan packet);
  void handle_keep_alive(std::int64_t id);
  void handle_action(Action action, std::size_t packet_bytes);
  void take_settings(const from_client::Settings& settings);

  void enrol(GameProfile profile);
  void report_now(GatewayEvent event);
  void report_settled_batches();
  void report_next_cycle(GatewayEvent event, std::size_t packet_bytes);
  void log(std::string_view outcome);
  void start_closing();

  ConnectionId id_;
  /// For the log.
  std::string peer_;
  std::string address_;
  Commons& commons_;
  Channel channel_;
  FrameReader frames_;
  Greeter greeter_;
  std::optional<Presence> presence_;
  BatchDebt batches_;
  GapWatch gaps_;
  Stage stage_ = Stage::greeting;
  /// For reaching play, and later for closing.
  std::int64_t deadline_ms_;
  KeepAlive keep_alive_;
  ClientSettings settings_;
  bool has_core_pack_ = false;

  Allowance packets_{limits::packets};
  Allowance bytes_{limits::incoming_bytes};
  Allowance chat_lines_{limits::chat_lines};
  /// What this connection has added to the events since they were taken for the `takings_`th time.
  std::size_t queued_event_bytes_ = 0;
  std::uint64_t takings_ = 0;
};

}  // namespace orrery::net
