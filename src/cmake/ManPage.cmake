# Writes frontier.1 from TEMPLATE and from PROGRAM's own help, so that the two cannot drift apart.

# Sets result to the first group of a pattern, which the text must match.
function(extract result pattern text)
  if(NOT text MATCHES "${pattern}")
    message(FATAL_ERROR "The help has changed its shape: \"${pattern}\" is not in\n${text}")
  endif()
  set(${result} "${CMAKE_MATCH_1}" PARENT_SCOPE)
endfunction()

# Sets result to the help of the program, or of the command that follows, with its options as roff's tagged paragraphs.
function(read_help result)
  execute_process(COMMAND ${PROGRAM} ${ARGN} --help OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
  string(REPLACE "\\" "\\e" text "${text}")
  string(REGEX REPLACE "\n  (--[^ \n]+( [^ \n]+)?)[ \n]+" "\n.TP\n.B \\1\n\\\\&" text "${text}")
  string(REPLACE "-" "\\-" text "${text}")
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

set(lines "(\n[^\n]+)+")
read_help(overview)
extract(OPTIONS "\nOptions:(${lines})" "${overview}")
extract(MAP_OPTIONS "\nOptions wherever a map is read:(${lines})" "${overview}")
extract(FORMATS "\n(A MAP is [^\n]+)" "${overview}")
extract(EXIT_STATUS "\nExit status: ([^\n]+)" "${overview}")

string(REGEX MATCHALL "\n  frontier [a-z]+" commands "${overview}")
list(TRANSFORM commands REPLACE "\n  frontier " "")
set(COMMANDS "")
foreach(command ${commands})
  read_help(help ${command})
  extract(usage "^([^\n]+) \\[OPTIONS\\]" "${help}")
  extract(summary "\n  ([^\n]+)" "${help}")
  extract(options "\nOptions:(${lines})" "${help}")
  # Every command takes these two, so they are listed once.
  string(REGEX REPLACE "\n.TP\n.B \\\\-\\\\-(json|help)\n[^\n]+" "" options "${options}")
  string(APPEND COMMANDS "\n.SS ${usage}\n${summary}${options}")
endforeach()

configure_file(${TEMPLATE} frontier.1 @ONLY)
file(TOUCH frontier.1)
