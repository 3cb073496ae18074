# Compiler flags. Natively there is one configuration, made for finding faults. In wasm, Debug is
# quick to relink and any other build type is the one that ships.

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
set(CMAKE_C_FLAGS_${build_type} "")
set(CMAKE_CXX_FLAGS_${build_type} "")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Fused multiply-adds round differently, and a replay must give one hash everywhere.
add_compile_options(-ffp-contract=off)

# Our own code links this; third-party code does not.
add_library(tc_options INTERFACE)
target_include_directories(tc_options INTERFACE "${PROJECT_SOURCE_DIR}/src")
target_compile_options(tc_options INTERFACE -Wall -Wextra -Wshadow -Werror -Wno-missing-field-initializers)

if(EMSCRIPTEN)
  add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions;-fno-rtti>")
  # conda-forge's Binaryen is two versions behind the one Emscripten expects, and works.
  add_link_options(-fno-exceptions -fno-rtti -Wno-version-check -sSTACK_SIZE=1MB)
  if(build_type STREQUAL "DEBUG")
    set(TC_SHIPPING OFF)
    target_compile_options(tc_options INTERFACE -O1)
  else()
    set(TC_SHIPPING ON)
    target_compile_options(tc_options INTERFACE -Os -DNDEBUG)
  endif()
else()
  # GCC's "undefined" leaves out float-to-int overflow, whose result differs between x86 and wasm.
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  target_compile_options(tc_options INTERFACE -O1 -g1 -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS ${sanitizers})
  target_link_options(tc_options INTERFACE ${sanitizers})
endif()
