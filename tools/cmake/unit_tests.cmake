# unit_tests: everything below unit/, with Catch2's main.

FetchContent_Declare(Catch2
  URL https://github.com/catchorg/Catch2/archive/refs/tags/v3.16.0.tar.gz
  SYSTEM
  FIND_PACKAGE_ARGS 3)
FetchContent_MakeAvailable(Catch2)

file(GLOB_RECURSE unit_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/unit/*.cpp")
add_executable(unit_tests ${unit_sources})
target_include_directories(unit_tests PRIVATE "${PROJECT_SOURCE_DIR}/unit")
target_compile_definitions(unit_tests PRIVATE "TC_ASSETS_DIR=\"${PROJECT_SOURCE_DIR}/assets\"")
target_link_libraries(unit_tests PRIVATE tc_portable_modules Catch2::Catch2WithMain)

# conda-forge's Catch2 may need a newer libstdc++ than the compiler's. It finds its own at run time.
if(Catch2_FOUND AND LINUX)
  target_link_options(unit_tests PRIVATE LINKER:--allow-shlib-undefined)
endif()
