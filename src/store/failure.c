#include "store/failure.h"

#include <stdarg.h>
#include <stdio.h>
#include <utf8proc.h>

/* A path may hold any bytes, and text that is cut short may end in half a character. */
static void mask_stray_bytes(char *text)
{
    while (*text) {
        int32_t character = 0;
        const utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)text, -1, &character);
        if (length < 0)
            *text++ = '?';
        else
            text += length;
    }
}

bool failure_set(Failure *failure, FailureKind kind, const char *format, ...)
{
    if (failure) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(failure->text, sizeof failure->text, format, arguments);
        va_end(arguments);
        mask_stray_bytes(failure->text);
        failure->kind = kind;
    }
    return false;
}

bool failure_out_of_memory(Failure *failure)
{
    return failure_set(failure, FAILURE_DISK, "There is not enough memory. Close other programs.");
}

BjMessage failure_message(const Failure *failure)
{
    BjMessage message;
    snprintf(message.text, sizeof message.text, "%.*s", BJ_MESSAGE_SIZE - 1, failure->text);
    mask_stray_bytes(message.text);
    return message;
}
