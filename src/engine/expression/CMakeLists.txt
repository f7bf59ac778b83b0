make24_layer(HOT USES engine/text)
