# Writes OUTPUT, the C file that defines embedded_files. Each of FILES is named by its path below the
# first of ROOTS that holds it.
set(rows "")
foreach(file IN LISTS FILES)
  foreach(root IN LISTS ROOTS)
    file(RELATIVE_PATH name ${root} ${file})
    if(NOT name MATCHES "^\\.\\./")
      break()
    endif()
  endforeach()
  file(READ ${file} bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND rows "    {\"${name}\", \"${bytes}\"},\n")
endforeach()
file(WRITE ${OUTPUT}
     "#include \"server/embedded.h\"\n\nconst Embedded embedded_files[] = {\n${rows}    {0},\n};\n")
