/* What free play and tournaments share in `blackjack engine`: commands on standard input, and a
 * line of JSON for each on standard output. */
#pragma once

#include "cli/json.h"
#include "cli/lines.h"

#include <blackjack/coach.h>
#include <blackjack/counting.h>

typedef struct {
    json_t *(*answer)(void *context, const Line *line);
    void (*after_reply)(void *context); /* for work that a reply need not wait for; may be NULL */
    void *context;
} Server;

/* Answers until the input ends. */
ExitStatus protocol_serve(const Server *server);

/* Adds the fields of a reply to `odds`. */
void protocol_add_odds(json_t *reply, const BjCoach *coach, const BjView *view,
                       const BjCountSystem *system);
