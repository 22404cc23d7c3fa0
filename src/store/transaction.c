#include "store/transaction.h"

#include "store/integrity.h"
#include "store/watch.h"

/* A write ends with a new checksum, which must never be computed over damage. */
static void check_file_in_play(Save *save, Access access)
{
    save->needs_full_check |= file_state_refresh(&save->state, &save->file);
    if (access == ACCESS_WRITE || save->needs_full_check)
        watch_contents(save);
    if (save->needs_full_check)
        integrity_check_all(save);
    sql_end_queries(save);
    if (sql_is_ok(save))
        save->needs_full_check = false;
}

void transaction_begin(Save *save, Access access)
{
    if (save->depth++ > 0)
        return;
    if (save->ignores_writes)
        access = ACCESS_READ;
    if (save->lock)
        watch_file(save, access);
    sql_run(save, access == ACCESS_WRITE ? "BEGIN IMMEDIATE" : "BEGIN", NULL);
    if (save->lock && sql_is_ok(save))
        check_file_in_play(save, access);
}

static bool is_open(const Save *save)
{
    return save->db && !sqlite3_get_autocommit(save->db);
}

static void commit_to_file_in_play(Save *save)
{
    const int64_t checksum = integrity_record(save);
    sql_end_queries(save);
    sql_check(save, sql_file_was_overwritten(save) ? SQLITE_BUSY : SQLITE_OK);
    sql_run(save, "COMMIT", NULL);
    if (!sql_is_ok(save))
        return;
    const int64_t before = save->checksum;
    save->checksum = checksum;
    watch_commit(save);
    /* The caller will not adopt a refused move. If the file has it all the same, the old checksum
     * keeps the move from being saved twice. */
    if (!sql_is_ok(save))
        save->checksum = before;
}

static void commit(Save *save)
{
    if (save->lock && sqlite3_txn_state(save->db, NULL) == SQLITE_TXN_WRITE)
        commit_to_file_in_play(save);
    else
        sql_run(save, "COMMIT", NULL);
}

void transaction_finish(Save *save)
{
    sql_end_queries(save);
    save->depth -= save->depth > 0;
    if (save->depth == 0 && is_open(save))
        commit(save);
    if (save->depth == 0 && is_open(save))
        sqlite3_exec(save->db, "ROLLBACK", NULL, NULL, NULL);
}

bool transaction_end(Save *save, Failure *failure)
{
    transaction_finish(save);
    if (sql_is_ok(save))
        return true;
    if (failure)
        *failure = save->failure;
    if (save->failure.kind == FAILURE_DAMAGED || save->failure.kind == FAILURE_REPLACED)
        save->trouble = save->failure;
    if (save->depth == 0)
        save->failure.kind = FAILURE_NONE;
    return false;
}
