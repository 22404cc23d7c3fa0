#include "store/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* Two flock calls on a folder conflict even within one process, unless one descriptor is a
 * duplicate of the other. So the process keeps a list of its locks. */
static Lock *held;

static bool is_on(const Lock *lock, const char *folder)
{
    struct stat locked;
    struct stat named;
    return fstat(lock->descriptor, &locked) == 0 && stat(folder, &named) == 0 &&
           locked.st_dev == named.st_dev && locked.st_ino == named.st_ino;
}

static int descriptor_to_lock(const char *folder, SaveSlot slot)
{
    const Lock *sibling = NULL;
    bool is_taken = false;
    for (const Lock *lock = held; lock; lock = lock->next) {
        if (is_on(lock, folder)) {
            sibling = lock;
            is_taken |= lock->slot == slot;
        }
    }
    if (sibling && !is_taken)
        return fcntl(sibling->descriptor, F_DUPFD_CLOEXEC, 0);
    return folder_make(folder) ? open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC) : -1;
}

static int lock_folder(const char *folder, SaveSlot slot, Failure *failure)
{
    const int descriptor = descriptor_to_lock(folder, slot);
    if (descriptor >= 0 && flock(descriptor, LOCK_EX | LOCK_NB) == 0)
        return descriptor;
    if (errno == EWOULDBLOCK)
        failure_set(failure, FAILURE_LOCKED,
                    /* TRANSLATORS: %s is a path. */
                    N_("Another game is already running in %s. Close it first, or choose another "
                       "folder with --data-dir."),
                    folder);
    else
        folder_cannot_write(folder, failure);
    if (descriptor >= 0)
        close(descriptor);
    return -1;
}

Lock *lock_take(const char *folder, SaveSlot slot, Failure *failure)
{
    const int descriptor = lock_folder(folder, slot, failure);
    if (descriptor < 0)
        return NULL;
    Lock *lock = malloc(sizeof *lock);
    if (!lock) {
        close(descriptor);
        failure_out_of_memory(failure);
        return NULL;
    }
    *lock = (Lock){path_of("%s", folder), slot, descriptor, held};
    held = lock;
    return lock;
}

bool lock_renew(Lock *lock, Failure *failure)
{
    if (is_on(lock, lock->folder.text))
        return true;
    const int descriptor = lock_folder(lock->folder.text, lock->slot, failure);
    if (descriptor < 0)
        return false;
    close(lock->descriptor);
    lock->descriptor = descriptor;
    return true;
}

void lock_release(Lock *lock)
{
    if (!lock)
        return;
    Lock **link = &held;
    while (*link != lock)
        link = &(*link)->next;
    *link = lock->next;
    close(lock->descriptor);
    free(lock);
}
