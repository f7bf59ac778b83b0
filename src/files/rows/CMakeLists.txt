# Linked statically, since every shared library delays the start of every command.
find_library(UTF8PROC_LIBRARY NAMES libutf8proc.a utf8proc REQUIRED)
make24_layer(HOT USES engine/referee files/formats LINKS ${UTF8PROC_LIBRARY})
