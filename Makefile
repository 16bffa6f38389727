# make            build both programs into build/; installs nothing
# make setup      install the missing Debian or Ubuntu packages
# make demo       open the explorer on a sample
# make figures    draw the pictures of the README and docs again
# make test       run the tests
# make sanitize   run them under ASan and UBSan
# make lint       check format and style; `make format` mends the format

BUILD ?= build
CFLAGS ?= -O3 -g
JOBS := $(shell nproc)
MAKEFLAGS += $(if $(filter 0,$(MAKELEVEL)),-j$(JOBS))

# These are worked out at first use, so that `make setup demo` sees what setup has installed.
once = $(eval $(1) := $(shell $(2)))$($(1))
PACKAGES := glib-2.0 libcjson libpng zlib z3 cairo fontconfig
INCLUDES = $(call once,INCLUDES,pkg-config --cflags $(PACKAGES) ncursesw; \
	find /usr/include -maxdepth 2 -name 'blis*' -type d -printf '-I%p ')
LIBRARIES = $(call once,LIBRARIES,pkg-config --libs $(PACKAGES); echo -lcsv -lblis -lm)
CURSES = $(call once,CURSES,pkg-config --libs ncursesw)
LANGUAGE = -std=c11 -D_GNU_SOURCE -Wall -Wextra $(addprefix -iquote ,engine render cli tui) \
	$(patsubst -I%,-isystem %,$(INCLUDES))
SHELF := $(sort $(wildcard samples/*.* lessons/*.*))
SHELVING := -DSHELF_PATHS='"$(shell echo $(SHELF) | tr ' ' ,)"'

SOURCES := $(wildcard $(addsuffix /*.c,engine engine/* engine/*/* render render/* cli tui tui/* tests tests/support))
HEADERS := $(wildcard $(addsuffix *.h,$(sort $(dir $(SOURCES)))))
objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(filter-out %/main.c,$(filter $(1),$(SOURCES))))
SHARED := $(call objects,cli/% render/%) $(BUILD)/librepsel.a
PROGRAMS := $(BUILD)/repsel $(BUILD)/repsel-tui
TESTS := $(patsubst tests/%.c,$(BUILD)/tests/%.t,$(wildcard tests/*.c))
LINK = @echo "LD $@"; $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBRARIES)

.PHONY: all setup packages demo figures test sanitize lint format clean
.SECONDARY:

all: $(PROGRAMS)

$(BUILD)/repsel: $(BUILD)/obj/cli/main.o $(SHARED)
	$(LINK)

$(BUILD)/repsel-tui: $(BUILD)/obj/tui/main.o $(call objects,tui/%) $(SHARED)
	$(LINK) $(CURSES)

$(BUILD)/tests/%.t: $(BUILD)/obj/tests/%.o $(call objects,tests/support/% tui/%) $(SHARED)
	@mkdir -p $(@D)
	$(LINK) $(CURSES)

$(BUILD)/librepsel.a: $(call objects,engine/%)
	@$(RM) $@
	@$(AR) rcs $@ $^

$(BUILD)/obj/%.o: %.c | packages
	@mkdir -p $(@D)
	@echo "CC $<"
	@$(CC) $(LANGUAGE) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

# Each domain's main file has its models built in: DOMAIN.safetensors and DOMAIN-SPACE.safetensors.
$(foreach name,$(notdir $(wildcard engine/*)), \
	$(eval $(BUILD)/obj/engine/$(name)/$(name).o: $(wildcard models/$(name)*.safetensors)))
$(BUILD)/obj/cli/shelf.o: $(SHELF) $(wildcard samples lessons)
$(BUILD)/obj/cli/shelf.o: LANGUAGE += $(SHELVING)
-include $(SOURCES:%.c=$(BUILD)/obj/%.d)

setup:
	@tools/packages install build test

packages: $(filter setup,$(MAKECMDGOALS))
	@tools/packages check build

demo: $(PROGRAMS)
	@$(BUILD)/repsel-tui samples/crossroads.png

# The commands are those that docs/figures.md shows.
figures: $(BUILD)/repsel
	@sed -n 's|^    repsel \(render .* -o docs/figures/\)|$< \1|p' docs/figures.md | sh -ev

test: $(PROGRAMS) $(TESTS)
	@tools/packages check test
	@prove --exec '' --jobs $(JOBS) $(TESTS)

sanitize: packages
	LSAN_OPTIONS=suppressions=$(CURDIR)/tests/support/leaks.supp:print_suppressions=0 \
	$(MAKE) test BUILD=$(BUILD)/sanitize \
		CFLAGS='-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all'

lint: packages
	@tools/packages check lint
	@clang-format --dry-run --Werror $(SOURCES) $(HEADERS)
	@printf '%s\n' $(SOURCES) | xargs -P $(JOBS) -I{} clang-tidy --quiet {} -- $(LANGUAGE) $(SHELVING)
	shellcheck tools/* .ci/run
	mandoc -T lint -W warning man/*

format:
	@clang-format -i $(SOURCES) $(HEADERS)

clean:
	$(RM) -r $(BUILD)
