#include "cli/draft.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool draft_fail(const Draft *draft, const char *cause, Failure *failure)
{
    return failure_set(failure, FAILURE_DISK, "Cannot write %s: %s.", draft->name, cause);
}

static bool choose_target(Draft *draft, mode_t *mode, Failure *failure)
{
    struct stat old;
    if (stat(draft->name, &old) != 0) {
        const mode_t mask = umask(0);
        umask(mask);
        *mode = 0666 & ~mask;
        const int cause = errno;
        snprintf(draft->target.text, sizeof draft->target.text, "%s", draft->name);
        return cause == ENOENT || draft_fail(draft, strerror(cause), failure);
    }
    *mode = old.st_mode & 0777;
    if (!S_ISREG(old.st_mode))
        return draft_fail(draft, "it is a folder or a device. Name a file", failure);
    return (access(draft->name, W_OK) == 0 && realpath(draft->name, draft->target.text)) ||
           draft_fail(draft, strerror(errno), failure);
}

/* In the target's own folder, since a file cannot be renamed from one disk to another. */
bool draft_create(Draft *draft, const char *name, Failure *failure)
{
    *draft = (Draft){.name = name};
    mode_t mode = 0;
    if (!choose_target(draft, &mode, failure))
        return false;
    const char *slash = strrchr(draft->target.text, '/');
    Path path;
    snprintf(path.text, sizeof path.text, "%.*s.blackjack-XXXXXX",
             slash ? (int)(slash + 1 - draft->target.text) : 0, draft->target.text);
    draft->file = mkstemp(path.text);
    if (draft->file < 0)
        return draft_fail(draft, strerror(errno), failure);
    draft->path = path;
    fchmod(draft->file, mode); /* not every kind of disk has modes */
    return true;
}

bool draft_publish(Draft *draft, Failure *failure)
{
    if (fsync(draft->file) != 0 || rename(draft->path.text, draft->target.text) != 0)
        return draft_fail(draft, strerror(errno), failure);
    close(draft->file);
    draft->path.text[0] = '\0';
    return true;
}

void draft_discard(Draft *draft)
{
    if (!draft->path.text[0])
        return;
    close(draft->file);
    unlink(draft->path.text);
    draft->path.text[0] = '\0';
}
