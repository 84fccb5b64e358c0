# Installs BUILD under SCRATCH, and fails unless what is there works from there.
#   cmake -D BUILD=FOLDER -D SCRATCH=FOLDER -P installation.cmake
cmake_minimum_required(VERSION 3.25)

function(expect_output pattern)
  execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${SCRATCH} OUTPUT_VARIABLE output COMMAND_ERROR_IS_FATAL ANY)
  if(NOT output MATCHES "${pattern}")
    message(FATAL_ERROR "${ARGN} printed nothing like ${pattern}:\n${output}")
  endif()
endfunction()

function(expect_completion line offered)
  expect_output("^${offered}\n$" bash -c "source share/bash-completion/completions/orrery
    COMP_WORDS=(bin/orrery ${line}) && COMP_CWORD=$((\${#COMP_WORDS[@]} - 1)) && _orrery && echo \${COMPREPLY[@]}")
endfunction()

file(REMOVE_RECURSE ${SCRATCH})
file(MAKE_DIRECTORY ${SCRATCH})
expect_output("bin/orrery" ${CMAKE_COMMAND} --install ${BUILD} --prefix ${SCRATCH})
expect_output("ExecStart=[^\n]*/installed/bin/orrery serve" cat lib/systemd/system/orrery.service)
expect_output("SS serve.*rcon.password.*SS restore.*replace" gzip -dc share/man/man1/orrery.1.gz)
expect_completion("res" "restore")
expect_completion("cluster i" "init")
expect_completion("restore a.backup --wo" "--world")
expect_completion("serve --set rcon.pa" "rcon.password=")
file(REMOVE_RECURSE ${SCRATCH})
