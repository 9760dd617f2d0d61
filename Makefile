VERSION := 2.0.0

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
DATADIR ?= $(PREFIX)/share
MANDIR ?= $(DATADIR)/man
BASHDIR ?= $(DATADIR)/bash-completion/completions
ZSHDIR ?= $(DATADIR)/zsh/site-functions
FISHDIR ?= $(DATADIR)/fish/vendor_completions.d
BUILD ?= build

CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config

# Homebrew keeps its ncurses out of the usual paths.
BREW_CURSES := $(wildcard /opt/homebrew/opt/ncurses/lib/pkgconfig /usr/local/opt/ncurses/lib/pkgconfig)
FIND_CURSES := PKG_CONFIG_PATH="$$PKG_CONFIG_PATH:$(firstword $(BREW_CURSES))" $(PKG_CONFIG)

# Without pkg-config, ask ncurses' own script. macOS has neither, and calls the library ncurses.
ifndef CURSES_LIBS
CURSES_CFLAGS := $(shell $(FIND_CURSES) --cflags ncursesw 2>/dev/null || ncursesw6-config --cflags 2>/dev/null)
CURSES_LIBS := $(shell $(FIND_CURSES) --libs ncursesw 2>/dev/null || ncursesw6-config --libs 2>/dev/null || \
	{ [ "$$(uname)" = Darwin ] && echo -lncurses || echo -lncursesw; })
endif

OWN_CPPFLAGS := -Isrc -D_XOPEN_SOURCE=700 -D_XOPEN_SOURCE_EXTENDED -D_DARWIN_C_SOURCE -D__BSD_VISIBLE=1 -DFIREWORKS_VERSION='"$(VERSION)"' \
	$(filter-out -D_XOPEN_SOURCE%,$(CURSES_CFLAGS))
# No fused multiply-add, which would change the show that a seed gives.
OWN_CFLAGS := -std=c11 -ffp-contract=off -fno-math-errno -Wall -Wextra -Wconversion \
	-Wno-enum-float-conversion
COMPILE = $(CC) $(OWN_CPPFLAGS) $(CPPFLAGS) $(OWN_CFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<
LINK = $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(CURSES_LIBS) -lm $(LDLIBS)

SOURCES := $(sort $(wildcard src/*/*.c))
SHOWS := $(sort $(wildcard src/script/builtin/*.show))
EXAMPLES := $(SHOWS) $(wildcard src/script/examples/*)
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o) $(BUILD)/builtin_shows.o
PROGRAM := $(BUILD)/fireworks

.PHONY: all run install uninstall dist deb pictures clean
.DELETE_ON_ERROR:

all: $(PROGRAM)

run: $(PROGRAM)
	@$(PROGRAM) $(ARGS)

$(PROGRAM): $(BUILD)/src/main.o $(OBJECTS)
	$(LINK)

$(BUILD)/%.o: %.c Makefile
	@mkdir -p $(@D)
	$(COMPILE)

$(BUILD)/builtin_shows.o: $(BUILD)/builtin_shows.c
	$(COMPILE)

$(BUILD)/builtin_shows.c: src/script/builtin/embed.sh $(SHOWS)
	@mkdir -p $(@D)
	sh $^ >$@

COMPLETIONS := $(addprefix $(BUILD)/completion.,bash zsh fish)

$(BUILD)/completion.%: $(PROGRAM)
	$(PROGRAM) --completion $* >$@

put = mkdir -p "$$(dirname "$(DESTDIR)$(3)")" && install -m $(1) $(2) "$(DESTDIR)$(3)"

install: $(PROGRAM) $(COMPLETIONS)
	$(call put,755,$(PROGRAM),$(BINDIR)/fireworks)
	$(call put,644,man/fireworks.6,$(MANDIR)/man6/fireworks.6)
	$(call put,644,$(BUILD)/completion.bash,$(BASHDIR)/fireworks)
	$(call put,644,$(BUILD)/completion.zsh,$(ZSHDIR)/_fireworks)
	$(call put,644,$(BUILD)/completion.fish,$(FISHDIR)/fireworks.fish)
	mkdir -p "$(DESTDIR)$(DATADIR)/fireworks"
	install -m 644 $(EXAMPLES) "$(DESTDIR)$(DATADIR)/fireworks"

uninstall:
	rm -f "$(DESTDIR)$(BINDIR)/fireworks" "$(DESTDIR)$(MANDIR)/man6/fireworks.6" \
		"$(DESTDIR)$(BASHDIR)/fireworks" "$(DESTDIR)$(ZSHDIR)/_fireworks" \
		"$(DESTDIR)$(FISHDIR)/fireworks.fish" \
		$(patsubst %,"$(DESTDIR)$(DATADIR)/fireworks/%",$(notdir $(EXAMPLES)))
	-rmdir "$(DESTDIR)$(DATADIR)/fireworks"

RELEASE := fireworks-$(VERSION)

dist:
	rm -rf $(BUILD)/$(RELEASE) && mkdir -p $(BUILD)/$(RELEASE)
	cp -R Makefile README.md src tests man .ci .clang-format .clang-tidy $(BUILD)/$(RELEASE)
	tar -C $(BUILD) -czf $(BUILD)/$(RELEASE).tar.gz $(RELEASE)
	rm -rf $(BUILD)/$(RELEASE)

deb: $(PROGRAM)
	rm -rf $(BUILD)/deb
	umask 022 && $(MAKE) install DESTDIR=$(BUILD)/deb/root PREFIX=/usr \
		ZSHDIR=/usr/share/zsh/vendor-completions
	sh src/packaging/deb.sh $(BUILD)/deb $(VERSION)

pictures: $(PROGRAM)
	sh man/pictures.sh $(PROGRAM)

clean:
	rm -rf $(BUILD)

include tests/tests.mk

-include $(wildcard $(BUILD)/*.d $(BUILD)/*/*.d $(BUILD)/*/*/*.d)
