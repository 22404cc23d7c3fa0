#include "cli/report.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

ExitStatus report(ExitStatus status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("blackjack: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    return status;
}

ExitStatus report_unwritten_output(void)
{
    return report(STATUS_FAILED, "Cannot write to standard output: %s.", strerror(errno));
}

ExitStatus report_output(void)
{
    return fflush(stdout) == 0 && !ferror(stdout) ? STATUS_DONE : report_unwritten_output();
}
