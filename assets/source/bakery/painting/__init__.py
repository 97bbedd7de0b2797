"""The cel painter that the bakers share: closed curves and pixel grids in, shaded pixels out."""
