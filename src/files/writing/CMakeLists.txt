find_library(CSV_LIBRARY csv REQUIRED)
make24_layer(HOT USES engine/text LINKS ${CSV_LIBRARY})
