#include "net/protocol/boards/scoreboard_packets.hpp"

#include <algorithm>
#include <span>

#include "net/protocol/frame_writer.hpp"
#include "net/protocol/packet_ids.hpp"
#include "worlds/format/nbt_codec.hpp"
#include "worlds/format/text_codec.hpp"

namespace orrery::net {
namespace {

enum class BoardAction : std::uint8_t { add, remove, change, join, leave };
using NameSet = std::set<std::string_view>;
using MembersByTeam = std::map<std::string_view, std::vector<std::string_view>>;

/// So that the longest names still fit one packet.
constexpr std::size_t members_per_packet = 4096;

void write_number_format(PacketWriter& packet, const NumberFormat* format) {
  packet.boolean(format != nullptr);
  if (format == nullptr) {
    return;
  }
  packet.varint(static_cast<std::int32_t>(format->kind));
  if (format->kind == NumberFormat::Kind::fixed) {
    packet.text(format->text);
  } else if (format->kind == NumberFormat::Kind::styled) {
    const nbt::Tag text = to_nbt(format->text);
    nbt::Compound style = text.as<nbt::Compound>() != nullptr ? *text.as<nbt::Compound>() : nbt::Compound{};
    style.erase("text");
    nbt::write(packet, nbt::Tag{std::move(style)});
  }
}

void write_objective(Bytes& out, const Objective& objective, BoardAction action) {
  write_frame(out, PlayToClient::scoreboard_objective, [&](PacketWriter& packet) {
    packet.string(objective.name);
    packet.put<BoardAction>(action);
    if (action != BoardAction::remove) {
      packet.text(objective.title);
      packet.varint(objective.hearts ? 1 : 0);
      write_number_format(packet, objective.format ? &*objective.format : nullptr);
    }
  });
}

void write_score(Bytes& out, const Score& score) {
  write_frame(out, PlayToClient::scoreboard_score, [&](PacketWriter& packet) {
    packet.string(score.holder);
    packet.string(score.objective);
    packet.varint(score.value);
    packet.boolean(score.name != nullptr);
    if (score.name) {
      packet.text(*score.name);
    }
    write_number_format(packet, score.format.get());
  });
}

void write_score_reset(Bytes& out, const Score& score) {
  write_frame(out, PlayToClient::reset_score, [&](PacketWriter& packet) {
    packet.string(score.holder);
    packet.boolean(true);  // In one objective only.
    packet.string(score.objective);
  });
}

void write_display_slot(Bytes& out, std::string_view slot, std::string_view objective) {
  write_frame(out, PlayToClient::scoreboard_display_objective, [&](PacketWriter& packet) {
    packet.count(std::find(display_slots().begin(), display_slots().end(), slot) - display_slots().begin());
    packet.string(objective);
  });
}

void write_whole_objective(Bytes& out, const Scoreboard& board, std::string_view name) {
  write_objective(out, *board.find<Objective>(name), BoardAction::add);
  for (const Score* score : board.scores_in(name)) {
    write_score(out, *score);
  }
}

void write_team(Bytes& out, const Team& team, BoardAction action) {
  // The game's styles, such as bold, have the ids between the colours and this.
  constexpr std::int32_t reset_id = 21;
  write_frame(out, PlayToClient::teams, [&](PacketWriter& packet) {
    packet.string(team.name);
    packet.put<BoardAction>(action);
    if (action == BoardAction::remove) {
      return;
    }
    packet.text(team.title);
    packet.put<std::uint8_t>((team.friendly_fire ? 1 : 0) | (team.sees_invisible_friends ? 2 : 0));
    packet.varint(static_cast<std::int32_t>(team.name_tags));
    packet.varint(static_cast<std::int32_t>(team.collision));
    packet.varint(team.color == TeamColor::reset ? reset_id : static_cast<std::int32_t>(team.color));
    packet.text(team.prefix);
    packet.text(team.suffix);
    if (action == BoardAction::add) {
      packet.count(0);  // Its members follow.
    }
  });
}

void write_members(Bytes& out, const MembersByTeam& members, BoardAction action) {
  for (const auto& [team, holders] : members) {
    for (std::size_t first = 0; first < holders.size(); first += members_per_packet) {
      const auto some = std::span(holders).subspan(first, std::min(members_per_packet, holders.size() - first));
      write_frame(out, PlayToClient::teams, [&](PacketWriter& packet) {
        packet.string(team);
        packet.put<BoardAction>(action);
        packet.count(some.size());
        for (const std::string_view holder : some) {
          packet.string(holder);
        }
      });
    }
  }
}

/// With `undone`, those that were shown before these changes.
NameSet shown_objectives(const Scoreboard& board, std::span<const EntryChange<ShownObjective>> undone = {}) {
  NameSet names;
  for (const ShownObjective& shown : board.all<ShownObjective>()) {
    const auto is_its = [&](const auto& change) { return change.either().slot == shown.slot; };
    if (std::none_of(undone.begin(), undone.end(), is_its)) {
      names.insert(shown.objective);
    }
  }
  for (const auto& change : undone) {
    if (change.before) {
      names.insert(change.before->objective);
    }
  }
  return names;
}

void write_objective_news(Bytes& out, const Scoreboard& board, const ScoreboardChanges& changes) {
  const NameSet before = shown_objectives(board, changes.of<ShownObjective>());
  const NameSet after = shown_objectives(board);
  const auto stays = [&](std::string_view name) { return before.contains(name) && after.contains(name); };
  for (const std::string_view name : after) {
    if (!before.contains(name)) {
      write_whole_objective(out, board, name);
    }
  }
  for (const auto& change : changes.of<Objective>()) {
    if (stays(change.either().name)) {
      write_objective(out, change.either(), BoardAction::change);
    }
  }
  for (const auto& change : changes.of<Score>()) {
    if (stays(change.either().objective)) {
      (change.after ? write_score : write_score_reset)(out, change.either());
    }
  }
  for (const auto& change : changes.of<ShownObjective>()) {
    write_display_slot(out, change.either().slot, change.after ? change.after->objective : "");
  }
  for (const std::string_view name : before) {
    if (!after.contains(name)) {
      write_objective(out, {std::string(name)}, BoardAction::remove);
    }
  }
}

void write_team_news(Bytes& out, const ScoreboardChanges& changes) {
  MembersByTeam leaving;
  MembersByTeam joining;
  for (const auto& [before, after] : changes.of<TeamMember>()) {
    if (before) {
      leaving[before->team].push_back(before->holder);
    }
    if (after) {
      joining[after->team].push_back(after->holder);
    }
  }
  write_members(out, leaving, BoardAction::leave);
  for (const auto& change : changes.of<Team>()) {
    const BoardAction if_it_exists = change.before ? BoardAction::change : BoardAction::add;
    write_team(out, change.either(), change.after ? if_it_exists : BoardAction::remove);
  }
  write_members(out, joining, BoardAction::join);
}

}  // namespace

void write_scoreboard(Bytes& out, const Scoreboard& board) {
  for (const Team& team : board.all<Team>()) {
    write_team(out, team, BoardAction::add);
  }
  MembersByTeam members;
  for (const TeamMember& member : board.all<TeamMember>()) {
    members[member.team].push_back(member.holder);
  }
  write_members(out, members, BoardAction::join);
  for (const std::string_view name : shown_objectives(board)) {
    write_whole_objective(out, board, name);
  }
  for (const ShownObjective& shown : board.all<ShownObjective>()) {
    write_display_slot(out, shown.slot, shown.objective);
  }
}

void write_scoreboard_news(Bytes& out, const Scoreboard& board, const ScoreboardChanges& changes) {
  write_team_news(out, changes);
  write_objective_news(out, board, changes);
}

void write_sidebar_news(Bytes& out, const std::string& name, const Sidebar* before, const Sidebar* after) {
  if (after == nullptr) {
    write_objective(out, {name}, BoardAction::remove);
    return;
  }
  const Objective objective{.name = name, .title = after->title, .format = NumberFormat{NumberFormat::Kind::blank}};
  if (before == nullptr || before->title != after->title) {
    write_objective(out, objective, before == nullptr ? BoardAction::add : BoardAction::change);
  }
  const std::size_t shown = before != nullptr ? before->lines.size() : 0;
  for (std::size_t line = 0; line < std::max(shown, after->lines.size()); ++line) {
    Score score{name, "line " + std::to_string(line), -static_cast<std::int32_t>(line)};
    if (line >= after->lines.size()) {
      write_score_reset(out, score);
    } else if (line >= shown || before->lines[line] != after->lines[line]) {
      score.name = std::make_shared<const Text>(after->lines[line]);
      write_score(out, score);
    }
  }
  if (before == nullptr) {
    write_display_slot(out, "sidebar", name);
  }
}

}  // namespace orrery::net
