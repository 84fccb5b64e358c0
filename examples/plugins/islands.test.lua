test("each player has an island, which a visitor cannot change", function(server)
  assert(server.command("island-template"))
  server.tick(5)
  for _, name in ipairs({"Alex", "Sam"}) do
    server.join(name)
    assert(server.command("island", name))
  end
  local island = server.world_of("Alex")
  assert(island:find("^island%-") and island ~= server.world_of("Sam"))
  assert(server.block(island, 10, -60, 8) == "chest")

  assert(server.command("visit Alex", "Sam"))
  assert(server.world_of("Sam") == island)
  server.dig("Sam", 7, -61, 8)
  assert(server.block(island, 7, -61, 8) == "grass_block")
  server.dig("Alex", 7, -61, 8)
  assert(server.block(island, 7, -61, 8) == "air")
end)
