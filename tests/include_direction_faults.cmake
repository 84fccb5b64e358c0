# Plants one wrong include at a time in a small tree, and expects include_direction.cmake to name it.
#   cmake -D SCRATCH=FOLDER -P include_direction_faults.cmake
cmake_minimum_required(VERSION 3.25)

function(expect_refusal file header reason)
  file(REMOVE_RECURSE ${SCRATCH})
  foreach(layer runtime worlds net actors app)
    file(WRITE ${SCRATCH}/${layer}/good.cpp "#include <vector>\n#include \"runtime/base/result.hpp\"\n")
  endforeach()
  file(WRITE ${SCRATCH}/${file} "#include <${header}>\n")
  execute_process(COMMAND ${CMAKE_COMMAND} -D ROOT=${SCRATCH} -P ${CMAKE_CURRENT_LIST_DIR}/include_direction.cmake
                  RESULT_VARIABLE status ERROR_VARIABLE output)
  if(status EQUAL 0 OR NOT output MATCHES "${file} includes ${header}: ${reason}" OR output MATCHES "good.cpp")
    message(SEND_ERROR "${header} in ${file} was not refused as expected: ${output}")
  endif()
endfunction()

expect_refusal(runtime/storage/bad.cpp worlds/model/text.hpp "worlds/ is above runtime/")
expect_refusal(worlds/store/bad.hpp net/gateway/link.hpp "net/ is above worlds/")
expect_refusal(net/bad.cpp actors/server.hpp "actors/ is above net/")
expect_refusal(actors/bad.cpp app/serve.hpp "app/ is above actors/")
expect_refusal(app/bad.cpp tests/worlds/support/scenario.hpp "tests/ is above app/")
expect_refusal(net/bad.cpp ../app/serve.hpp "write the path from the root")
expect_refusal(net/bad.cpp caf/actor.hpp "CAF belongs")
expect_refusal(runtime/tick/bad.hpp chrono "not known to be pure")
foreach(header chrono thread mutex atomic random fstream sys/socket.h boost/asio.hpp spdlog/spdlog.h
               runtime/storage/sqlite_storage.hpp)
  expect_refusal(worlds/bad.cpp ${header} "not known to be pure")
endforeach()
