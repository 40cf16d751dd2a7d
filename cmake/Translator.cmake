# goldframe-translate, where clang and LLVM's C API are found. Nothing else links LLVM.

file(GLOB_RECURSE dialect_sources CONFIGURE_DEPENDS src/translate/*.c)
set(llvm_sources ${dialect_sources})
list(FILTER llvm_sources INCLUDE REGEX "/translate/(ir/|emit/|main\\.c)")
list(REMOVE_ITEM dialect_sources ${llvm_sources})

# The stand-ins, and the headers that the translator prints.
set(runtime "${PROJECT_SOURCE_DIR}/src/runtime")
file(GLOB_RECURSE built_in_files CONFIGURE_DEPENDS RELATIVE "${runtime}" "${runtime}/oscar64/*"
     "${runtime}/cc65/*")
_goldframe_embed_files(built_in_files.c translate/source/files.h gf_built_in_file "${runtime}"
                       abi.h dll_support.h floats.h operations.h built_ins.h ${built_in_files})

# The part that reads the dialects needs no LLVM, so it is tested and fuzzed by itself.
add_library(goldframe_dialects STATIC EXCLUDE_FROM_ALL ${dialect_sources} "${generated}/built_in_files.c")
target_include_directories(goldframe_dialects PUBLIC src)
target_link_libraries(goldframe_dialects PUBLIC goldframe::goldframe m)

find_program(GOLDFRAME_LLVM_CONFIG DOC "llvm-config of LLVM 14 to 19, with clang beside it"
             NAMES llvm-config llvm-config-19 llvm-config-18 llvm-config-17 llvm-config-16
                   llvm-config-15 llvm-config-14)
if(GOLDFRAME_TRANSLATOR AND GOLDFRAME_LLVM_CONFIG)
  foreach(question IN ITEMS version bindir includedir libdir libs system-libs)
    execute_process(COMMAND "${GOLDFRAME_LLVM_CONFIG}" --${question} OUTPUT_VARIABLE llvm_${question}
                    OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  endforeach()
endif()
if(NOT llvm_version VERSION_GREATER_EQUAL 14 OR llvm_version VERSION_GREATER_EQUAL 20
   OR NOT (EXISTS "${llvm_bindir}/clang" OR EXISTS "${llvm_bindir}/clang.exe")
   OR NOT EXISTS "${llvm_includedir}/llvm-c/Core.h")
  message(STATUS "goldframe: building without C programs as models, which need clang and LLVM 14 to 19")
  return()
endif()

add_library(goldframe_llvm OBJECT EXCLUDE_FROM_ALL ${llvm_sources})
target_link_libraries(goldframe_llvm PUBLIC goldframe_dialects)
add_executable(goldframe-translate)
if(NOT GOLDFRAME_INSTALL) # then it is built only for what needs it
  set_target_properties(goldframe-translate PROPERTIES EXCLUDE_FROM_ALL TRUE)
endif()
add_executable(goldframe::translate ALIAS goldframe-translate)
set_target_properties(goldframe-translate PROPERTIES EXPORT_NAME translate)
target_include_directories(goldframe_llvm SYSTEM PRIVATE "${llvm_includedir}")
if(WIN32 AND CMAKE_CROSSCOMPILING)
  # The headers are this machine's. The library is LLVM-C.dll of LLVM's own installer, which the
  # translator finds when it runs.
  set(llvm_libraries "${generated}/libLLVM-C.a")
  add_custom_command(
    OUTPUT "${llvm_libraries}" "${generated}/LLVM-C.def"
    COMMAND ${CMAKE_COMMAND} "-DNM=${CMAKE_NM}" "-DOBJECTS=$<TARGET_OBJECTS:goldframe_llvm>"
            "-DOUTPUT=${generated}/LLVM-C.def" -P "${PROJECT_SOURCE_DIR}/cmake/windows/LlvmImports.cmake"
    COMMAND "${CMAKE_DLLTOOL}" --input-def "${generated}/LLVM-C.def" --output-delaylib "${llvm_libraries}"
    DEPENDS goldframe_llvm $<TARGET_OBJECTS:goldframe_llvm> cmake/windows/LlvmImports.cmake
    VERBATIM)
  target_sources(goldframe-translate PRIVATE "${llvm_libraries}")
  target_compile_definitions(goldframe_llvm PRIVATE GF_CLANG="")
else()
  set_target_properties(goldframe-translate PROPERTIES INSTALL_RPATH "${llvm_libdir}")
  target_compile_definitions(goldframe_llvm PRIVATE GF_CLANG="${llvm_bindir}/clang")
  target_link_directories(goldframe-translate PRIVATE "${llvm_libdir}")
  separate_arguments(llvm_libraries NATIVE_COMMAND "${llvm_libs} ${llvm_system-libs}")
endif()
target_link_libraries(goldframe-translate PRIVATE goldframe_llvm ${llvm_libraries})
