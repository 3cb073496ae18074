# trouble_call.js and trouble_call.wasm: the ES module that the page imports.

# Listing app's objects keeps its exports, which nothing in C++ refers to.
add_executable(trouble_call $<TARGET_OBJECTS:tc_app>)
target_link_libraries(trouble_call PRIVATE tc::app)
target_link_options(trouble_call PRIVATE
  --no-entry
  -sMODULARIZE
  -sEXPORT_ES6
  -sENVIRONMENT=web
  -sMIN_WEBGL_VERSION=2
  -sMAX_WEBGL_VERSION=2
  -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0
  -sINITIAL_MEMORY=64MB
  -sMALLOC=emmalloc
  -sFILESYSTEM=0
  -sDYNAMIC_EXECUTION=0
  -sEXPORTED_FUNCTIONS=_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=UTF8ToString,stringToNewUTF8)

if(TC_SHIPPING)
  target_link_options(trouble_call PRIVATE -Oz --closure=1)
else()
  target_link_options(trouble_call PRIVATE -O1 --profiling-funcs -sASSERTIONS)
endif()
