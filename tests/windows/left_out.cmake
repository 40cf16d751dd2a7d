# The tests that do not run under Wine, and why. Any other does. A star stands for any name.

# tests/labels.cmake finds these by what their sources start.
set(starting_tools ${tests_with_tools})
list(FILTER starting_tools EXCLUDE REGEX "^windows\\.")
leave_out("it drives Linux's emulators, X server or compilers" ${starting_tools})
leave_out("it needs Oscar64 or xz, which Debian has not built for Windows"
          oscar64.devices oscar64.waits oscar64.real_* translate.autotest translate.real_compilers scene.recorded)
leave_out("it is slow, and Wine gets only the quick tests" ${slow_tests})
leave_out("it takes long under Wine, and others take the same paths through the system"
          runtime.ticks estimates.doubts verify.blank)
leave_out("it stands in for programs with shell scripts" platform.installed preview.play runtime.cache)
leave_out("it expects Linux's signals, limits or advice"
          cli.crashes cli.out_of_memory goldens.accepting package.new translate.errors)
leave_out("it uses a name or a setting that Windows cannot hold" cli.named_state goldens.workflow)
leave_out("it checks the sources or the manual" layout.rules manual.*)
