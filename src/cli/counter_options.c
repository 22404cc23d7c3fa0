#include "cli/counter_options.h"

#include "base/text.h"
#include "cli/progress.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const double BAR_DELAY = 0.5;

typedef struct {
    char *bytes;
    size_t length; /* one more than the readers take, if the file is too long */
} Sheet;

/* False, with errno set, if it cannot be read. Either way the bytes are for the caller to free().
 */
static bool read_file(const char *path, Sheet *sheet)
{
    *sheet = (Sheet){.bytes = malloc(BJ_MAX_INPUT_BYTES + 1)};
    FILE *file = sheet->bytes ? fopen(path, "rb") : NULL;
    if (!file)
        return false;
    sheet->length = fread(sheet->bytes, 1, BJ_MAX_INPUT_BYTES + 1, file);
    const int error = ferror(file) ? errno : 0;
    fclose(file);
    errno = error;
    return error == 0;
}

typedef struct {
    const char *flag, *takes;
    bool (*parse)(const char *text, size_t length, void *result, BjMessage *why);
} SheetKind;

static ExitStatus parse_file(SheetKind kind, const char *path, void *result)
{
    const Excerpt name = span_excerpt(span_of(path));
    Sheet sheet;
    BjMessage why;
    ExitStatus status = STATUS_DONE;
    if (!read_file(path, &sheet))
        status = report(STATUS_USAGE, "%s: Cannot read \"%s\": %s. Give %s or a CSV file.",
                        kind.flag, name.text, strerror(errno), kind.takes);
    else if (!kind.parse(sheet.bytes, sheet.length, result, &why))
        status = report(STATUS_USAGE, "%s: %s: %s", kind.flag, name.text, why.text);
    free(sheet.bytes);
    return status;
}

static bool parse_indices(const char *text, size_t length, void *indices, BjMessage *why)
{
    return bj_indices_parse(text, length, indices, why);
}

static bool show_progress(void *progress, double share)
{
    progress_show(progress, share, "deriving the indices");
    return true;
}

ExitStatus require_cut_card(const BjRules *rules)
{
    BjMessage why;
    if (!bj_worth_counting(rules, &why))
        return report(
            STATUS_USAGE,
            "%s Choose one with a cut card, as with --table shoe or --rule penetration=75.",
            why.text);
    return STATUS_DONE;
}

static ExitStatus derived_indices(const Options *options, const BjRules *rules, BjIndices *indices)
{
    const ExitStatus status = require_cut_card(rules);
    if (status != STATUS_DONE)
        return status;
    BjMessage why;
    Progress progress = progress_start(BAR_DELAY);
    const BjDerivation derivation = {.rules = *rules,
                                     .system = options->system,
                                     .threads = options->threads,
                                     .progress = show_progress,
                                     .context = &progress};
    const bool is_derived = bj_derive_indices(&derivation, indices, &why);
    progress_clear(&progress);
    return is_derived ? STATUS_DONE : report(STATUS_FAILED, "%s", why.text);
}

ExitStatus indices_for(const Options *options, const BjRules *rules, BjIndices *indices)
{
    const Span choice = span_trim(span_of(options->indices));
    indices->count = 0;
    if (!options->indices || span_is(choice, "none"))
        return STATUS_DONE;
    if (!span_is(choice, "top") && !span_is(choice, "all"))
        return parse_file((SheetKind){"--indices", "none, top, all", parse_indices},
                          options->indices, indices);
    const ExitStatus status = derived_indices(options, rules, indices);
    if (span_is(choice, "top") && indices->count > BJ_TOP_INDICES)
        indices->count = BJ_TOP_INDICES;
    return status;
}

static bool parse_ramp(const char *text, size_t length, void *ramp, BjMessage *why)
{
    return bj_ramp_parse(text, length, ramp, why);
}

ExitStatus ramp_for(const Options *options, BjRamp *ramp)
{
    const bool has_spread = options_have(options, FLAG_SPREAD);
    const bool is_best =
        options->ramp ? span_is(span_trim(span_of(options->ramp)), "best") : has_spread;
    if (is_best != has_spread)
        return report(STATUS_USAGE,
                      "--ramp best and --spread go together, as in --ramp best --spread 12.");
    *ramp = (BjRamp){.step_count = !is_best, .steps[0].bet = 1};
    BjMessage why;
    if (is_best || !options->ramp ||
        bj_ramp_parse(options->ramp, strlen(options->ramp), ramp, &why))
        return STATUS_DONE;
    if (access(options->ramp, F_OK) == 0)
        return parse_file((SheetKind){"--ramp", "steps, best", parse_ramp}, options->ramp, ramp);
    return report(STATUS_USAGE, "--ramp: %s%s", why.text,
                  strchr(options->ramp, ':') ? "" : " No file has that name either.");
}
