#include "store/folder.h"

#include "base/count_of.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <sqlite3.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* SQLite keeps these beside a database that is in use, or was when its process died. */
static const char *const COMPANIONS[] = {"-wal", "-shm", "-journal"};

Path path_of(const char *format, ...)
{
    Path path;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(path.text, sizeof path.text, format, arguments);
    va_end(arguments);
    return path;
}

bool folder_cannot_write(const char *folder, Failure *failure)
{
    return failure_set(
        failure, FAILURE_DISK,
        /* TRANSLATORS: a path, and the cause. */
        N_("Cannot write in the folder %s: %s. Make room on the disk or allow writing "
           "there, or choose another folder with --data-dir."),
        folder, strerror(errno));
}

static bool check_given(const char *folder, Failure *failure)
{
    struct stat status;
    return stat(folder, &status) != 0 || S_ISDIR(status.st_mode) ||
           failure_set(failure, FAILURE_DISK,
                       /* TRANSLATORS: %s is a path. */
                       N_("%s is a file. Give --data-dir the folder that holds the saved game."),
                       folder);
}

bool folder_choose(const char *given, Path *folder, Failure *failure)
{
    const char *data_home = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    if (given)
        *folder = path_of("%s", given);
    else if (data_home && data_home[0] == '/') /* XDG says to ignore a relative path */
        *folder = path_of("%s/blackjack", data_home);
    else if (home && home[0] == '/')
        *folder = path_of("%s/.local/share/blackjack", home);
    else
        return failure_set(failure, FAILURE_USAGE,
                           N_("Neither XDG_DATA_HOME nor HOME says where your data folder is. Name "
                              "one with --data-dir."));
    return !given || check_given(given, failure);
}

/* A relative path gets "./" in front, so that SQLite cannot take it for a "file:" URI. */
static Path file_in(const char *folder, const char *name)
{
    const bool has_prefix = folder[0] == '/' || folder[0] == '.';
    const bool has_slash = folder[0] && folder[strlen(folder) - 1] == '/';
    return path_of("%s%s%s%s", has_prefix ? "" : "./", folder, has_slash ? "" : "/", name);
}

static const char *stem_of(SaveSlot slot)
{
    static const char *const STEMS[] = {[SLOT_FREE] = "blackjack",
                                        [SLOT_CAREER] = "career",
                                        [SLOT_DAILY] = "daily",
                                        [SLOT_LESSON] = "lesson",
                                        [SLOT_TOURNAMENT] = "tournament"};
    return STEMS[slot];
}

Path folder_save_file(const char *folder, SaveSlot slot)
{
    return file_in(folder, path_of("%s.db", stem_of(slot)).text);
}

static Path temporary_file(const char *folder)
{
    return file_in(folder, "blackjack.tmp");
}

/* SQLite limits the absolute path, with every symbolic link followed. ERANGE means that the
 * working folder's path did not even fit the buffer. */
static bool is_too_long(const Path *file)
{
    sqlite3_vfs *system = sqlite3_vfs_find(NULL);
    Path full = {{0}};
    errno = 0;
    system->xFullPathname(system, file->text, sizeof full.text, full.text);
    const size_t limit = (size_t)system->mxPathname - strlen("-journal");
    return errno == ERANGE || strlen(full.text) > limit || strlen(file->text) > limit;
}

bool folder_check_length(const char *folder, SaveSlot slot, Failure *failure)
{
    const Path file = folder_save_file(folder, slot);
    const Path temporary = temporary_file(folder);
    return !(is_too_long(&file) || is_too_long(&temporary)) ||
           failure_set(failure, FAILURE_DISK,
                       N_("The path to the saved game is too long. Choose a folder with --data-dir "
                          "whose full path, from /, has at most 490 bytes."));
}

Path folder_unused_name(const char *folder, SaveSlot slot, const char *label)
{
    const time_t now = time(NULL);
    struct tm local;
    char date[32];
    strftime(date, sizeof date, "%Y-%m-%d", localtime_r(&now, &local));
    for (unsigned number = 1;; number++) {
        const Path name = path_of("%s-%s-%u.db", stem_of(slot), label ? label : date, number);
        const Path file = file_in(folder, name.text);
        struct stat status;
        if (lstat(file.text, &status) != 0)
            return file;
    }
}

bool folder_make(const char *folder)
{
    for (size_t end = 1; end <= strlen(folder); end++) {
        if (folder[end] != '/' && folder[end] != '\0')
            continue;
        if (mkdir(path_of("%.*s", (int)end, folder).text, S_IRWXU) != 0 && errno != EEXIST)
            return false;
    }
    return true;
}

static bool sync_path(const char *path)
{
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    const bool synced = fsync(descriptor) == 0;
    close(descriptor);
    return synced;
}

static Path folder_of(const Path *file)
{
    Path copy = *file;
    return path_of("%s", dirname(copy.text));
}

/* The target of a symbolic link, or else the file itself. Unlike realpath, this works when the
 * target does not exist. */
static Path link_target(const Path *file)
{
    enum { MOST_LINKS = 40 }; /* the limit of Linux */
    Path end = *file;
    for (int links = 0; links < MOST_LINKS; links++) {
        Path next = {{0}};
        if (readlink(end.text, next.text, sizeof next.text - 1) <= 0)
            break;
        end = next.text[0] == '/' ? next : path_of("%s/%s", folder_of(&end).text, next.text);
    }
    return end;
}

Path folder_companion(const Path *file, const char *ending)
{
    return path_of("%s%s", link_target(file).text, ending);
}

void folder_remove_companions(const Path *file)
{
    for (size_t i = 0; i < COUNT_OF(COMPANIONS); i++)
        unlink(folder_companion(file, COMPANIONS[i]).text);
}

bool folder_move_with_companions(const Path *file, const Path *name)
{
    bool moved = rename(file->text, name->text) == 0;
    for (size_t i = 0; moved && i < COUNT_OF(COMPANIONS); i++)
        moved = rename(path_of("%s%s", file->text, COMPANIONS[i]).text,
                       path_of("%s%s", name->text, COMPANIONS[i]).text) == 0 ||
                errno == ENOENT;
    return moved;
}

Path folder_clear_temporary(const char *folder)
{
    const Path temporary = temporary_file(folder);
    unlink(temporary.text);
    folder_remove_companions(&temporary);
    return temporary;
}

/* On failure, errno says why. */
static bool copy_file(const Path *file, const Path *name)
{
    const int from = open(file->text, O_RDONLY | O_CLOEXEC);
    struct stat status;
    unlink(name->text);
    const int to = from >= 0 && fstat(from, &status) == 0
                       ? open(name->text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                              (status.st_mode & ACCESSPERMS) | S_IWUSR)
                       : -1;
    ssize_t sent = to < 0 ? -1 : 1;
    while (sent > 0)
        sent = sendfile(to, from, NULL, INT_MAX);
    const int error = errno;
    if (from >= 0)
        close(from);
    if (to >= 0)
        close(to);
    errno = error;
    return sent == 0;
}

bool folder_copy_to_temporary(const char *folder, const Path *file, Failure *failure)
{
    const Path temporary = folder_clear_temporary(folder);
    return copy_file(file, &temporary) || folder_cannot_write(folder, failure);
}

/* Some file systems cannot sync a folder. Like SQLite, this carries on without it. */
static bool rename_durably(const Path *file, const Path *name)
{
    if (!sync_path(file->text) || rename(file->text, name->text) != 0)
        return false;
    sync_path(folder_of(name).text);
    return true;
}

/* The target may be on another disk, and rename cannot cross disks. */
static bool replace_link_target(const Path *temporary, const Path *end, Failure *failure)
{
    const Path beside = path_of("%s.tmp", end->text);
    const bool is_put = (copy_file(temporary, &beside) && rename_durably(&beside, end)) ||
                        folder_cannot_write(folder_of(end).text, failure);
    unlink(beside.text);
    unlink(temporary->text);
    return is_put;
}

bool folder_rename_temporary(const char *folder, const Path *name, Failure *failure)
{
    /* SQLite would apply the journal of an earlier file of this name to the new one. */
    folder_remove_companions(name);
    const Path temporary = temporary_file(folder);
    const Path end = link_target(name);
    if (strcmp(end.text, name->text) != 0)
        return replace_link_target(&temporary, &end, failure);
    return rename_durably(&temporary, name) || folder_cannot_write(folder, failure);
}
