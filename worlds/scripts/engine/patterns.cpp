#include "worlds/scripts/engine/patterns.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

#include "worlds/scripts/engine/machine.hpp"
#include "worlds/scripts/limits.hpp"

namespace orrery::scripts {
namespace {

constexpr std::size_t no_match = std::string_view::npos;
constexpr std::size_t most_captures = 32;
constexpr int deepest_search = 200;

/// For `%letter`. Only ASCII belongs to a class, whatever the locale.
bool in_class(unsigned char character, unsigned char letter) {
  constexpr std::string_view letters = "acdglpsuwx";
  constexpr std::array<int (*)(int), letters.size()> tests{isalpha, iscntrl, isdigit, isgraph, islower,
                                                           ispunct, isspace, isupper, isalnum, isxdigit};
  const bool inverted = letter >= 'A' && letter <= 'Z';
  const std::size_t which = letters.find(static_cast<char>(inverted ? letter - 'A' + 'a' : letter));
  if (which == std::string_view::npos) {
    return letter == 'z' || letter == 'Z' ? (character == 0) != inverted : character == letter;
  }
  return (character < 0x80 && tests[which](character) != 0) != inverted;
}

/// `item` is one character, `%x` or `[...]`.
bool item_accepts(std::string_view item, unsigned char character) {
  if (item[0] == '%') {
    return in_class(character, item[1]);
  }
  if (item[0] != '[') {
    return item[0] == '.' || static_cast<unsigned char>(item[0]) == character;
  }
  const bool inverted = item[1] == '^';
  const std::size_t end = item.size() - 1;
  for (std::size_t at = inverted ? 2 : 1; at < end; ++at) {
    const auto first = static_cast<unsigned char>(item[at]);
    bool hit = first == character;
    if (first == '%') {
      hit = in_class(character, item[++at]);
    } else if (at + 2 < end && item[at + 1] == '-') {
      hit = first <= character && character <= static_cast<unsigned char>(item[at + 2]);
      at += 2;
    }
    if (hit) {
      return !inverted;
    }
  }
  return inverted;
}

class Search {
 public:
  Search(lua_State* lua, std::string_view text, std::string_view pattern)
      : lua_(lua), machine_(Machine::of(lua)), text_(text), pattern_(pattern) {}

  /// Where a match that starts at `start` ends.
  std::size_t match_at(std::size_t start) {
    captures_.clear();
    start_ = start;
    return end_ = match(start, 0, 0);
  }

  std::string_view matched() const { return text_.substr(start_, end_ - start_); }

  /// Without captures in the pattern, the first is the whole match.
  void push_capture(std::size_t index) const {
    if (index == 0 && captures_.empty()) {
      push(lua_, matched());
    } else if (index >= captures_.size() || captures_[index].end == no_match) {
      raise(lua_, index >= captures_.size() ? "invalid capture index" : "unfinished capture");
    } else if (const Capture& capture = captures_[index]; capture.is_position) {
      lua_pushinteger(lua_, static_cast<lua_Integer>(capture.start) + 1);
    } else {
      push(lua_, text_.substr(capture.start, capture.end - capture.start));
    }
  }

  int push_captures(std::size_t least) const {
    const std::size_t count = std::max(captures_.size(), least);
    luaL_checkstack(lua_, static_cast<int>(count), "too many captures");
    for (std::size_t index = 0; index < count; ++index) {
      push_capture(index);
    }
    return static_cast<int>(count);
  }

 private:
  struct Capture {
    std::size_t start = 0;
    std::size_t end = no_match;
    bool is_position = false;
  };

  std::string_view item_at(std::size_t start) const {
    std::size_t end = start + (pattern_[start] == '%' ? 2 : 1);
    if (pattern_[start] == '[') {
      end += pattern_.substr(end).starts_with('^') ? 1 : 0;
      do {
        end += end < pattern_.size() && pattern_[end] == '%' ? 2 : 1;
      } while (end < pattern_.size() && pattern_[end] != ']');
      ++end;
    }
    if (end > pattern_.size()) {
      raise(lua_, pattern_[start] == '%' ? "malformed pattern (ends with '%')" : "malformed pattern (missing ']')");
    }
    return pattern_.substr(start, end - start);
  }

  bool accepts(std::string_view item, std::size_t at) {
    machine_.charge(1 + item.size() / prices::bytes_scanned);
    return at < text_.size() && item_accepts(item, text_[at]);
  }

  std::size_t open_capture(std::size_t at, std::size_t next, int depth) {
    if (captures_.size() == most_captures) {
      raise(lua_, "too many captures");
    }
    const bool is_position = pattern_.substr(next).starts_with(')');
    captures_.push_back({at, is_position ? at : no_match, is_position});
    const std::size_t end = match(at, next + (is_position ? 1 : 0), depth);
    if (end == no_match) {
      captures_.pop_back();
    }
    return end;
  }

  std::size_t close_capture(std::size_t at, std::size_t next, int depth) {
    std::size_t open = captures_.size();
    do {
      if (open-- == 0) {
        raise(lua_, "invalid pattern capture");
      }
    } while (captures_[open].end != no_match);
    captures_[open].end = at;
    const std::size_t end = match(at, next, depth);
    captures_[open].end = end == no_match ? no_match : at;
    return end;
  }

  std::size_t repeat(std::string_view item, char quantifier, std::size_t at, std::size_t next, int depth) {
    std::size_t last = at;
    while (quantifier != '-' && (quantifier != '?' || last == at) && accepts(item, last)) {
      ++last;
    }
    for (std::size_t count = last - at; quantifier != '+' || count > 0; quantifier == '-' ? ++count : --count) {
      const std::size_t end = match(at + count, next, depth);
      if (end != no_match || (quantifier == '-' ? !accepts(item, at + count) : count == 0)) {
        return end;
      }
    }
    return no_match;
  }

  std::size_t pass_balanced(std::size_t at, std::string_view ends) {
    if (ends.size() < 2) {
      raise(lua_, "malformed pattern (missing arguments to '%b')");
    }
    if (at == text_.size() || text_[at] != ends[0]) {
      return no_match;
    }
    for (int open = 1; ++at < text_.size(); machine_.charge(1)) {
      open += text_[at] == ends[1] ? -1 : text_[at] == ends[0] ? 1 : 0;
      if (open == 0) {
        return at + 1;
      }
    }
    return no_match;
  }

  /// For `%b`, `%f` and `%1`. Returns the place in the text after it, and moves `next` on.
  std::size_t pass_special(std::size_t at, std::size_t& next) {
    const char letter = pattern_[next + 1];
    next += 2;
    if (letter == 'b') {
      return pass_balanced(at, pattern_.substr(std::exchange(next, next + 2), 2));
    }
    if (letter == 'f') {
      if (!pattern_.substr(next).starts_with('[')) {
        raise(lua_, "missing '[' after '%f' in pattern");
      }
      const std::string_view set = item_at(next);
      machine_.charge(set.size());
      next += set.size();
      const bool was_inside = item_accepts(set, at > 0 ? text_[at - 1] : '\0');
      return !was_inside && item_accepts(set, at < text_.size() ? text_[at] : '\0') ? at : no_match;
    }
    const auto index = static_cast<std::size_t>(letter - '1');
    if (index >= captures_.size() || captures_[index].end == no_match) {
      raise(lua_, "invalid capture index in pattern");
    }
    const auto [start, end, is_position] = captures_[index];
    machine_.charge((end - start) / prices::bytes_scanned);
    return !is_position && text_.substr(at).starts_with(text_.substr(start, end - start)) ? at + end - start : no_match;
  }

  std::size_t match(std::size_t at, std::size_t next, int depth) {
    if (++depth > deepest_search) {
      raise(lua_, "pattern too complex");
    }
    for (machine_.charge(1); at != no_match && next < pattern_.size(); machine_.charge(1)) {
      if (pattern_[next] == '(' || pattern_[next] == ')') {
        return pattern_[next] == '(' ? open_capture(at, next + 1, depth) : close_capture(at, next + 1, depth);
      }
      if (pattern_.substr(next) == "$") {
        return at == text_.size() ? at : no_match;
      }
      const std::string_view item = item_at(next);
      if (item[0] == '%' && std::string_view("bf0123456789").find(item[1]) != std::string_view::npos) {
        at = pass_special(at, next);
        continue;
      }
      next += item.size();
      if (next < pattern_.size() && std::string_view("?*+-").find(pattern_[next]) != std::string_view::npos) {
        return repeat(item, pattern_[next], at, next + 1, depth);
      }
      at = accepts(item, at) ? at + 1 : no_match;
    }
    return at;
  }

  lua_State* lua_;
  Machine& machine_;
  std::string_view text_;
  std::string_view pattern_;
  std::vector<Capture> captures_;
  std::size_t start_ = 0;
  std::size_t end_ = 0;
};

/// From 0. It may be past the end.
std::size_t start_argument(lua_State* lua, int index, std::string_view text) {
  const lua_Integer given = luaL_optinteger(lua, index, 1);
  return given > 0 ? given - 1 : given == 0 || given < -std::ssize(text) ? 0 : std::ssize(text) + given;
}

bool take_anchor(std::string_view& pattern) {
  const bool anchored = pattern.starts_with('^');
  pattern.remove_prefix(anchored ? 1 : 0);
  return anchored;
}

int find_or_match(lua_State* lua, bool finds) {
  const std::string_view text = view_at(lua, 1);
  std::string_view pattern = view_at(lua, 2);
  charge(lua, pattern.size() / prices::bytes_scanned);
  const bool plain = finds && (lua_toboolean(lua, 4) != 0 || pattern.find_first_of("^$*+?.([%-") == no_match);
  const bool anchored = !plain && take_anchor(pattern);
  Search search(lua, text, pattern);
  for (std::size_t start = start_argument(lua, 3, text); start <= text.size(); ++start) {
    charge(lua, plain ? 1 + pattern.size() / prices::bytes_allocated : 0);
    const std::size_t end = !plain                                    ? search.match_at(start)
                            : text.substr(start).starts_with(pattern) ? start + pattern.size()
                                                                      : no_match;
    if (end != no_match && finds) {
      lua_pushinteger(lua, static_cast<lua_Integer>(start) + 1);
      lua_pushinteger(lua, static_cast<lua_Integer>(end));
      return 2 + search.push_captures(0);
    }
    if (end != no_match) {
      return search.push_captures(1);
    }
    if (anchored) {
      break;
    }
  }
  lua_pushnil(lua);
  return 1;
}

/// Its upvalues are the text, the pattern, where to go on, and where the last match ended.
int next_match(lua_State* lua) {
  const std::string_view text = view_at(lua, lua_upvalueindex(1));
  Search search(lua, text, view_at(lua, lua_upvalueindex(2)));
  const auto last_end = static_cast<std::size_t>(lua_tointeger(lua, lua_upvalueindex(4)));
  for (std::size_t start = lua_tointeger(lua, lua_upvalueindex(3)); start <= text.size(); ++start) {
    if (const std::size_t end = search.match_at(start); end != no_match && end != last_end) {
      lua_pushinteger(lua, static_cast<lua_Integer>(end));
      lua_copy(lua, -1, lua_upvalueindex(3));
      lua_replace(lua, lua_upvalueindex(4));
      return search.push_captures(1);
    }
  }
  return 0;
}

void add_template(lua_State* lua, const Search& search, luaL_Buffer& result) {
  const std::string_view text = view_at(lua, 3);
  charge(lua, text.size());
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool escaped = text[at] == '%';
    at += escaped ? 1 : 0;
    if (!escaped || text.substr(at).starts_with('%')) {
      luaL_addlstring(&result, &text[at], 1);
    } else if (at == text.size() || text[at] < '0' || text[at] > '9') {
      raise(lua, "invalid use of '%' in replacement string");
    } else {
      text[at] == '0' ? push(lua, search.matched()) : search.push_capture(text[at] - '1');
      luaL_addvalue(&result);
    }
  }
}

void add_replacement(lua_State* lua, const Search& search, luaL_Buffer& result) {
  if (lua_isstring(lua, 3) != 0) {
    add_template(lua, search, result);
    return;
  }
  if (lua_istable(lua, 3)) {
    search.push_capture(0);
    lua_gettable(lua, 3);
  } else {
    lua_pushvalue(lua, 3);
    lua_call(lua, search.push_captures(1), 1);
  }
  if (lua_toboolean(lua, -1) == 0) {
    lua_pop(lua, 1);
    push(lua, search.matched());
  } else if (lua_isstring(lua, -1) == 0) {
    raise(lua, "invalid replacement value");
  }
  luaL_addvalue(&result);
}

}  // namespace

int string_find(lua_State* lua) {
  return find_or_match(lua, true);
}

int string_match(lua_State* lua) {
  return find_or_match(lua, false);
}

int string_gmatch(lua_State* lua) {
  const std::size_t start = start_argument(lua, 3, view_at(lua, 1));
  view_at(lua, 2);
  lua_settop(lua, 2);
  lua_pushinteger(lua, static_cast<lua_Integer>(start));
  lua_pushinteger(lua, static_cast<lua_Integer>(no_match));
  lua_pushcclosure(lua, next_match, 4);
  return 1;
}

int string_gsub(lua_State* lua) {
  const std::string_view text = view_at(lua, 1);
  std::string_view pattern = view_at(lua, 2);
  luaL_argexpected(lua, lua_isstring(lua, 3) != 0 || lua_istable(lua, 3) || lua_isfunction(lua, 3), 3,
                   "string/function/table");
  const lua_Integer most = luaL_optinteger(lua, 4, std::ssize(text) + 1);
  const bool anchored = take_anchor(pattern);
  Search search(lua, text, pattern);
  luaL_Buffer result;
  luaL_buffinit(lua, &result);
  lua_Integer count = 0;
  std::size_t at = 0;
  for (std::size_t last_end = no_match; count < most;) {
    if (const std::size_t end = search.match_at(at); end != no_match && end != last_end) {
      ++count;
      add_replacement(lua, search, result);
      at = last_end = end;
    } else if (at < text.size()) {
      luaL_addlstring(&result, &text[at++], 1);
    } else {
      break;
    }
    if (anchored) {
      break;
    }
  }
  luaL_addlstring(&result, text.data() + at, text.size() - at);
  luaL_pushresult(&result);
  lua_pushinteger(lua, count);
  return 2;
}

}  // namespace orrery::scripts
