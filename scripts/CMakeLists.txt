add_executable(difficulty-probe difficulty_probe.cpp)
target_link_libraries(difficulty-probe PRIVATE make24_engine_coach)

add_executable(deal-levels deal_levels.cpp)
make24_use_layers(deal-levels PRIVATE play/game)

# The interface's types. Only tsc reads them, so building the interface does not wait for this.
add_executable(write-protocol write_protocol.cpp)
make24_use_layers(write-protocol PRIVATE present/game present/tools)
add_custom_target(protocol COMMAND write-protocol ${PROJECT_SOURCE_DIR}/web/src/protocol.ts)
