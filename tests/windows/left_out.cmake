# The tests that do not run under Wine, and why. Any other does. A star stands for any name.

# tests/labels.cmake finds these by what their sources start.
set(starting_tools ${tests_with_tools})
list(FILTER starting_tools EXCLUDE REGEX "^windows\\.")
leave_out("it drives Linux's emulators, X server or compilers; the windows tests cover that ground"
          ${starting_tools})
leave_out("it is slow, and what it checks does not depend on the system" ${slow_tests})
leave_out("it stands in for programs with shell scripts" platform.installed)
leave_out("it reads the Linux build's object files" layout.rules)
