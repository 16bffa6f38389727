# make            build both programs and the library into build/; installs nothing
# make install    copy them under PREFIX, inside DESTDIR if set; `make uninstall` takes them away
# make dist       pack the last commit as build/repsel-VERSION.tar.gz
# make setup      install the missing Debian or Ubuntu packages
# make demo       open the explorer on a sample
# make figures    draw the pictures of the README and docs again
# make bench      time every feature, at its usual size and at ten times that; ONLY=TEXT picks some
# make test       run the tests
# make sanitize   run them under ASan and UBSan
# make races      press random keys in the explorer under ThreadSanitizer
# make fuzz       fuzz each reader for FUZZ_SECONDS; needs clang
# make lint       check format and style; `make format` mends the format

BUILD ?= build
CFLAGS ?= -O3 -g
PREFIX ?= /usr/local
LIBDIR ?= $(PREFIX)/lib
OBJCOPY ?= objcopy
export LLVM ?= 22
JOBS := $(shell nproc)
MAKEFLAGS += $(if $(filter 0,$(MAKELEVEL)),-j$(JOBS))

# These are worked out at first use, so that `make setup demo` sees what setup has installed.
once = $(eval $(1) := $(shell $(2)))$($(1))
ENGINE_PACKAGES := z3 libcjson libpng zlib
ENGINE_OTHERS := -lcadical -lstdc++ -lcsv -lblis -lm
PACKAGES := $(ENGINE_PACKAGES) glib-2.0 cairo fontconfig
INCLUDES = $(call once,INCLUDES,pkg-config --cflags $(PACKAGES) ncursesw; \
	find /usr/include -maxdepth 2 -name 'blis*' -type d -printf '-I%p ')
# As a shared library cairo brings ten of X11's along, and a third of every command's start with them.
# `make CAIRO=` links it so all the same.
CAIRO ?= $(wildcard $(shell pkg-config --variable=libdir cairo)/libcairo.a)
LIBRARIES = $(call once,LIBRARIES,echo $(CAIRO) $(ENGINE_OTHERS); \
	pkg-config --libs $(PACKAGES); $(if $(CAIRO),pkg-config --static --libs cairo))
CURSES = $(call once,CURSES,pkg-config --libs ncursesw)
LANGUAGE = -std=c23 -D_GNU_SOURCE -fopenmp-simd -fno-math-errno -Wall -Wextra --embed-dir=models \
	$(addprefix -iquote ,engine render cli tui) $(patsubst -I%,-isystem %,$(INCLUDES))
SHELF := $(sort $(wildcard samples/*.* lessons/*.*))
SHELVING := -DSHELF_PATHS='"$(shell echo $(SHELF) | tr ' ' ,)"'

SOURCES := $(wildcard $(addsuffix /*.c,engine engine/* engine/*/* render render/* cli cli/* tui tui/* bench fuzz tests tests/support))
HEADERS := $(wildcard $(addsuffix *.h,$(sort $(dir $(SOURCES)))))
objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(filter-out %/main.c,$(filter $(1),$(SOURCES))))
EXAMPLES := $(wildcard examples/*.c)
ENGINE := $(call objects,engine/%)
SHARED := $(call objects,cli/% render/%) $(ENGINE)
PROGRAMS := $(BUILD)/repsel $(BUILD)/repsel-tui
TESTS := $(patsubst tests/%.c,$(BUILD)/tests/%.t,$(wildcard tests/*.c))
LINK = @echo "LD $@"; $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ -Wl,--as-needed $(LIBRARIES)

# Until 1.0 a minor version may change the header's structs, so the soname holds it too.
VERSION := $(shell sed -n 's/.*define REPSEL_VERSION "\(.*\)"/\1/p' engine/repsel.h)
SONAME := librepsel.so.$(basename $(VERSION))
LIBRARY := $(addprefix $(BUILD)/,librepsel.a librepsel.so include/repsel.h repsel.pc)

.PHONY: all install uninstall dist setup packages demo figures bench test sanitize races fuzz lint format clean
.SECONDARY:

all: $(PROGRAMS) $(LIBRARY)

$(BUILD)/repsel: $(BUILD)/obj/cli/main.o $(SHARED)
	$(LINK)

$(BUILD)/repsel-tui: $(BUILD)/obj/tui/main.o $(call objects,tui/%) $(SHARED)
	$(LINK) $(CURSES)

$(BUILD)/tests/%.t: $(BUILD)/obj/tests/%.o $(call objects,tests/support/% tui/%) $(SHARED)
	@mkdir -p $(@D)
	$(LINK) $(CURSES)

$(BUILD)/tests/library.t: | $(PROGRAMS) $(LIBRARY)

# Only what repsel.h declares is visible. The rest is made local to a single object,
# so that it cannot clash with a user's names.
$(ENGINE): LANGUAGE += -fPIC -fvisibility=hidden -fno-semantic-interposition

# Here a product may be fused with its sum, which strict C forbids.
$(BUILD)/obj/engine/nn/dense.o: LANGUAGE += -ffp-contract=fast

# Wide loads of cells that were just written one by one would stall.
$(BUILD)/obj/engine/dfa/prefix_tree.o: LANGUAGE += -fno-tree-slp-vectorize

# GCC leaves a VECTORIZED function visible whatever it is told, so the names decide as well.
$(BUILD)/obj/repsel.o: $(ENGINE)
	@$(LD) -r -o $@ $^
	@$(OBJCOPY) --localize-hidden --wildcard --keep-global-symbol='repsel_*' $@

$(BUILD)/librepsel.a: $(BUILD)/obj/repsel.o
	@echo "AR $@"
	@$(RM) $@
	@$(AR) rcs $@ $^

$(BUILD)/librepsel.so: LIBRARIES = -shared -Wl,-soname,$(SONAME),--exclude-libs,ALL \
	$(shell pkg-config --libs glib-2.0 $(ENGINE_PACKAGES)) $(ENGINE_OTHERS)
$(BUILD)/librepsel.so: $(BUILD)/obj/repsel.o
	$(LINK)
	@ln -sf $(@F) $(BUILD)/$(SONAME)

# A copy, because engine/ on a user's include path would hide headers such as <error.h>.
$(BUILD)/include/repsel.h: engine/repsel.h
	@install -D -m 644 $< $@

# It names the library where it is built, for PKG_CONFIG_PATH=build; `make install` moves it.
$(BUILD)/repsel.pc: engine/repsel.pc.in $(BUILD)/include/repsel.h Makefile
	@sed -e 's|@prefix@|$(abspath $(BUILD))|; s|@version@|$(VERSION)|' \
		-e 's|@packages@|$(ENGINE_PACKAGES)|; s|@others@|$(ENGINE_OTHERS)|' \
		-e 's|@sanitizers@|$(filter -fsanitize=%,$(CFLAGS))|' $< >$@

$(BUILD)/obj/%.o: %.c Makefile | packages
	@mkdir -p $(@D)
	@echo "CC $<"
	@$(CC) $(LANGUAGE) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

$(BUILD)/obj/cli/shelf.o: $(SHELF) $(wildcard samples lessons)
$(BUILD)/obj/cli/shelf.o: LANGUAGE += $(SHELVING)
-include $(SOURCES:%.c=$(BUILD)/obj/%.d)

SHARE = $(DESTDIR)$(PREFIX)/share
COMPLETIONS := zsh/site-functions/_repsel $(foreach name,repsel repsel-tui, \
	bash-completion/completions/$(name) fish/vendor_completions.d/$(name).fish)

install: all
	install -D -t '$(DESTDIR)$(PREFIX)/bin' $(PROGRAMS)
	install -D -m 644 -t '$(DESTDIR)$(PREFIX)/include' engine/repsel.h
	install -D -m 644 -t '$(SHARE)/man/man1' man/*.1
	install -D -m 644 -t '$(SHARE)/man/man3' man/*.3
	install -D -m 644 -t '$(SHARE)/doc/repsel' README.md CHANGELOG.md
	cp -r --no-preserve=mode docs examples lessons samples '$(SHARE)/doc/repsel'
	$(foreach file,$(COMPLETIONS),install -D -m 644 \
		completions/repsel.$(firstword $(subst -, ,$(subst /, ,$(file)))) '$(SHARE)/$(file)' &&) true
	install -D -m 644 -t '$(DESTDIR)$(LIBDIR)' $(BUILD)/librepsel.a
	install -m 644 $(BUILD)/librepsel.so '$(DESTDIR)$(LIBDIR)/librepsel.so.$(VERSION)'
	ln -sf librepsel.so.$(VERSION) '$(DESTDIR)$(LIBDIR)/$(SONAME)'
	ln -sf $(SONAME) '$(DESTDIR)$(LIBDIR)/librepsel.so'
	sed -e 's|^prefix=.*|prefix=$(PREFIX)|; s|^libdir=.*|libdir=$(LIBDIR:$(PREFIX)/%=$${prefix}/%)|' \
		-e 's| -Wl,-rpath,[^ ]*||' $(BUILD)/repsel.pc | \
		install -D -m 644 /dev/stdin '$(DESTDIR)$(LIBDIR)/pkgconfig/repsel.pc'

uninstall:
	$(RM) $(addprefix '$(DESTDIR)$(PREFIX)'/,$(PROGRAMS:$(BUILD)/%=bin/%) include/repsel.h \
		$(foreach n,1 3,$(patsubst man/%,share/man/man$(n)/%,$(wildcard man/*.$(n)))))
	$(RM) $(addprefix '$(DESTDIR)$(LIBDIR)'/,librepsel.a librepsel.so $(SONAME) \
		librepsel.so.$(VERSION) pkgconfig/repsel.pc)
	$(RM) -r $(addprefix '$(SHARE)'/,doc/repsel $(COMPLETIONS))

dist:
	@mkdir -p $(BUILD)
	git archive --prefix=repsel-$(VERSION)/ -o $(BUILD)/repsel-$(VERSION).tar.gz HEAD

setup:
	@tools/packages install build test

packages: $(filter setup,$(MAKECMDGOALS))
	@tools/packages check build

demo: $(PROGRAMS)
	@$(BUILD)/repsel-tui samples/crossroads.png

# The commands are those that docs/figures.md shows.
figures: $(BUILD)/repsel
	@sed -n 's|^    repsel \(render .* -o docs/figures/\)|$< \1|p' docs/figures.md | sh -ev

# It links little, because a child's peak memory starts from its parent's.
$(BUILD)/bench/bench: LIBRARIES = $(shell pkg-config --libs glib-2.0) -lutil
$(BUILD)/bench/bench: $(BUILD)/obj/bench/main.o $(call objects,bench/%)
	@mkdir -p $(@D)
	$(LINK)

bench: $(PROGRAMS) $(BUILD)/bench/bench
	@cd $(BUILD)/bench && PATH="$(abspath $(BUILD)):$$PATH" ./bench '$(ONLY)'

test: $(PROGRAMS) $(BUILD)/bench/bench $(TESTS)
	@tools/packages check test
	@prove --exec '' --jobs $(JOBS) $(TESTS)

SANITIZED := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all
sanitize fuzz: export LSAN_OPTIONS = suppressions=$(CURDIR)/tests/support/leaks.supp:print_suppressions=0

sanitize: packages
	$(MAKE) test BUILD=$(BUILD)/sanitize CFLAGS='$(SANITIZED)'

WRAPPED := $(addprefix g_,mutex_lock mutex_unlock atomic_rc_box_release_full \
	$(addprefix async_queue_,push try_pop timeout_pop))
ifneq ($(findstring -fsanitize=thread,$(CFLAGS)),)
$(BUILD)/repsel-tui: $(BUILD)/obj/fuzz/locks.o
$(BUILD)/repsel-tui: LDFLAGS += $(WRAPPED:%=-Wl,--wrap=%)
endif

races: packages
	$(MAKE) $(addprefix $(BUILD)/races/,repsel-tui tests/faults.t) BUILD=$(BUILD)/races \
		CFLAGS='-O1 -g -fsanitize=thread'
	G_SLICE=always-malloc TSAN_OPTIONS=ignore_noninstrumented_modules=1 \
		$(BUILD)/races/tests/faults.t -m thorough -p /faults/keys

$(BUILD)/fuzzer: LDFLAGS += -fsanitize=fuzzer
$(BUILD)/fuzzer: $(BUILD)/obj/fuzz/main.o $(call objects,tests/support/readers.c tui/%) $(SHARED)
	$(LINK) $(CURSES)

# Each reader keeps its corpus, its log and any input that fails in $(BUILD)/fuzz/READER*.
FUZZ_SECONDS ?= 600
READERS ?= $$($(BUILD)/fuzz/fuzzer)
fuzz:
	@tools/packages check build fuzz
	$(MAKE) $(BUILD)/fuzz/fuzzer BUILD=$(BUILD)/fuzz CC=clang-$(LLVM) CFLAGS='$(SANITIZED) -fsanitize=fuzzer-no-link -Wno-pass-failed'
	@printf '%s\n' $(READERS) | xargs -P $(JOBS) -I{} tools/fuzz $(BUILD)/fuzz {} $(FUZZ_SECONDS)

lint: packages
	@tools/packages check lint
	@clang-format-$(LLVM) --dry-run --Werror $(SOURCES) $(HEADERS) $(EXAMPLES)
	@printf '%s\n' $(SOURCES) $(EXAMPLES) | \
		xargs -P $(JOBS) -I{} clang-tidy-$(LLVM) --quiet {} -- $(LANGUAGE) $(SHELVING) -idirafter engine
	shellcheck tools/* .ci/run completions/*.bash
	mandoc -T lint -W warning man/*

format:
	@clang-format-$(LLVM) -i $(SOURCES) $(HEADERS) $(EXAMPLES)

clean:
	$(RM) -r $(BUILD)
