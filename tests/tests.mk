# Tests, checks and measurements. The Makefile includes this.

CLANG ?= clang
CLANG_FORMAT ?= clang-format
CLANG_TIDY ?= clang-tidy
SANITIZE := -O1 -g -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
FUZZ_SECONDS ?= 120
SOAK ?= 7d
CURSES ?= 5.9 6.1 6.2 6.3 6.5 6.6

programs = $(patsubst %.c,$(BUILD)/%,$(sort $(wildcard $(1))))
TESTS := $(call programs,tests/unit/*.c tests/pty/*.c)
INTEGRATION := $(call programs,tests/integration/test_*.c)
RELAY := $(BUILD)/tests/integration/relay
BENCH := $(BUILD)/tests/bench/bench
SOAKER := $(BUILD)/tests/soak/soak
FUZZERS := $(call programs,tests/fuzz/*.c)
SUPPORT := $(addsuffix .o,$(call programs,tests/support/*.c))
ALL_CODE := $(sort $(wildcard src/*.c src/*/*.[ch] tests/*/*.[ch]))
SCRIPTS := $(wildcard .ci/* man/*.sh src/*/*.sh src/*/*/*.sh tests/*.sh tests/*/*.sh)

.PHONY: golden test integration sanitize lint typecheck format bench soak fuzz fuzzers install-check \
	curses-check

test integration bench: export FW := $(abspath $(PROGRAM))

$(BUILD)/tests/%.o: OWN_CPPFLAGS += -Itests -D_DEFAULT_SOURCE
# A test that is not listed in RUN_TESTS is an unused function.
$(BUILD)/tests/%.o: OWN_CFLAGS += -Wno-conversion -Wno-missing-field-initializers -Werror=unused-function

$(TESTS) $(INTEGRATION) $(RELAY) $(BENCH) $(SOAKER) $(FUZZERS): %: %.o $(SUPPORT) $(OBJECTS)
	$(LINK) -lcmocka -lvterm

$(BENCH): $(BUILD)/tests/bench/meter.o

test: $(PROGRAM) $(TESTS)
	@sh tests/run.sh $(TESTS)

golden: $(PROGRAM) $(BUILD)/tests/unit/test_digests
	GOLDEN=1 $(BUILD)/tests/unit/test_digests
	rm -f tests/golden/*.txt
	sh tests/golden/make.sh $(PROGRAM) tests/golden

integration: $(PROGRAM) $(INTEGRATION) $(RELAY)
	@RELAY=$(abspath $(RELAY)) sh tests/run.sh $(INTEGRATION)

# ncurses never frees some of its tables.
sanitize:
	LSAN_OPTIONS=suppressions=$(abspath tests/leaks.supp):print_suppressions=0 \
		$(MAKE) BUILD=$(BUILD)/sanitize CFLAGS='$(SANITIZE)' test

bench: $(PROGRAM) $(BENCH)
	@$(BENCH) $(ARGS)

soak: $(SOAKER)
	@$(SOAKER) $(SOAK)

install-check:
	MAKE='$(MAKE)' sh tests/integration/install.sh

curses-check:
	MAKE='$(MAKE)' sh tests/integration/curses.sh $(abspath $(BUILD))/curses $(CURSES)

fuzz:
	$(MAKE) BUILD=$(BUILD)/fuzz CC=$(CLANG) CFLAGS='$(SANITIZE) -fsanitize=fuzzer-no-link' \
		LDFLAGS=-fsanitize=fuzzer fuzzers

fuzzers: $(FUZZERS:=.run)

%.run: %
	@mkdir -p $<.corpus
	@cp $(EXAMPLES) $<.corpus
	@$< -max_total_time=$(FUZZ_SECONDS) -timeout=20 -dict=tests/fuzz/words.dict \
		-artifact_prefix=$<. $<.corpus >$<.log 2>&1 || { tail -n 40 $<.log; exit 1; }
	@echo "$(notdir $<): $$(tail -n 1 $<.log)"

typecheck:
	$(CC) $(OWN_CPPFLAGS) $(CPPFLAGS) $(OWN_CFLAGS) -Werror -fsyntax-only src/main.c $(SOURCES)

lint: typecheck $(addsuffix .tidy,$(filter %.c,$(ALL_CODE)))
	@$(CLANG_FORMAT) --dry-run --Werror $(ALL_CODE)
	mandoc -Tlint man/fireworks.6
	shellcheck $(SCRIPTS)

%.tidy: %
	@$(CLANG_TIDY) --quiet $< -- $(OWN_CPPFLAGS) -Itests -D_DEFAULT_SOURCE -std=c11 -fno-caret-diagnostics

format:
	@$(CLANG_FORMAT) -i $(ALL_CODE)
