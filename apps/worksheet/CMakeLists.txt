# Paints worksheets, for the window's page for teachers and for make24-worksheet.
add_library(make24_sheets STATIC canvas.cpp page_painter.cpp sheets.cpp)
target_link_libraries(make24_sheets PUBLIC make24_art make24_worksheet PRIVATE make24_tables)

# `make24 worksheet` hands over to this program, so that make24 itself starts without Qt.
add_executable(make24-worksheet main.cpp)
target_link_libraries(make24-worksheet PRIVATE make24_sheets)
add_dependencies(programs make24-worksheet)
install(TARGETS make24-worksheet DESTINATION libexec/make24)
