goldframe_add_model(flock SOURCES flock.c HOST_SOURCES model.c)
