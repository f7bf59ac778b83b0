make24_layer(USES files/rows)
