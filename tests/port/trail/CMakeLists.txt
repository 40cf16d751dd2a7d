cmake_minimum_required(VERSION 3.20)
project(trail LANGUAGES C)

if(NOT TARGET goldframe::goldframe)
  find_package(goldframe 1.0 REQUIRED)
endif()
goldframe_add_model(trail HOST_SOURCES model.c COSTS costs.txt)
