#include "cli/history_format.h"

#include "cli/json.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <time.h>

typedef struct {
    char text[32];
} TimeText;

typedef struct tm *Calendar(const time_t *moment, struct tm *parts);

__attribute__((format(strftime, 3, 0))) static TimeText
time_text(int64_t seconds, Calendar *calendar, const char *format)
{
    const time_t moment = (time_t)seconds;
    struct tm parts;
    TimeText result = {""};
    if (calendar(&moment, &parts))
        strftime(result.text, sizeof result.text, format, &parts);
    return result;
}

/* Each of these that returns a number returns how many characters it printed. */
static int print_cards(const BjHandView *hand)
{
    int width = 0;
    for (uint8_t i = 0; i < hand->count; i++)
        width += printf("%s%s", i ? " " : "", bj_card_name(hand->cards[i]).text);
    return width;
}

static int print_hand(const BjHandView *hand)
{
    const int width = print_cards(hand);
    return width + printf(" (%d)", hand->total.points);
}

static void print_moves(const BjRecord *record, const char *separator)
{
    for (uint8_t i = 0; i < record->move_count; i++)
        printf("%s%s", i ? separator : "", bj_command_name(record->moves[i].move));
}

/* Text */

enum { FIGURES_WIDTH = 34, HAND_WIDTH = 31, DEALER_WIDTH = 21 };

static void pad(int printed, int width)
{
    printf("%*s", printed + 2 < width ? width - printed : 2, "");
}

static void print_heading(const PastRound *round, const PastRound *previous)
{
    const TimeText day = time_text(round->time, localtime_r, "%Y-%m-%d");
    if (strcmp(round->table.name.text, previous->table.name.text) == 0 &&
        bj_rules_equal(&round->table.rules, &previous->table.rules) &&
        strcmp(day.text, time_text(previous->time, localtime_r, "%Y-%m-%d").text) == 0)
        return;
    printf("%s%s, at the table \"%s\"\n", previous->number ? "\n" : "", day.text,
           round->table.name.text);
    printf("%7s  %5s %7s %9s  %-*s%-*s%s\n", "Round", "Time", "Bet", "Net", HAND_WIDTH, "Player",
           DEALER_WIDTH, "Dealer", "Moves");
}

static int print_hand_and_outcome(const BjHandView *hand)
{
    const int width = print_hand(hand);
    return width + printf(" %s", bj_outcome_name(hand->outcome));
}

static void print_text(const PastRound *round, const BjView *view, const PastRound *previous)
{
    print_heading(round, previous);
    char net[sizeof(BjAmountText) + 1];
    snprintf(net, sizeof net, "%s%s", round->net > 0 ? "+" : "", bj_amount_text(round->net).text);
    printf("%7" PRId64 "  %5s %7d %9s  ", round->number,
           time_text(round->time, localtime_r, "%H:%M").text, round->record.bet, net);
    pad(print_hand_and_outcome(&view->hands[0]), HAND_WIDTH);
    const int dealer_width = print_hand(&view->dealer);
    if (round->record.move_count > 0)
        pad(dealer_width, DEALER_WIDTH);
    print_moves(&round->record, ", ");
    if (round->mistakes > 0)
        printf("  [%d mistake%s, cost %.2f]", round->mistakes, round->mistakes == 1 ? "" : "s",
               round->cost);
    for (uint8_t i = 1; i < view->hand_count; i++) {
        printf("\n%*s", FIGURES_WIDTH, "");
        print_hand_and_outcome(&view->hands[i]);
    }
    putchar('\n');
}

const HistoryFormat HISTORY_AS_TEXT = {"", "", "No rounds have been played yet.\n", print_text};

/* CSV */

/* Quotes do not stop a spreadsheet from taking a cell for a formula, or for a value. */
static bool needs_apostrophe(const char *name)
{
    const bool is_numeric =
        strpbrk(name, "0123456789") && !name[strspn(name, "0123456789 .,:/%$()+-eE")];
    const bool is_truth = strcasecmp(name, "true") == 0 || strcasecmp(name, "false") == 0;
    return is_numeric || is_truth || strchr("=+-@'", name[0]);
}

static void print_name_cell(const char *name)
{
    fputs(needs_apostrophe(name) ? "\"'" : "\"", stdout);
    for (; *name; name++) {
        if (*name == '"')
            putchar('"');
        putchar(*name);
    }
    putchar('"');
}

static void print_csv(const PastRound *round, const BjView *view, const PastRound *previous)
{
    (void)previous;
    printf("%" PRId64 ",%s,", round->number,
           time_text(round->time, localtime_r, "%Y-%m-%d %H:%M:%S").text);
    print_name_cell(round->table.name.text);
    printf(",%d,%s,%s,", round->record.bet, bj_amount_text(view->insurance).text,
           bj_amount_text(round->net).text);
    for (uint8_t i = 0; i < view->hand_count; i++) {
        fputs(i ? " | " : "", stdout);
        print_cards(&view->hands[i]);
    }
    for (uint8_t i = 0; i < view->hand_count; i++)
        printf("%s%s", i ? " | " : ",", bj_outcome_name(view->hands[i].outcome));
    putchar(',');
    print_cards(&view->dealer);
    putchar(',');
    print_moves(&round->record, " ");
    if (round->reviewed)
        printf(",%d,%.4f", round->mistakes, round->cost);
    else
        fputs(",,", stdout);
    printf(",%s\r\n", bj_rules_text(&round->table.rules).text);
}

/* Without the byte-order mark, Excel reads UTF-8 as some other encoding. */
#define CSV_HEADER                                                                                 \
    "\xEF\xBB\xBF"                                                                                 \
    "round,time,table,bet,insurance,net,hands,outcomes,dealer,moves,mistakes,mistake_cost,"        \
    "rules\r\n"

const HistoryFormat HISTORY_AS_CSV = {CSV_HEADER, "", CSV_HEADER, print_csv};

/* JSON */

static json_t *json_of_played_moves(const BjRecord *record)
{
    json_t *moves = json_array();
    for (uint8_t i = 0; i < record->move_count; i++)
        json_array_append_new(moves, json_string(bj_command_name(record->moves[i].move)));
    return moves;
}

static void print_json(const PastRound *round, const BjView *view, const PastRound *previous)
{
    json_t *state = json_of_view(view);
    json_t *object =
        json_pack("{sI ss ss ss so so so sO sO so so so so}", "round", (json_int_t)round->number,
                  "time", time_text(round->time, gmtime_r, "%Y-%m-%dT%H:%M:%SZ").text, "table",
                  round->table.name.text, "rules", bj_rules_text(&round->table.rules).text, "bet",
                  json_of_amount(view->opening_bet), "insurance", json_of_amount(view->insurance),
                  "net", json_of_amount(round->net), "hands", json_object_get(state, "hands"),
                  "dealer", json_object_get(state, "dealer"), "cards",
                  json_of_cards(round->record.cards, round->record.card_count), "moves",
                  json_of_played_moves(&round->record), "mistakes",
                  round->reviewed ? json_integer(round->mistakes) : json_null(), "mistake_cost",
                  round->reviewed ? json_real(round->cost) : json_null());
    json_decref(state);
    putchar(previous->number ? ',' : '[');
    json_print_line(object);
}

const HistoryFormat HISTORY_AS_JSON = {"", "]\n", "[]\n", print_json};
