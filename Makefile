# A thin front for CMake. OPTIONS goes to cmake, and CTEST to ctest: make test CTEST='-R overlay'.
BUILD ?= build
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
WINDOWS_BUILD ?= build-windows
GAME = examples/lantern/lantern.c

# Shows what a command said only if it fails.
quietly = $(1) >$(BUILD)/make.log 2>&1 || { cat $(BUILD)/make.log >&2; exit 1; }

.PHONY: all run quick test windows test-windows bench lint clean
.NOTPARALLEL:

all: packages-build
	cmake -S . -B $(BUILD) $(OPTIONS)
	cmake --build $(BUILD) --parallel $(JOBS)

run: packages-build
	@echo "Building goldframe in $(BUILD); the first time takes a minute or more..."
	@cmake -S . -B $(BUILD) $(OPTIONS) >/dev/null
	@$(call quietly,cmake --build $(BUILD) --parallel $(JOBS) --target programs)
	@mkdir -p $(BUILD)/goldens/lantern/goldens
	@cp tests/models/overlay/goldens/manifest.txt $(BUILD)/goldens/
	@cp $(GAME) $(BUILD)/goldens/lantern/
	@cp $(addprefix $(dir $(GAME))goldens/,manifest.txt hunt.input) $(BUILD)/goldens/lantern/goldens/
	@$(BUILD)/goldframe accept --fresh $(BUILD)/goldens
	@if [ -n "$$DISPLAY$$WAYLAND_DISPLAY" ] || [ "$$(uname)" = Darwin ]; \
	then $(BUILD)/goldframe play $(GAME); \
	else echo "No display, so no preview. Try: $(BUILD)/goldframe dump $(GAME) --tick 250 -o lantern.png"; fi

test: packages-test all
	ctest --test-dir $(BUILD) --parallel $(JOBS) --output-on-failure --no-tests=error $(CTEST)

quick: all
	ctest --test-dir $(BUILD) --parallel $(JOBS) --output-on-failure --no-tests=error -L quick $(CTEST)

# Leaves the zip in $(WINDOWS_BUILD).
windows: packages-build packages-windows
	libraries=$$(scripts/build-windows-libraries) && cmake -S . -B $(WINDOWS_BUILD) \
	    --toolchain cmake/windows/Toolchain.cmake "-DGOLDFRAME_BUNDLE=$$libraries" "-DCMAKE_PREFIX_PATH=$$libraries" $(OPTIONS)
	cmake --build $(WINDOWS_BUILD) --parallel $(JOBS)
	cd $(WINDOWS_BUILD) && cpack

# The Linux build is what the output is compared with.
test-windows: packages-test packages-emulators all windows
	$(WINDOWS_BUILD)/wine --start
	GOLDFRAME_LINUX_BUILD=$(abspath $(BUILD)) \
	    ctest --test-dir $(WINDOWS_BUILD) --parallel $(JOBS) --output-on-failure --no-tests=error $(CTEST); \
	    status=$$?; $(WINDOWS_BUILD)/wine --stop; exit $$status
	@echo "$(WINDOWS_BUILD)/left-out.txt says why each of the others was not run."

bench: packages-emulators all
	$(BUILD)/bench/bench

lint: packages-lint all
	scripts/lint $(BUILD) $(WINDOWS_BUILD)

clean:
	cmake --build $(BUILD) --target clean

packages-%:
	@scripts/install-packages $*
