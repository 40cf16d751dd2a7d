goldframe_add_model(bars SOURCES bars.c HOST_SOURCES model.c COSTS costs.txt PRG bars.prg)
