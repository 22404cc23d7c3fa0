/* The offsets are those of https://sqlite.org/fileformat.html. */
#include "store/file_state.h"

#include <errno.h>
#include <fcntl.h>
#include <sqlite3.h>
#include <string.h>
#include <unistd.h>

enum { WRITE_VERSION_AT = 18, CHANGES_AT = 24, STAMP_AT = 40, HEADER_BYTES = 100 };
enum { RECORDS_AT = 8, SECTOR_SIZE_AT = 20, PAGE_SIZE_AT = 24, RECORD_OVERHEAD = 8 };

/* A change of schema, and VACUUM, each add one to the stamp. */
enum { MOST_STAMP_DRIFT = 15 };

static uint32_t number_in(const uint8_t *bytes)
{
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

/* 0 past the end. */
static uint32_t number_at(int descriptor, off_t offset)
{
    uint8_t bytes[4];
    return pread(descriptor, bytes, sizeof bytes, offset) == sizeof bytes ? number_in(bytes) : 0;
}

static FileState header_at(int descriptor, off_t offset)
{
    static const char MAGIC[] = "SQLite format 3";
    uint8_t header[HEADER_BYTES];
    if (pread(descriptor, header, sizeof header, offset) != sizeof header ||
        memcmp(header, MAGIC, sizeof MAGIC) != 0)
        return (FileState){0};
    const uint32_t stamp = number_in(header + STAMP_AT);
    return (FileState){.is_database = true,
                       .uses_wal = header[WRITE_VERSION_AT] == 2,
                       .is_closed = (stamp & STAMP_CLOSED) != 0,
                       .stamp = stamp & ~(uint32_t)STAMP_CLOSED,
                       .changes = number_in(header + CHANGES_AT)};
}

FileState file_state(const Path *file)
{
    const int descriptor = open(file->text, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0)
        return (FileState){.is_missing = errno == ENOENT};
    FileState state = header_at(descriptor, 0);
    fstat(descriptor, &state.status);
    close(descriptor);
    return state;
}

static bool is_untouched(const struct stat *now, const struct stat *before)
{
    return now->st_size == before->st_size && now->st_mtim.tv_sec == before->st_mtim.tv_sec &&
           now->st_mtim.tv_nsec == before->st_mtim.tv_nsec;
}

bool file_state_refresh(FileState *state, const Path *file)
{
    FileState now = *state;
    if (stat(file->text, &now.status) != 0 || !file_state_is_same_file(&now, state) ||
        is_untouched(&now.status, &state->status))
        return false;
    *state = now;
    return true;
}

uint32_t file_state_new_stamp(void)
{
    uint32_t random = 0;
    sqlite3_randomness(sizeof random, &random);
    return random % (STAMP_CLOSED - MOST_STAMP_DRIFT);
}

bool file_state_follows(const FileState *later, const FileState *earlier, uint32_t most_changes)
{
    return later->is_database && later->stamp - earlier->stamp <= MOST_STAMP_DRIFT &&
           later->changes - earlier->changes <= most_changes;
}

bool file_state_is_same_file(const FileState *a, const FileState *b)
{
    return a->status.st_dev == b->status.st_dev && a->status.st_ino == b->status.st_ino;
}

/* The journal of an unfinished transaction holds each page as it was, the first among them. That of
 * a finished one has no records. */
static FileState header_in_journal(const Path *file)
{
    const int journal = open(folder_companion(file, "-journal").text, O_RDONLY | O_CLOEXEC);
    if (journal < 0)
        return (FileState){0};
    const off_t record_size = (off_t)number_at(journal, PAGE_SIZE_AT) + RECORD_OVERHEAD;
    off_t offset = number_at(journal, SECTOR_SIZE_AT);
    uint32_t left = number_at(journal, RECORDS_AT);
    for (; left > 0 && number_at(journal, offset) > 1; left--)
        offset += record_size;
    const FileState before = left > 0 ? header_at(journal, offset + 4) : (FileState){0};
    close(journal);
    return before;
}

bool file_has_stale_companion(const Path *file)
{
    const FileState state = file_state(file);
    if (!state.is_database)
        return false;
    if (!state.uses_wal && access(folder_companion(file, "-wal").text, F_OK) == 0)
        return true;
    const FileState before = header_in_journal(file);
    /* If the file has changed meanwhile, a running game owns the journal. */
    return before.is_database && !file_state_follows(&state, &before, 1) &&
           file_state(file).changes == state.changes;
}

/* SQLite writes to the journal last. The times are those of the last change of status, which a
 * copy cannot preserve. In this order, the steps give the right answer even while a game writes. */
bool file_matches_journal(const Path *file)
{
    struct stat save;
    struct stat journal;
    if (stat(file->text, &save) != 0)
        return false;
    if (header_in_journal(file).is_database)
        return true;
    return stat(folder_companion(file, "-journal").text, &journal) == 0 &&
           (save.st_ctim.tv_sec != journal.st_ctim.tv_sec
                ? save.st_ctim.tv_sec < journal.st_ctim.tv_sec
                : save.st_ctim.tv_nsec <= journal.st_ctim.tv_nsec);
}

bool file_has_wal(const Path *file, const FileState *state)
{
    return state->uses_wal && access(folder_companion(file, "-wal").text, F_OK) == 0;
}
