#include "store/failure.h"

bool fail_with(Failure *failure, FailureKind kind, Phrase phrase)
{
    if (failure) {
        phrase_store(&phrase, failure->text, sizeof failure->text, failure->parts);
        failure->kind = kind;
    }
    return false;
}

bool failure_out_of_memory(Failure *failure)
{
    return failure_set(failure, FAILURE_DISK,
                       N_("There is not enough memory. Close other programs."));
}

Phrase phrase_of_failure(const Failure *failure)
{
    return phrase_load(failure->text, failure->parts);
}

bool failure_refuse(const Failure *cause, BjMessage *why)
{
    return refuse_with(why,
                       phrase_join(PHRASE(N_("That could not be saved, so it was not played.")),
                                   phrase_of_failure(cause)));
}
