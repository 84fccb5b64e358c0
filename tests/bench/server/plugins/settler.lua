-- `in-islands COUNT LINE` makes that many islands and runs a command in all at once, where a console would take turns.

orrery.command("in-islands", {arguments = {{"count", "integer"}, {"line", "text"}}}, function(world, _, job)
  world:set("left", job.count)
  world:after(1, "make", job)
end)

orrery.handler("make", function(world, job)
  for _ = 1, math.min(job.count, 100) do
    orrery.create_world("island-" .. job.count, {generator = "void"}, "made", job)
    job.count = job.count - 1
  end
  if job.count > 0 then world:after(1, "make", job) end
end)

orrery.handler("made", function(_, job) orrery.world("island-" .. job.count):send("run", job.line) end)
orrery.handler("run", function(world, line) world:run(line, "ran") end)
orrery.handler("ran", function(_, _, _, reply) orrery.world("overworld"):send("count", reply) end)

orrery.handler("count", function(world, reply)
  world:set("left", world:get("left") - 1)
  if world:get("left") == 0 then print("The last island said: " .. reply) end
end)
