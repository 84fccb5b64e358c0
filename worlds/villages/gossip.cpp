#include "worlds/villages/gossip.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "worlds/villages/vocation.hpp"

namespace orrery {
namespace {

/// A villager who knows more players than this forgets the one who matters least.
constexpr std::size_t most_opinions = 16;

struct Topic {
  std::uint8_t Opinion::* strength;
  Deed cause;
  int gain;
  int limit;
  int daily_loss;
  int weight;
};

constexpr std::array topics{
    Topic{&Opinion::trading, Deed::traded, 2, 25, 2, 1}, Topic{&Opinion::gratitude, Deed::cured, 25, 25, 1, 1},
    Topic{&Opinion::lasting_gratitude, Deed::cured, 20, 20, 0, 5}, Topic{&Opinion::injury, Deed::hurt, 25, 200, 20, -1},
    Topic{&Opinion::murder, Deed::killed, 25, 100, 10, -5}};

void shift(Opinion& opinion, const Topic& topic, int change) {
  opinion.*topic.strength = static_cast<std::uint8_t>(std::clamp(opinion.*topic.strength + change, 0, topic.limit));
}

int reputation_in(const Opinion& opinion) {
  int sum = 0;
  for (const Topic& topic : topics) {
    sum += opinion.*topic.strength * topic.weight;
  }
  return sum;
}

}  // namespace

void remember(const Mob& villager, Uuid player, Deed deed) {
  auto gossip = own_or_new<Gossip>(villager);
  std::vector<Opinion>& opinions = gossip.opinions;
  auto opinion = std::ranges::find(opinions, player, &Opinion::player);
  if (opinion == opinions.end()) {
    if (opinions.size() >= most_opinions) {
      opinions.erase(
          std::ranges::min_element(opinions, {}, [](const Opinion& held) { return std::abs(reputation_in(held)); }));
    }
    opinion = opinions.insert(opinions.end(), {player});
  }
  for (const Topic& topic : topics) {
    shift(*opinion, topic, topic.cause == deed ? topic.gain : 0);
  }
  villager.tx.set(villager.id, std::move(gossip));
}

int reputation_with(const View& view, EntityId villager, Uuid player) {
  const auto* gossip = view.find<Gossip>(villager);
  if (gossip == nullptr) {
    return 0;
  }
  const auto opinion = std::ranges::find(gossip->opinions, player, &Opinion::player);
  return opinion != gossip->opinions.end() ? reputation_in(*opinion) : 0;
}

void let_gossip_fade(const Mob& villager) {
  auto gossip = own_or_new<Gossip>(villager);
  for (Opinion& opinion : gossip.opinions) {
    for (const Topic& topic : topics) {
      shift(opinion, topic, -topic.daily_loss);
    }
  }
  std::erase_if(gossip.opinions, [](const Opinion& opinion) { return opinion == Opinion{opinion.player}; });
  villager.tx.set(villager.id, std::move(gossip));
}

}  // namespace orrery
