test("two players fight a round, and the loser does not die", function(server)
  for _, name in ipairs({"Alex", "Sam"}) do
    server.join(name)
    assert(server.command("arena", name))
  end
  server.tick(70)
  assert(server.heard("Sam", "Fight!"))
  assert(server.command("damage Sam 100"))
  assert(server.heard("Sam", "Alex wins the round"))
  assert(not server.heard("Sam", "Sam died"))
end)
