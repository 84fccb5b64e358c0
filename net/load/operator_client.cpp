#include "net/load/operator_client.hpp"

#include <algorithm>
#include <utility>

#include "worlds/format/nbt_codec.hpp"
#include "worlds/format/text_codec.hpp"

namespace orrery::net::load {
namespace {

constexpr int least_view_distance = 2;
constexpr Nanoseconds reply_wait = 10 * second;

bool is_red(const Text& text) {
  return text.color == "red" || (text.content.empty() && !text.children.empty() && is_red(text.children.front()));
}

/// Joins, leaves, deaths and what others say or do.
bool is_news(const Text& text) {
  constexpr std::array<std::string_view, 3> keys{"multiplayer.player.", "death.", "chat.type."};
  return std::any_of(keys.begin(), keys.end(), [&](std::string_view key) { return text.content.starts_with(key); });
}

}  // namespace

class OperatorClient::Typed final : public Call {
 public:
  explicit Typed(const OperatorClient& client) : client_(client), typed_at_(client.commons_.now) {}

  std::optional<Reply> reply() override {
    if (!client_.heard_ && client_.commons_.now - typed_at_ > reply_wait) {
      return Reply{.succeeded = true};
    }
    return client_.heard_;
  }

 private:
  const OperatorClient& client_;
  Nanoseconds typed_at_;
};

OperatorClient::OperatorClient(std::unique_ptr<Socket> socket, const Address& server, const std::string& name,
                               Nanoseconds now) {
  commons_.now = now;
  session_.emplace(std::move(socket), commons_, server, name, least_view_distance);
  session_->on_message = [this](PacketReader message) { hear(message); };
}

void OperatorClient::serve(Nanoseconds now) {
  commons_.now = now;
  session_->serve();
}

void OperatorClient::tick(Nanoseconds now) {
  commons_.now = now;
  session_->end_tick();
}

std::unique_ptr<Operator::Call> OperatorClient::start(const std::string& command) {
  heard_.reset();
  session_->avatar().type(command);
  return std::make_unique<Typed>(*this);
}

void OperatorClient::hear(PacketReader message) {
  const auto text = text_from_nbt(nbt::read(message));
  const bool is_above_hotbar = message.boolean();
  if (text && !heard_ && !is_above_hotbar && !is_news(*text)) {
    heard_ = Reply{!is_red(*text), plain_text(*text)};
  }
}

}  // namespace orrery::net::load
