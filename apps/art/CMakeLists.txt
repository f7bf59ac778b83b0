# The cards, drawn once for both the window and the worksheets.
add_library(make24_art STATIC card_painter.cpp court.cpp suits.cpp)
target_include_directories(make24_art PUBLIC ${PROJECT_SOURCE_DIR}/apps)
target_link_libraries(make24_art PUBLIC make24_puzzle Qt6::Gui)
