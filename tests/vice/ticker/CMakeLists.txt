goldframe_add_model(ticker HOST_SOURCES model.c COSTS costs.txt)
