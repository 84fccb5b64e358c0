#include "worlds/anvil/entity_parts.hpp"
#include "worlds/data/entity_names.hpp"

namespace orrery::anvil {
namespace {

void copy_trade(const Transcript& tags, Trade& trade) {
  constexpr double most = Trade::largest_figure;
  tags.stack("buy", trade.cost);
  tags.stack("buyB", trade.second_cost);
  tags.stack("sell", trade.result);
  tags.number<std::int32_t>("uses", trade.uses, 0, most);
  tags.number<std::int32_t>("maxUses", trade.max_uses, 0, most);
  tags.number<std::int32_t>("xp", trade.experience, 0, most);
  tags.number<float>("priceMultiplier", trade.price_multiplier, 0, 1);
  tags.number<std::int32_t>("demand", trade.demand, -most, most);
}

void copy_wares(const Transcript& tags, Wares& wares) {
  tags.within("Offers", [&wares](const Transcript& offers) { offers.each("Recipes", wares.trades, copy_trade); });
  const std::size_t listed = wares.trades.size();
  std::erase_if(wares.trades, [](const Trade& trade) { return trade.cost.empty() || trade.result.empty(); });
  wares.trades.resize(std::min<std::size_t>(wares.trades.size(), Wares::most_trades));
  if (wares.trades.size() < listed) {
    tags.remarks().add("left out: a merchant's trades that have no goods, or are past the 32nd");
  }
  // One who has no wares yet draws them for the first customer.
  if (!wares.trades.empty()) {
    tags.number<std::int32_t>("Xp", wares.experience, 0, Wares::most_experience);
  }
}

/// The game has an entry for each kind of memory of each player.
void copy_gossip(const Transcript& tags, Gossip& gossip) {
  constexpr std::size_t most_opinions = 256;
  constexpr std::array<std::pair<std::string_view, std::uint8_t Opinion::*>, 5> topics{
      {{"trading", &Opinion::trading},
       {"minor_positive", &Opinion::gratitude},
       {"major_positive", &Opinion::lasting_gratitude},
       {"minor_negative", &Opinion::injury},
       {"major_negative", &Opinion::murder}}};
  if (!tags.reading()) {
    List entries;
    for (const Opinion& opinion : gossip.opinions) {
      for (const auto& [topic, strength] : topics) {
        if (opinion.*strength > 0) {
          entries.push_back({compound({{"Target", uuid_tag(opinion.player)},
                                       {"Type", {std::string(topic)}},
                                       {"Value", {std::int32_t{opinion.*strength}}}})});
        }
      }
    }
    tags.tags().set("Gossips", {std::move(entries)});
    return;
  }
  for (const Tag& entry : tags.fields().list("Gossips")) {
    const Fields fields(&entry);
    const auto player = uuid_in(fields.find("Target"));
    for (const auto& [topic, strength] : topics) {
      if (player && topic == fields.name("Type") && gossip.opinions.size() < most_opinions) {
        const auto known = std::ranges::find(gossip.opinions, *player, &Opinion::player);
        Opinion& opinion = known != gossip.opinions.end() ? *known : gossip.opinions.emplace_back(Opinion{*player});
        opinion.*strength = static_cast<std::uint8_t>(std::clamp(fields.whole("Value", 0), 0, UINT8_MAX));
      }
    }
  }
}

void copy_claim(const Transcript& memories, std::string_view key, std::optional<BlockPos>& site,
                std::string_view dimension) {
  memories.within(key, [&](const Transcript& memory) {
    memory.within("value", [&](const Transcript& place) {
      std::string where(site ? dimension : "");
      place.name("dimension", where);
      place.position("pos", site);
      site = where == dimension ? site : std::nullopt;
    });
  });
}

void copy_haunts(const Transcript& tags, Haunts& haunts, const Passage& passage) {
  const std::string_view dimension = passage.dimension_of(passage.world.id);
  haunts = haunts.world == passage.world.id ? haunts : Haunts{};
  tags.within("Brain", [&](const Transcript& brain) {
    brain.within("memories", [&](const Transcript& memories) {
      copy_claim(memories, "minecraft:home", haunts.bed, dimension);
      copy_claim(memories, "minecraft:job_site", haunts.job_site, dimension);
      copy_claim(memories, "minecraft:meeting_point", haunts.bell, dimension);
    });
  });
  haunts.world = haunts != Haunts{} ? passage.world.id : WorldId::none;
}

void copy_curing(const Transcript& tags, EntityData& entity) {
  Curing curing = entity.curing ? *entity.curing : Curing{};
  std::int32_t ticks = entity.curing ? curing.ticks_left : -1;
  tags.number<std::int32_t>("ConversionTime", ticks, -1, INT16_MAX);
  tags.uuid("ConversionPlayer", curing.healer);
  if (ticks >= 0) {
    entity.set(Curing{static_cast<std::uint16_t>(ticks), curing.healer});
  }
}

}  // namespace

void copy_villager_parts(const Transcript& tags, EntityData& entity, const Passage& passage) {
  const EntityKind kind = entity.identity->kind;
  const bool has_vocation = kind == entity_kinds::villager || kind == entity_kinds::zombie_villager;
  if (has_vocation || kind == entity_kinds::wandering_trader) {
    tags.component(entity.wares, [&](Wares& wares) { copy_wares(tags, wares); });
  }
  if (!has_vocation) {
    return;
  }
  const auto copy_vocation = [&](Vocation& vocation) {
    tags.within("VillagerData", [&vocation](const Transcript& data) {
      data.choice("type", vocation.type);
      data.choice("profession", vocation.profession);
      data.number<std::int32_t>("level", vocation.level, 1, Vocation::master_level);
    });
  };
  tags.component(entity.vocation, copy_vocation, Transcript::Presence::always);
  tags.tags().set("VillagerDataFinalized", flag_tag(true));
  tags.component(entity.gossip, [&](Gossip& gossip) { copy_gossip(tags, gossip); });
  if (kind == entity_kinds::zombie_villager) {
    copy_curing(tags, entity);
    return;
  }
  tags.component(entity.haunts, [&](Haunts& haunts) { copy_haunts(tags, haunts, passage); });
  tags.component(entity.pockets, [&](Pockets& pockets) { tags.slots("Inventory", pockets.stacks); });
  for_each_compound(tags.tags(), "Inventory", [](Compound& stack) { stack.erase("Slot"); });
}

}  // namespace orrery::anvil
