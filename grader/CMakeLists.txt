file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(ninefold_grader STATIC ${sources})
ninefold_layer(ninefold_grader)
target_link_libraries(ninefold_grader PUBLIC ninefold_rules)
ninefold_embed(ninefold_grader kBuiltInConfigs
  ${PROJECT_SOURCE_DIR}/config/default.json
  ${PROJECT_SOURCE_DIR}/config/basic.json
  ${PROJECT_SOURCE_DIR}/config/explainer.json
  ${PROJECT_SOURCE_DIR}/config/release-1-1.json)
