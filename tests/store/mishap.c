#include "store/mishap.h"

#include "store/scratch.h"

#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <sqlite3.h>
#include <sys/wait.h>
#include <unistd.h>

static unsigned writes_left;
static bool is_fatal;
static Callback *pending;
static mode_t failing_type;
static int sync_error;

unsigned write_step(void)
{
    return is_long_run() ? 1 : 4;
}

void fail_syncs(mode_t type, int error)
{
    failing_type = type;
    sync_error = error;
}

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): libc's is reserved */
int fsync(int descriptor)
{
    struct stat status;
    if (!sync_error || fstat(descriptor, &status) != 0 || (status.st_mode & S_IFMT) != failing_type)
        return 0;
    errno = sync_error;
    return -1;
}

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): likewise */
int fdatasync(int descriptor)
{
    return fsync(descriptor);
}

static ssize_t write_or_not(int descriptor, const void *bytes, size_t size, off_t offset)
{
    if (writes_left == 0 && pending) {
        Callback *action = pending;
        make_room_on_disk();
        action();
    }
    if (writes_left > 0) {
        writes_left--;
        return pwrite(descriptor, bytes, size, offset);
    }
    if (is_fatal)
        raise(SIGKILL);
    errno = ENOSPC;
    return -1;
}

void fill_disk_at_write(unsigned number)
{
    writes_left = number;
    /* Which of the two is used depends on how SQLite was built. */
    sqlite3_vfs *system = sqlite3_vfs_find(NULL);
    const char *const names[] = {"pwrite", "pwrite64"};
    for (size_t i = 0; i < 2; i++)
        system->xSetSystemCall(system, names[i], (sqlite3_syscall_ptr)write_or_not);
}

void act_at_write(unsigned number, Callback *action)
{
    fill_disk_at_write(number);
    pending = action;
}

void make_room_on_disk(void)
{
    pending = NULL;
    writes_left = UINT_MAX;
}

bool kill_at_write(unsigned number, Callback *action)
{
    const pid_t child = fork();
    if (child == 0) {
        is_fatal = true;
        fill_disk_at_write(number);
        action();
        _exit(0);
    }
    int status = -1;
    ck_assert(child > 0 && waitpid(child, &status, 0) == child);
    ck_assert(status == 0 || (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL));
    return status == 0;
}
