-- Handlers that never end by themselves.

local misdeeds = {
  loop = function() while true do pcall(function() while true do end end) end end,
  string = function()
    local text = "x"
    while true do text = text .. text end
  end,
  recursion = function()
    local function deeper() return 1 + deeper() end
    deeper()
  end,
  pattern = function() ("a"):rep(40):find(("a*"):rep(40) .. "b") end,
  inheritance = function()
    local object = {}
    for _ = 1, 60 do object = setmetatable({}, {__index = object}) end
    while not object.absent do end
  end,
  blocks = function(world)
    for y = -60, 300 do world:fill(0, y, 0, 15, y, 15, "stone") end
  end,
  entities = function(world) while true do world:spawn("pig", 8, -60, 8) end end,
}

for name, misdeed in pairs(misdeeds) do orrery.command("endless-" .. name, misdeed) end

-- Each stays within the limit of a call, and together they never run out.
orrery.handler("busy", function(world)
  for _ = 1, 190000 do end
  world:after(1, "busy")
end)

orrery.command("flood", function(world)
  for _ = 1, 100 do world:after(1, "busy") end
  return "Flooding"
end)
