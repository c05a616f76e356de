tilescope_embed(shaders
    paintVertex paint.vert
    paintFragment paint.frag
    overlayFragment overlay.frag)
