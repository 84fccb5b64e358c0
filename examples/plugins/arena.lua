-- An arena. All who come wait in a queue, the first two fight a round, and the arena is cleaned up after it.

local ARENA = "arena"
local PAUSE_SECONDS, ROUND_SECONDS = 3, 60
local CORNERS = {{-1.5, -60, 0.5}, {2.5, -60, 0.5}}

orrery.command("arena", {arguments = {}}, function(world, sender)
  if sender:kind() ~= "player" then return false, "Only a player can fight" end
  orrery.create_world(ARENA, {generator = "flat", group = ARENA}, "enter", sender)
end)

orrery.handler("enter", function(world, player)
  if player:is_here() and world:name() ~= ARENA then player:send_to(ARENA) end
end)

-- Those who are here, but for one. A crash takes players away without `player_leave`.
local function present(players, except)
  local found = {}
  for _, player in ipairs(players or {}) do
    if player ~= except and player:is_here() then found[#found + 1] = player end
  end
  return found
end

local function is_fighting(world, player)
  local fighters = world:get("fighters") or {}
  return player ~= nil and (player == fighters[1] or player == fighters[2])
end

local function show_scores(world)
  local lines = {"Waiting: " .. #present(world:get("queue"))}
  for _, player in ipairs(world:players()) do
    lines[#lines + 1] = player:name() .. ": " .. (player:get("wins") or 0)
  end
  world:sidebar({"Round " .. (world:get("round") or 0), color = "gold"}, lines)
end

local function enqueue(world, player)
  local queue = present(world:get("queue"), player)
  table.insert(queue, player)
  world:set("queue", queue)
  player:set_game_mode("spectator")
  player:clear()
  if not world:get("fighters") then
    world:cancel("start")
    world:after(PAUSE_SECONDS * 20, "start")
  end
  show_scores(world)
end

local function clean_up(world)
  for _, key in ipairs(world:keys("placed/")) do
    local at = world:get(key)
    world:set_block(at.x, at.y, at.z, "air")
    world:set(key, nil)
  end
  for _, item in ipairs(world:entities("item")) do item:remove() end
end

local function finish(world, loser)
  local fighters = present(world:get("fighters"))
  local winner = loser and present(fighters, loser)[1]
  if winner then winner:set("wins", (winner:get("wins") or 0) + 1) end
  world:broadcast(winner and winner:name() .. " wins the round" or "The round is a draw")
  world:set("fighters", nil)
  world:cancel("clock")
  world:boss_bar("clock")
  world:load_area(-16, -16, 15, 15, "clean_up")
  for _, fighter in ipairs(fighters) do enqueue(world, fighter) end
end

orrery.handler("clean_up", clean_up)

orrery.handler("start", function(world) world:load_area(-16, -16, 15, 15, "fight") end)

orrery.handler("fight", function(world)
  local queue = present(world:get("queue"))
  if #queue < 2 or world:get("fighters") then return end
  local fighters = {table.remove(queue, 1), table.remove(queue, 1)}
  for index, fighter in ipairs(fighters) do
    fighter:teleport(table.unpack(CORNERS[index]))
    fighter:set_game_mode("survival")
    fighter:heal()
    fighter:give("diamond_axe")
    fighter:give({item = "white_wool", count = 16})
    fighter:title("Fight!")
  end
  world:set("queue", queue)
  world:set("fighters", fighters)
  world:set("round", (world:get("round") or 0) + 1)
  world:after(1, "clock", ROUND_SECONDS)
  show_scores(world)
end)

orrery.handler("clock", function(world, seconds)
  if seconds == 0 then return finish(world) end
  world:boss_bar("clock", seconds .. " seconds", seconds / ROUND_SECONDS, "red")
  world:after(20, "clock", seconds - 1)
end)

orrery.on("player_arrive", ARENA, function(world, event)
  if is_fighting(world, event.player) then finish(world) else enqueue(world, event.player) end
end)

orrery.on("player_leave", ARENA, function(world, event)
  if is_fighting(world, event.player) then finish(world, event.player) end
  world:set("queue", present(world:get("queue"), event.player))
  show_scores(world)
end)

-- Nobody dies: a blow leaves half a heart, and that loses the round.
orrery.guard("damage", ARENA, function(world, event)
  return is_fighting(world, event.entity) and math.min(event.amount, event.entity:health() - 1)
end)

orrery.on("damage", ARENA, function(world, event)
  if is_fighting(world, event.entity) and event.entity:health() < 2 then finish(world, event.entity) end
end)

-- Fighters may build near the middle, and break only what was built.
local function key_of(event) return ("placed/%d/%d/%d"):format(event.x, event.y, event.z) end

orrery.guard("place", ARENA, function(world, event) return math.max(math.abs(event.x), math.abs(event.z)) < 16 end)
orrery.guard("dig", ARENA, function(world, event) return world:get(key_of(event)) ~= nil end)
orrery.on("place", ARENA, function(world, event)
  world:set(key_of(event), {x = event.x, y = event.y, z = event.z})
end)
