# `make lint`: clang-format and clang-tidy on all the C, tests included, and mandoc on the man pages.
find_code = find $(srcdir)/src $(srcdir)/tests $(srcdir)/bench -name

.PHONY: lint lint-format lint-tidy lint-man
lint: lint-format lint-tidy lint-man

lint-format:
	$(find_code) '*.[ch]' | xargs clang-format --dry-run --Werror

lint-tidy:
	$(find_code) '*.c' | xargs -P "$$(nproc)" -I FILE clang-tidy --quiet FILE -- \
		$(DEFS) $(AM_CPPFLAGS) -I$(srcdir) $(IGRAPH_CFLAGS) $(AM_CFLAGS) -fno-caret-diagnostics

lint-man:
	cd $(srcdir)/man && mandoc -Tlint *.[567]
