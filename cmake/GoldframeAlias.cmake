# goldframe_add_alias(ALIAS NAME): the program, model and .prg of goldframe_add_model(NAME) under a
# second name, so that scripts which use that name keep working. docs/building.md is its manual.

function(goldframe_add_alias alias program)
  if(NOT TARGET ${program}-model)
    message(FATAL_ERROR "goldframe_add_alias(${alias} ${program}): call goldframe_add_model(${program}) first")
  endif()
  get_target_property(model ${program}-model GOLDFRAME_MODEL)
  set(declarations "extern const gf_model ${model};\nstatic gf_model alias;")
  set(addresses "&alias, &${model},")
  set(preparation "alias = ${model};\n    alias.name = \"${alias}\";")
  _goldframe_add_main(${alias} gf_main ${program}-model)
  if(TARGET goldframe::preview)
    _goldframe_add_main(${alias}-preview gf_preview_main ${program}-model goldframe::preview)
  endif()
  if(TARGET ${program}-prg)
    get_target_property(built ${program}-model GOLDFRAME_PRG)
    string(REGEX REPLACE "\\.[^./]*$" ".lbl" labels "${built}")
    add_custom_target(${alias}-prg ALL
                      COMMAND ${CMAKE_COMMAND} -E copy_if_different "${built}" ${alias}.prg
                      COMMAND ${CMAKE_COMMAND} -E copy_if_different "${labels}" ${alias}.lbl
                      VERBATIM)
    add_dependencies(${alias}-prg ${program}-prg)
  endif()
endfunction()
