// The half of Stays that carries inputs to a player's world.
#include "actors/directory/stays.hpp"
#include "actors/limits.hpp"

namespace orrery::actors {
namespace {

const actions::Move* move_in(const Input& input) {
  const auto* acted = std::get_if<inputs::Acted>(&input);
  return acted != nullptr ? std::get_if<actions::Move>(&acted->action) : nullptr;
}

}  // namespace

void Stays::act(ConnectionId connection, Action action) {
  const Client* client = clients_.find(connection);
  Stay* stay = client != nullptr ? find(client->uuid) : nullptr;
  if (stay == nullptr || stay->connection != connection) {
    return;
  }
  Input input = inputs::Acted{client->uuid, std::move(action)};
  std::vector<Input>& held = stay->held;
  if (held.size() >= limits::held_actions_before_merging && move_in(input) != nullptr &&
      move_in(held.back()) != nullptr) {
    held.back() = std::move(input);
  } else if (held.size() < limits::held_actions) {
    held.push_back(std::move(input));
  } else {
    kick(client->uuid, literal("Your world has stopped answering. You keep everything that it has saved."));
  }
}

void Stays::update_viewer(const net::ViewerUpdate& update) {
  Client* client = clients_.find(update.connection);
  if (client == nullptr) {
    return;
  }
  if (const auto* settings = std::get_if<ClientSettings>(&update.what)) {
    client->session.settings = *settings;
  }
  Stay* stay = find(client->uuid);
  if (stay == nullptr || stay->connection != update.connection) {
    return;
  }
  if (stay->updates.size() == limits::viewer_updates_repeated) {
    stay->updates.erase(stay->updates.begin());
  }
  stay->updates.push_back(update);
  pass_on(*stay, update);
}

void Stays::pass_on(const Stay& stay, const net::ViewerUpdate& update) {
  // A client can answer its first batch before the cycle of its entry has ended, and gets no more until that is heard.
  const bool is_shown = stay.stage == Stage::playing || stay.stage == Stage::entering;
  WorldEntry* world = is_shown ? roster_.find(stay.world) : nullptr;
  if (world != nullptr && world->viewer_updates.size() < limits::held_actions * clients_.all().size()) {
    roster_.update_viewer(*world, update);
  }
}

void Stays::order(Order order) {
  Stay* stay = find(*order.player);
  if (stay == nullptr || stay->leaving) {
    outgoing_.fail_for_lack_of_player(order.request);
  } else {
    stay->held.emplace_back(std::move(order));
  }
}

void Stays::order_missed(Order order) {
  Stay* stay = find(*order.player);
  if (stay == nullptr || stay->leaving) {
    outgoing_.fail_for_lack_of_player(order.request);
  } else {
    stay->held.emplace(stay->held.begin() + static_cast<std::ptrdiff_t>(stay->missed++), std::move(order));
  }
}

void Stays::action_missed(reports::ActionMissed missed) {
  if (Stay* stay = find(missed.player); stay != nullptr && !stay->leaving && stay->held.size() < limits::held_actions) {
    stay->held.emplace(stay->held.begin() + static_cast<std::ptrdiff_t>(stay->missed++),
                       inputs::Acted{missed.player, std::move(missed.action)});
  }
}

void Stays::answer_on_arrival(Uuid player, RequestId request, commands::Answer answer) {
  Stay* stay = find(player);
  if (stay != nullptr && stay->stage == Stage::entering) {
    stay->answers.emplace_back(request, std::move(answer));
  } else {
    outgoing_.answers.emplace_back(request, std::move(answer));
  }
}

void Stays::fail_orders(WorldId world, const std::string& reason) {
  for (auto& [player, stay] : stays_) {
    if (stay.world != world) {
      continue;
    }
    for (const Input& input : stay.held) {
      if (const auto* order = std::get_if<Order>(&input)) {
        outgoing_.fail(order->request, reason);
      }
    }
    std::erase_if(stay.held, [](const Input& input) { return std::holds_alternative<Order>(input); });
    stay.missed = 0;
    for (const auto& [request, answer] : std::exchange(stay.answers, {})) {
      outgoing_.fail(request, reason);
    }
  }
}

void Stays::hand_out_inputs() {
  for (auto& [player, stay] : stays_) {
    if (stay.stage != Stage::playing || (stay.held.empty() && !stay.leaving) || !roster_.takes_actions(stay.world)) {
      continue;
    }
    for (Input& input : stay.held) {
      roster_.send(stay.world, std::move(input));
    }
    stay.held.clear();
    stay.missed = 0;
    if (stay.leaving) {
      roster_.send(stay.world, inputs::Logout{player});
      stay.stage = Stage::releasing;
    }
  }
}

}  // namespace orrery::actors
