/* What the libFuzzer harnesses share. None of them names a file of its own or starts a bot. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "store/journal.h"

/* Defined by each harness. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* The input up to its first NUL, to be freed. */
char *fuzz_string(const uint8_t *data, size_t size);

/* Aborts, for the fuzzer to report, unless the claim holds. */
void fuzz_require(bool holds, const char *claim);

/* An error must be one printable line. */
void fuzz_check_error(const struct error *error);

/* What was accepted must be playable: the computer takes a turn for each side. */
void fuzz_play_on(struct journal *journal);

/* The same for a new campaign, if the setup is accepted. */
void fuzz_play_new(const struct game_setup *setup);
