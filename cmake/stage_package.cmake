# Runs while installing: see package.cmake. It writes the systemd unit and the manual page into `staging`.

file(READ ${source}/deploy/systemd/orrery.service unit)
cmake_path(ABSOLUTE_PATH CMAKE_INSTALL_PREFIX OUTPUT_VARIABLE prefix)
# CPack installs into a folder of its own, which is not where the program will be.
string(REGEX REPLACE ".*/_CPack_Packages/.*" "/usr" prefix "${prefix}")
string(REPLACE "/usr/bin/orrery" "${prefix}/bin/orrery" unit "${unit}")
file(WRITE ${staging}/orrery.service "${unit}")

# The subcommands' part of the page is the program's own help, so it cannot fall behind.
function(append_help words)
  execute_process(COMMAND ${program} ${words} --help OUTPUT_VARIABLE help OUTPUT_STRIP_TRAILING_WHITESPACE
                  COMMAND_ERROR_IS_FATAL ANY)
  if(help MATCHES "\nSubcommands:(.*)")
    string(REGEX MATCHALL "\n  [a-z-]+" names "${CMAKE_MATCH_1}")
    list(TRANSFORM names STRIP)
    foreach(name ${names})
      set(longer ${words} ${name})
      append_help("${longer}")
    endforeach()
  else()
    string(REPLACE "\\" "\\e" help "${help}")
    string(REPLACE "-" "\\-" help "${help}")
    string(REPLACE "\n" "\n\\&" help "${help}")
    list(JOIN words " " title)
    string(APPEND subcommands ".SS ${title}\n.nf\n${help}\n.fi\n")
  endif()
  set(subcommands "${subcommands}" PARENT_SCOPE)
endfunction()

append_help("")
configure_file(${source}/deploy/package/orrery.1.in ${staging}/orrery.1 @ONLY)
execute_process(COMMAND gzip -9nf ${staging}/orrery.1 COMMAND_ERROR_IS_FATAL ANY)
