#include "cli/progress.h"

#include <inttypes.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR, BAR_CELLS = 30 };

static const double BAR_PERIOD = 0.1;

typedef struct {
    char text[32];
} ShortText;

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static int terminal_columns(void)
{
    struct winsize size;
    if (ioctl(STDERR_FILENO, TIOCGWINSZ, &size) != 0)
        return 0;
    return size.ws_col > 0 ? size.ws_col : 80;
}

static ShortText time_text(double duration)
{
    const uint64_t seconds = (uint64_t)duration + 1;
    ShortText out;
    if (seconds < MINUTE)
        snprintf(out.text, sizeof out.text, "%d s", (int)seconds);
    else if (seconds < HOUR)
        snprintf(out.text, sizeof out.text, "%d min %02d s", (int)(seconds / MINUTE),
                 (int)(seconds % MINUTE));
    else if (seconds < 2 * (uint64_t)DAY)
        snprintf(out.text, sizeof out.text, "%d h %02d min", (int)(seconds / HOUR),
                 (int)(seconds % HOUR / MINUTE));
    else
        snprintf(out.text, sizeof out.text, "%" PRIu64 " days", seconds / DAY);
    return out;
}

Progress progress_start(double delay)
{
    return (Progress){.start = now(), .next_bar = delay, .columns = terminal_columns()};
}

double progress_seconds(const Progress *progress)
{
    return now() - progress->start;
}

void progress_show(Progress *progress, double share, const char *remark)
{
    const double elapsed = progress_seconds(progress);
    if (progress->columns == 0 || elapsed < progress->next_bar || share <= 0)
        return;
    char cells[BAR_CELLS + 1] = {0};
    for (int i = 0; i < BAR_CELLS; i++)
        cells[i] = i + 1 <= share * BAR_CELLS ? '#' : '-';
    char line[128];
    snprintf(line, sizeof line, "[%s] %3d%%  %s left  %s", cells, (int)(100 * share),
             time_text(elapsed / share - elapsed).text, remark);
    fprintf(stderr, "\r%.*s\033[K", progress->columns - 1, line);
    progress->next_bar = elapsed + BAR_PERIOD;
    progress->is_drawn = true;
}

void progress_clear(const Progress *progress)
{
    if (progress->is_drawn)
        fputs("\r\033[K", stderr);
}
